"""The list editor: the text on one side, what will be played and its link on the other."""

from game.ui.dom import button, el
from game.ui.fields import Picker, field, file_button, panel_body
from game.ui.view import PanelView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from js import Element

    from game.data import Editor, Preview
    from game.ports import Say


class Content(PanelView):
    def __init__(self, say: "Say", editor: "Editor") -> None:
        self._say = say
        self._text = el(
            "textarea",
            placeholder=say("editor.example"),
            autocapitalize="off",
            spellcheck="false",
            autofocus="",
            data_input="text",
            data_testid="list-text",
        )
        self._swap = button((say("editor.swap"), "swap", ""), "button.small")
        self._title = el("input", maxlength=str(editor["longest_title"]), data_input="title")
        self._figure = Picker(say("setting.figure"), editor["figure"])
        self._lists = el("div")
        self._count = el("b", data_testid="list-count")
        self._refusal = _Rows(el("div.problems", role="alert"), _problem)
        self._problems = _Rows(el("div.problems"), _problem)
        self._notes = _Rows(el("div.hint"), lambda note: el("p", note))
        self._entries = _Rows(el("ol.entries"), _entry)
        self._more = button(("", "more", ""), "button.small")
        self._link = el("input", readonly="", data_testid="list-link")
        self._message = el("p.message", aria_live="polite")
        self._buttons = [
            button((say("editor.copy"), "copy", "")),
            button((say("share"), "share", "")),
            button((say("editor.play"), "play", ""), "button.primary"),
        ]
        body = panel_body(self._writing(), self._preview(), self._options())
        foot = el(
            "div.panel-foot",
            field(say("editor.link"), self._link),
            el("div.row", *self._buttons),
            self._message,
        )
        super().__init__(el("div.editor-parts", body, foot, data_drop="file"))

    def update(self, editor: "Editor") -> None:
        # Writing back what the player has just typed would move the caret.
        if self.changed("rewrites", editor["rewrites"]):
            self._text.value, self._title.value = editor["text"], editor["title"]
            lists = Picker(self._say("editor.lists"), editor["lists"], is_drop_down=True)
            self._lists.replaceChildren(lists.node)
        self._figure.show(editor["figure"][1])
        if self.changed("title", editor["suggested_title"]):
            self._title.setAttribute("placeholder", editor["suggested_title"])
        if self.changed("swap", editor["swap"]):
            self._swap.setAttribute("aria-pressed", "true" if editor["swap"] else "false")
        if self.changed("preview", editor["preview"]):
            self._show(editor["preview"])
        self._refusal.show([editor["refusal"]] if editor["refusal"] else [])
        if self.changed("link", editor["link"]):
            self._link.value = editor["link"]
            for node in self._buttons:
                node.setAttribute("aria-disabled", "false" if editor["link"] else "true")
        if self.changed("message", editor["message"]):
            self._message.textContent = editor["message"]

    def _writing(self) -> "Element":
        say = self._say
        picker = file_button(say("editor.file"), "file", data_testid="list-file")
        return el(
            "div.writing",
            field(say("editor.text"), self._text),
            el("div.row", picker, self._swap),
            self._refusal.node,
        )

    def _preview(self) -> "Element":
        count = el("p", self._say("editor.count") + " ", self._count, aria_live="polite")
        rows = (self._problems.node, self._notes.node, self._entries.node, self._more)
        label = self._say("editor.preview")
        return el("div.preview", count, el("section", *rows, aria_label=label, tabindex="0"))

    def _options(self) -> "Element":
        title = field(self._say("editor.name"), self._title)
        return el(
            "div.options",
            self._lists,
            title,
            self._figure.node,
            el("p.hint", self._say("editor.hint")),
        )

    def _show(self, preview: "Preview") -> None:
        self._count.textContent = str(preview["count"])
        self._problems.show(preview["problems"])
        self._notes.show(preview["notes"])
        self._entries.show(preview["entries"])
        self._more.textContent = self._say("editor.more", count=preview["hidden"])
        self._more.hidden = not preview["hidden"]


class _Rows:
    """A list of nodes that rebuilds only the stretch that changed: typing changes one row."""

    def __init__(self, node: "Element", build: "Callable[[Any], Element]") -> None:
        self.node = node
        self._build = build
        self._items: list[Any] = []
        self._nodes: list[Element] = []

    def show(self, items: "list[Any]") -> None:
        old, start, tail = self._items, 0, 0
        shared = min(len(old), len(items))
        while start < shared and old[start] == items[start]:
            start += 1
        while tail < shared - start and old[-1 - tail] == items[-1 - tail]:
            tail += 1
        fresh = [self._build(item) for item in items[start : len(items) - tail]]
        for node in self._nodes[start : len(old) - tail]:
            node.remove()
        for node in fresh:
            self.node.insertBefore(node, self._nodes[-tail] if tail else None)
        self._nodes[start : len(old) - tail] = fresh
        self._items = items


def _problem(text: str) -> "Element":
    return el("p", text, data_testid="list-problem")


def _entry(entry: tuple[str, str]) -> "Element":
    word = el("b", entry[0], data_testid="list-word")
    clue = el("span", entry[1], dir="auto", data_testid="list-clue")
    return el("li", word, clue, data_testid="list-entry")
