"""The card with the heading, the tools, the counter of misses, the question and the word."""

from game.round import MAX_MISSES
from game.ui.dom import CHEVRON, button, el, icon
from game.ui.view import View
from game.ui.word import Word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import Element

    from game.data import Screen, Tool

_LONG_QUESTION = 100
# A tool with an icon stands in the top row; one without, under the question.
_ICONS = {"hint": "M9 18h6m-5 3.5h4M9 14.5c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z"}


class Quiz(View):
    def __init__(self) -> None:
        self._heading = el("h2.heading", dir="auto")
        self._top_tools, self._clue_tools = el("div.card-tools"), el("div.card-tools")
        self._tools: dict[str, Element] = {}
        self._misses_label = el("span")
        self._count = el("b")
        self._misses = el("p.misses", self._misses_label, " ", self._count, data_testid="misses")
        self._question = el("p.question", dir="auto", data_testid="question")
        self._word = Word()
        top = el("div.card-top", self._heading, self._top_tools, self._misses)
        clue = el("div.clue", self._question, self._clue_tools)
        super().__init__(el("section.card", top, clue, self._word.node))

    def render(self, screen: "Screen") -> None:
        if self.changed("say", screen["say"]):
            self._misses_label.textContent = screen["say"]("misses")
        if self.changed("heading", (screen["heading"], screen["has_topics"])):
            self._heading.replaceChildren(_heading(screen["heading"], screen["has_topics"]))
        if self.changed("question", screen["question"]):
            self._question.textContent = screen["question"]
            self.node.classList.toggle("wordy", len(screen["question"]) > _LONG_QUESTION)
        if self.changed("language", screen["words_language"]):
            self._word.node.lang = self._question.lang = screen["words_language"]
        if self.changed("misses", screen["misses"]):
            self._count.textContent = f"{screen['misses']} / {MAX_MISSES}"
            self._misses.style.setProperty("--misses", str(screen["misses"]))
        if self.changed("tools", screen["tools"]):
            self._show_tools(screen["tools"])
        self._word.render(screen)

    def _show_tools(self, tools: "list[Tool]") -> None:
        for intent in set(self._tools) - {tool[1] for tool in tools}:
            self._tools.pop(intent).remove()
        for label, intent, can_be_used in tools:
            if intent not in self._tools:
                self._tools[intent] = button(("", intent, "", intent), "button.small")
                place = self._top_tools if intent in _ICONS else self._clue_tools
                place.append(self._tools[intent])
            node = self._tools[intent]
            node.setAttribute("title", label)
            node.setAttribute("aria-disabled", "false" if can_be_used else "true")
            picture = [icon(_ICONS[intent])] if intent in _ICONS else []
            node.replaceChildren(*picture + [el("span", label)])


def _heading(text: str, has_topics: bool) -> "Element":
    if not has_topics:
        return el("span", text)
    chip = button(("", "open", "topics", "open-topics"), "chip", aria_haspopup="dialog")
    chip.append(el("span", text), icon(CHEVRON))
    return chip
