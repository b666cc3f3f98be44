"""Telling a header row and titles from entries. A *sample* is the first (index, line) pairs."""

from game.lists.cells import filled, likeliest_separator, split, without_marker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Sample = list[tuple[int, str]]

_WORD_NAMES = "word words term terms answer answers слово слова термин термины ответ ответы"
_CLUE_NAMES = (
    "clue clues hint hints question questions definition definitions meaning description "
    "translation подсказка подсказки вопрос вопросы определение определения значение описание "
    "перевод загадка"
)
_COUNTER_NAMES = ("", "no", "id", "№", "#")
_MOST_LINES_ABOVE_A_HEADER = 8
_MOST_TITLES_WITHOUT_A_HEADER = 3


class Header:
    def __init__(self, place: int, separator: str, width: int, columns: tuple[int, int]) -> None:
        self.place = place  # in the sample; the lines above it are titles
        self.separator = separator
        self.width = width
        self.columns = columns  # of the word and of the clue


def find_header(sample: "Sample", declared: str, lower: "Callable[[str], str]") -> Header | None:
    for place, (index, line) in enumerate(sample[: _MOST_LINES_ABOVE_A_HEADER + 1]):
        separator = declared or likeliest_separator(line)
        labels = [cell.strip(" *:.") for cell in split(line, separator or "\t", [])[0]]
        columns = _named_columns(labels, [lower(label) for label in labels], place == 0)
        # "question - answer" in a run of such pairs is an entry.
        follows_entries = (
            place > 0
            and sample[place - 1][0] == index - 1
            and all(_has_clue(above, separator) for _, above in sample[:place])
        )
        if columns and not follows_entries:
            return Header(place, separator, max(len(labels), 2), columns)
    return None


def count_titles(sample: "Sample") -> int:
    """With no header under them, it takes a closing colon or two signs to make lines titles."""
    lines = [line for _, line in sample]
    gaps = [later[0] - earlier[0] > 1 for earlier, later in zip(sample, sample[1:])]
    for count in range(min(_MOST_TITLES_WITHOUT_A_HEADER, len(gaps)), 0, -1):
        titles, rest = lines[:count], lines[count:]
        if any(_has_marker(line) or _has_clue(line) for line in titles):
            continue
        is_unlike_the_rest = all(map(_has_marker, rest)) or all(map(_has_clue, rest))
        is_double_spaced = len(rest) > 1 and all(gaps)
        signs = (
            is_unlike_the_rest,
            gaps[count - 1] and (is_unlike_the_rest or not is_double_spaced),
            all(map(_reads_like_a_title, titles)),
        )
        if sum(signs) >= 2 or (count == 1 and titles[0].rstrip().endswith(":")):
            return count
    return 0


def _named_columns(labels: list[str], names: list[str], is_first: bool) -> tuple[int, int] | None:
    words = [n for n, name in enumerate(names) if name in _WORD_NAMES.split()]
    clues = [n for n, name in enumerate(names) if name in _CLUE_NAMES.split()]
    if words and clues:
        return words[0], clues[0]
    if not is_first:
        return None
    # One known name is enough in a first row that is alone, or all single capitalised words.
    are_labels = all(" " not in label and label not in names for label in filled(labels))
    if words and (are_labels or len(filled(labels)) == 1):
        return words[0], words[0] + 1
    others = [n for n, name in enumerate(names) if name not in _COUNTER_NAMES and n not in clues]
    return (others[0], clues[0]) if clues and others and are_labels else None


def _has_marker(line: str) -> bool:
    return without_marker(line, " \t") != line


def _has_clue(line: str, separator: str = "") -> bool:
    return len(filled(split(line, separator or likeliest_separator(line) or "\t", [])[0])) > 1


def _reads_like_a_title(line: str) -> bool:
    words = line.split()
    return len(words) >= 3 or (len(words) == 2 and words[1][0].isdigit())
