"""The result: a native dialog that is open exactly while the screen has a result."""

from game.ui.dom import button, el, link
from game.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import Result, Screen


class Modal(View):
    def __init__(self) -> None:
        self._title = el("h2", id="result-title")
        self._verdict = el("p.verdict")
        self._answer = el("p.answer", data_testid="answer")
        self._definition = el("p.definition", data_testid="definition")
        self._credits = el("p.credits")
        self._notes = el("div.notes")
        self._message = el("p.message", aria_live="polite")
        self._copy_text = el("p.copy-text")
        self._next = button(("", "again", ""), "button.primary", data_testid="play-again")
        self._next.setAttribute("autofocus", "")
        self._more = el("div.more")
        summary = el("div", self._verdict, self._answer, self._definition, id="result-summary")
        details = (self._credits, self._notes, self._message, self._copy_text)
        super().__init__(
            el(
                "dialog.result",
                el("div.result-text", self._title, summary, *details, tabindex="0"),
                el("div.actions", self._next, self._more),
                aria_labelledby="result-title",
                aria_describedby="result-summary",
                closedby="none",
                data_close="redraw",  # which opens it again, should a browser close it anyway
                data_testid="result",
            )
        )

    def render(self, screen: "Screen") -> None:
        result = screen["result"]
        if self.changed("result", result):
            if result:
                self._fill(result)
            else:
                self._empty()
        if result and not self.node.open:
            self.node.showModal()

    def _fill(self, result: "Result") -> None:
        self.node.setAttribute("data-outcome", result["outcome"])
        self._title.textContent = result["title"]
        self._verdict.textContent = result["verdict"]
        self._answer.textContent = result["answer"]
        self._definition.textContent = result["definition"]
        if self.changed("message", result["message"]):
            self._message.textContent = result["message"]
        self._copy_text.textContent = result["copy_text"]
        self._next.textContent = result["next_label"]
        if self.changed("credits", result["credits"]):
            self._credits.replaceChildren(*[link(*credit) for credit in result["credits"]])
        if self.changed("notes", result["notes"]):
            self._notes.replaceChildren(*[el("p", note) for note in result["notes"]])
        if self.changed("actions", result["actions"]):
            self._more.replaceChildren(*[button(action) for action in result["actions"]])

    def _empty(self) -> None:
        """Leave no old answer in the page: the next round may have the same one."""
        self.node.close()
        self.node.removeAttribute("data-outcome")
        for node in (self._answer, self._definition, self._credits, self._notes, self._copy_text):
            node.replaceChildren()
        self.changed("credits", [])
        self.changed("notes", [])
