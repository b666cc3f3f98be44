"""How a list is laid out, judged from its first lines, and its rows cut accordingly."""

from game.lists.cells import (
    LONGEST_QUOTED_LINES,
    TABLE_SEPARATORS,
    filled,
    is_blank,
    is_tight,
    leading_number,
    likeliest_separator,
    separators_in,
    split,
    without_marker,
)
from game.lists.directives import Directives
from game.lists.headings import count_titles, find_header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SAMPLE_LINES = 20
_SAMPLE_LINE_LENGTH = 1_000
_AFTER_A_COUNTER = ".):;,| \t"


class Layout:
    """`unplayed` maps the index of a line that holds no entry to the kind of line it is."""

    def __init__(self, lines: list[str], lower: "Callable[[str], str]") -> None:
        self.directives = directives = Directives(lines)
        self.unplayed = dict.fromkeys(directives.indices, "directive")
        sample = self._sample(lines)

        self._header = header = (
            None if directives.is_anki else find_header(sample, directives.separator, lower)
        )
        self._is_free_form = not header and not directives.is_anki
        self.columns = header.columns if header else (0, 1)
        titles = count_titles(sample) if self._is_free_form else header.place if header else 0
        self.title = sample[0][1].strip(' \t;,|:"') if titles else ""
        for place, (index, _) in enumerate(sample[: titles + bool(header)]):
            self.unplayed[index] = "title" if place < titles else "header"

        rows = [line for index, line in sample if index not in self.unplayed]
        self._indent, self._is_counted = _margin(rows) if self._is_free_form else ("", False)
        rows = [self._trimmed(line) for line in rows]
        self._separator = directives.separator or (header and header.separator) or _usual(rows)
        # Without a third column anywhere, a gap before the clue is only there to line it up.
        self._closes_gaps = self._is_free_form and all(
            len(filled(split(line, self._separator, [])[0])) < 3 for line in rows
        )

    def is_comment(self, line: str) -> bool:
        is_numbered = line[1:2].isdigit() and not self.directives.is_anki
        return line.startswith("```") or (line.startswith("#") and not is_numbered)

    def cells(self, lines: list[str], index: int, clue_column: int) -> tuple[list[str], int]:
        """The cells of the row that starts at `index`, and how many further lines it takes."""
        line = self._trimmed(lines[index])
        separator = self.directives.separator or self._separator_for(line)
        cells, used = split(line, separator, lines[index + 1 : index + LONGEST_QUOTED_LINES])
        if self.directives.is_anki:
            services = self.directives.service_columns
            return [cell for column, cell in enumerate(cells) if column not in services], used
        if self._closes_gaps and len(cells) > 2:
            cells = cells[:1] + filled(cells[1:])
        # What overflows the table is the clue's own punctuation, unless a program wrote it.
        after = clue_column + 1
        width = max(self._header.width if self._header else 2, after)
        while len(cells) > width and _is_prose(separator, cells[after]):
            cells[clue_column] += separator + cells.pop(after)
        return cells, used

    def _sample(self, lines: list[str]) -> list[tuple[int, str]]:
        sample = []
        for index, line in enumerate(lines):
            if not (index in self.unplayed or is_blank(line) or self.is_comment(line)):
                sample.append((index, line[:_SAMPLE_LINE_LENGTH]))
                if len(sample) == _SAMPLE_LINES:
                    break
        return sample

    def _trimmed(self, line: str) -> str:
        if self.directives.is_anki:
            return line
        if line.startswith(self._indent):
            line = line[len(self._indent) :]
        if self._is_counted and _counter(line):
            line = line[len(_counter(line)) :].lstrip(_AFTER_A_COUNTER)
        # Under a header, a tab after the number closes a column that the header counts.
        return without_marker(line, " " if self._header else " \t").rstrip()

    def _separator_for(self, line: str) -> str:
        """The list's own, unless this line was typed with another."""
        usual = self._separator
        found = separators_in(line)
        if not found or _outranks_tab(usual, line):
            return usual
        is_sure = not self._is_free_form or found[0] == "," or is_tight(usual, line)
        return usual if usual in found and is_sure else found[0]


def _usual(rows: list[str]) -> str:
    """Of the separators that some row suggests, the one that most rows have."""
    votes = [separator for separator in map(likeliest_separator, rows) if separator]
    found = [(line, separators_in(line)) for line in rows]
    support = {
        each: sum(each in separators or _outranks_tab(each, line) for line, separators in found)
        for each in set(votes)
    }
    return max(votes, key=lambda each: (support[each], votes.count(each))) if votes else "\t"


def _outranks_tab(separator: str, line: str) -> bool:
    """Whether the line's tab is a stray one inside a cell of a CSV row."""
    before, tab, _ = line.partition("\t")
    return bool(tab) and is_tight(separator, before)


def _margin(rows: list[str]) -> tuple[str, bool]:
    """The empty columns left of the words, and whether running numbers come after them."""
    indent = ""
    for separator in ("\t",) + TABLE_SEPARATORS:
        while rows and all(row.startswith(indent + separator) for row in rows):
            indent += separator
    numbers = [_counter(row[len(indent) :])[:6] for row in rows[:3]]
    return indent, len(numbers) > 1 and all(
        number and int(number) == int(numbers[0]) + step for step, number in enumerate(numbers)
    )


def _counter(line: str) -> str:
    """The number that a line starts with, if it stands apart from the word."""
    number = leading_number(line)
    return number if line[len(number) : len(number) + 1] in _AFTER_A_COUNTER else ""


def _is_prose(separator: str, overflow: str) -> bool:
    return overflow.startswith(" ") if separator in ",;" else separator not in "\t|"
