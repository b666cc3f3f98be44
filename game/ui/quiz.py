"""The card with the category, the counter of misses, the question and the word."""

from game.round import HIDDEN, MAX_MISSES
from game.ui.dom import el, letter_case
from game.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import Element

    from game.data import Screen

_LONG_QUESTION = 100


class Quiz(View):
    def __init__(self) -> None:
        self._heading = el("h2.chip", dir="auto")
        self._misses_label = el("span")
        self._count = el("b")
        self._misses = el("p.misses", self._misses_label, " ", self._count, data_testid="misses")
        self._question = el("p.question", dir="auto", data_testid="question")
        self._word = el("div.word", role="img", data_testid="word")
        self._slots: list[Element] = []
        self._pattern: list[str] = []
        top = el("div.card-top", self._heading, self._misses)
        super().__init__(el("section.card", top, self._question, self._word))

    def render(self, screen: "Screen") -> None:
        if self.changed("say", screen["say"]):
            self._misses_label.textContent = screen["say"]("misses")
        if self.changed("heading", screen["heading"]):
            self._heading.textContent = screen["heading"]
        if self.changed("question", screen["question"]):
            self._question.textContent = screen["question"]
            self.node.classList.toggle("wordy", len(screen["question"]) > _LONG_QUESTION)
        if self.changed("misses", screen["misses"]):
            self._count.textContent = f"{screen['misses']} / {MAX_MISSES}"
            self._misses.style.setProperty("--misses", str(screen["misses"]))
        if self.changed("label", screen["pattern_label"]):
            self._word.setAttribute("aria-label", screen["pattern_label"])
        if screen["pattern"] != self._pattern:
            self._show(screen["pattern"])

    def _show(self, pattern: list[str]) -> None:
        pairs = list(zip(self._pattern, pattern))
        only_reveals = len(pattern) == len(self._pattern) and all(
            old == new or (old == HIDDEN and new != " ") for old, new in pairs
        )
        if only_reveals:
            for slot, (old, new) in zip(self._slots, pairs):
                if old != new:
                    slot.textContent = new
                    slot.setAttribute("class", "slot landed " + letter_case(new))
        else:
            self._lay_out(pattern)
        self._pattern = pattern

    def _lay_out(self, pattern: list[str]) -> None:
        """One group of slots for each word, so that a phrase wraps between its words."""
        self._slots = [
            el("span.slot." + ("blank" if cell == HIDDEN else letter_case(cell)), cell)
            for cell in pattern
        ]
        groups: list[list[Element]] = [[]]
        for cell, slot in zip(pattern, self._slots):
            if cell == " ":
                groups.append([])
            else:
                groups[-1].append(slot)
        children: list[Element | str] = []
        for group in groups:
            children += [el("span.slots", *group), " "]
        self._word.replaceChildren(*children[:-1])
        self._word.style.setProperty("--length", str(len(pattern)))
