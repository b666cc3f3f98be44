"""The table of modes. What differs between them is a column here or a method of the source."""

from game.sources import quiz  # the one source that is there from the start


class Mode:
    def __init__(
        self,
        source: str,
        shows_ends: bool = False,
        clue_at_end: bool = False,
        by_category: bool = False,
        in_header: bool = True,
    ) -> None:
        self.source = source
        self.shows_ends = shows_ends
        self.clue_at_end = clue_at_end
        self.by_category = by_category
        self.in_header = in_header


DEFAULT_MODE = "quiz"
LIST_MODE = "shared"

# Pairs, because a MicroPython dict would forget the header's order.
_TABLE = (
    (DEFAULT_MODE, Mode(quiz.__name__, by_category=True)),
    ("word", Mode("game.sources.word", shows_ends=True, clue_at_end=True)),
    ("daily", Mode("game.sources.daily")),
    (LIST_MODE, Mode("game.sources.shared", in_header=False)),
)
MODES = dict(_TABLE)
HEADER_MODES = [name for name, mode in _TABLE if mode.in_header]
