"""One list's results as a table of pupils by words, and as CSV."""

from game.lists.attempt import UNCOUNTED, Attempt
from game.lists.link import SharedList
from game.modes.context import Context

MOST_HARDEST = 10

_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel guesses a code page
_FORMULA_STARTS = "=+-@＝＋－＠"


class Marksheet:
    """`results` are (key, attempt), in the order that they came. `shared` is None if unknown."""

    def __init__(
        self, context: Context, shared: SharedList | None, results: list[tuple[str, Attempt]]
    ) -> None:
        self._say = say = context.say
        count = max([len(attempt.marks) for _, attempt in results] + [0])
        self.words = [say("results.word", number=number + 1) for number in range(count)]
        if shared:
            self.words = [entry.answer for entry in shared.entries]
        self.notes: dict[str, str] = {}  # by key
        self.namesakes: list[str] = []
        self._rank([each.marks for _, each in results if len(each.marks) == len(self.words)])
        names = [context.host.lower(attempt.name) for _, attempt in results]
        self._compare(results, names)
        by_name = sorted(
            [(context.host.normalize(name, "NFD"), at) for at, name in enumerate(names)]
        )
        self.rows = [results[at] for _, at in by_name]

    def _rank(self, rows: list[str]) -> None:
        """The hardest word is the one that most pupils lost; then the one with most misses."""
        columns = ["".join(column) for column in zip(*rows)] or [""] * len(self.words)
        whole = [Attempt("", "", column, "") for column in columns]
        self.guessed = [each.won for each in whole]
        ranked = sorted([(each.won, -each.misses, index) for index, each in enumerate(whole)])
        self.order = [index for _, _, index in ranked]
        lost = [index for won, _, index in ranked if won < len(rows)]
        missed = [index for _, misses, index in ranked if misses]
        self.hardest = (lost if len(lost) > 1 else missed)[:MOST_HARDEST]

    def _compare(self, results: list[tuple[str, Attempt]], names: list[str]) -> None:
        times: dict[str, int] = {}
        first_of_run: dict[str, Attempt] = {}
        for (key, attempt), name in zip(results, names):
            times[name] = times.get(name, 0) + 1
            first = first_of_run.setdefault(attempt.run + attempt.marks, attempt)
            if len(attempt.marks) != len(self.words):
                self.notes[key] = self._say("results.misfit")
            elif first is not attempt:
                self.notes[key] = self._say("results.same-game", name=self.name(first))
            elif name and times[name] > 1:
                self.notes[key] = self._say("results.same-name", number=times[name])
            if name and times[name] == 2:
                self.namesakes.append(attempt.name)

    def name(self, attempt: Attempt) -> str:
        return attempt.name or self._say("results.nameless")

    def marks(self, attempt: Attempt, columns: list[int]) -> str:
        """Spaces, for a result that does not fit the list."""
        if len(attempt.marks) != len(self.words):
            return " " * len(columns)
        marks = attempt.marks.encode()  # MicroPython walks a string to find its nth character
        return bytes([marks[index] for index in columns]).decode()

    def csv(self) -> str:
        """A word's cell is its misses, so 6 means that it was not guessed."""
        say = self._say
        head = [say("results.pupil"), say("results.guessed"), say("results.misses")]
        head += [self.words[index] for index in self.order] + [say("results.note")]
        lines = [[_text(cell) for cell in head]]
        for key, attempt in self.rows:
            marks = [
                "" if each in (UNCOUNTED, " ") else each for each in self.marks(attempt, self.order)
            ]
            totals = [_text(self.name(attempt)), str(attempt.won), str(attempt.misses)]
            lines.append(totals + marks + [_text(self.notes.get(key, ""))])
        # Excel splits at the list separator of its own language.
        separator = "," if say.language == "en" else ";"
        return _BYTE_ORDER_MARK + "".join([separator.join(line) + "\r\n" for line in lines])


def _text(cell: str) -> str:
    guard = "'" if cell and cell[0] in _FORMULA_STARTS else ""
    return '"' + guard + cell.replace('"', '""') + '"'
