"""Sharing a result: its spoiler-free marks, and telling the player how that went."""

from game.modes.context import Context
from game.round import CLUE, FREE_CLUE, HINT, Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import Result


class Sharing:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._text = self._outcome = ""

    def share(self, text: str) -> None:
        def done(outcome: str) -> None:
            self._outcome = outcome

        self._text = text
        self._context.host.share(text, done)

    def conclude(self, result: "Result") -> None:
        if self._outcome in ("copied", "failed"):
            result["message"] = self._context.say("share." + self._outcome)
        if self._outcome == "failed":
            result["copy_text"] = self._text


def marks(current: Round) -> str:
    return "".join([_mark(current, move) for move in current.moves])


def _mark(current: Round, move: str) -> str:
    if move in (CLUE, FREE_CLUE):
        return "📖"
    if move.startswith(HINT):
        return "💡"
    return "❌" if current.costs(move) else "✅"
