"""A list as people write it, read into entries.

Every line that is not blank ends up in one place: `entries`, `problems` or `notes`.
"""

from game.lists.cells import is_blank
from game.lists.layout import Layout
from game.lists.limits import LARGEST_FILE, LONGEST_TITLE, MOST_ENTRIES, MOST_LINES, Refused
from game.lists.spelling import Speller
from game.round import Entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.data import Remark
    from game.ports import Host, Markup

# NFC leaves these alone, though a reader would never see them as characters of their own.
_REPLACEMENTS = (
    ("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000\x0b\x0c", " "),
    ("\u00ad\u200b\u200e\u200f\u2060\ufeff\x1a", ""),
)
_LINES_IN_A_STEP = 60
_LONGEST_LINE = 5_000


class Reading:
    def __init__(self, host: "Host", markup: "Markup") -> None:
        self._host = host
        self._markup = markup
        self._speller = Speller(host)
        self._first_seen: dict[str, int] = {}
        self.title = ""
        self.entries: list[Entry] = []
        self.problems: list[Remark] = []
        self.notes: list[Remark] = []
        self.extra_columns_line = 0

    def read(self, text: str, swap: bool = False) -> "Iterator[None]":
        """Pauses now and then, so that typing goes on. Raises `Refused` past the limits."""
        lines = self._clean(within_limits(text)).split("\n")
        layout = Layout(lines, self._host.lower)
        self.title = tidy(layout.title)[:LONGEST_TITLE]
        word_column, clue_column = layout.columns
        if swap:
            word_column, clue_column = clue_column, word_column
        next_row = 0
        for index, line in enumerate(lines):
            if index % _LINES_IN_A_STEP == 0:
                yield
            if index < next_row or is_blank(line):
                continue
            if index in layout.unplayed or layout.is_comment(line):
                self.notes.append((index + 1, layout.unplayed.get(index, "comment"), line, ""))
            elif len(line) > _LONGEST_LINE:
                self.problems.append((index + 1, "long-line", line, ""))
            else:
                cells, further_lines = layout.cells(lines, index, clue_column)
                next_row = index + 1 + further_lines
                cells += [""] * (max(layout.columns) + 1 - len(cells))
                word, clue = [self._text(cells[n], layout) for n in (word_column, clue_column)]
                self._add(index + 1, Entry(word, clue))
                cells[word_column] = cells[clue_column] = ""
                if not self.extra_columns_line and "".join(cells).strip():
                    self.extra_columns_line = index + 1

    def _clean(self, text: str) -> str:
        for characters, replacement in _REPLACEMENTS:
            for character in characters:
                text = text.replace(character, replacement)
        return self._host.normalize(text, "NFC")

    def _text(self, cell: str, layout: Layout) -> str:
        while layout.directives.is_anki and "[sound:" in cell:
            before, _, after = cell.partition("[sound:")
            cell = before + " " + after.partition("]")[2]
        if layout.directives.is_html and ("<" in cell or "&" in cell):
            cell = self._clean(self._markup.html_text(cell))
        text = tidy(cell)
        while text.startswith("**") and text.endswith("**"):  # Markdown's bold
            text = text[2:-2].strip()
        return text

    def _add(self, number: int, entry: Entry) -> None:
        spelling = self._host.lower(entry.answer)
        problem = self._speller.admit(entry)
        if not problem and spelling in self._first_seen:
            problem = "duplicate", str(self._first_seen[spelling])
        if problem:
            self.problems.append((number, problem[0], entry.answer or entry.clue, problem[1]))
        elif len(self.entries) == MOST_ENTRIES:
            raise Refused("refused.entries")
        else:
            self._first_seen[spelling] = number
            self.entries.append(entry)


def within_limits(text: str) -> str:
    """The text with plain line ends. Raises `Refused` if it is too large to be a list."""
    if len(text) > LARGEST_FILE:
        raise Refused("refused.large")
    for line_end in ("\r\n", "\r", "\u0085", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    if text.count("\n") > MOST_LINES:
        text = text.rstrip(" \t\n;,")  # spreadsheets can add empty rows by the thousand
    if text.count("\n") > MOST_LINES:
        raise Refused("refused.lines")
    return text


def tidy(text: str) -> str:
    return " ".join(text.split())
