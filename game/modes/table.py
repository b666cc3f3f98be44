"""The table of modes. A mode is a row here, a module of its name, and its strings.

Those are `mode.NAME`, its name, and `mode.NAME.about`, which says in a line what it is.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import Address

BOARD = ("gallows", "quiz", "keyboard")
_MATCH = BOARD + ("teams", "desk", "podium")


class Row:
    def __init__(
        self,
        name: str,
        group: str = "solo",  # where the player finds it; with "", only a link leads there
        views: tuple[str, ...] = BOARD,  # the modules of `game.ui` that draw its board
        settings: tuple[str, ...] = (),  # a change of one of these starts it afresh
        prefers: dict[str, str] | None = None,  # its own defaults for settings
        parts: tuple[str, ...] = (),  # its parts of the query
        fragment: str = "",  # the name in the `#name=value` that it plays
        words: str = "",  # which of `modes/ahead.py` should download beside its code
        is_light: bool = False,  # whether the board's strings are all that it needs
        module: str = "",  # its module's name, where its own is a keyword
    ) -> None:
        self.name = name
        self.module = "game.modes." + (module or name)
        self.group = group
        self.views = views
        self.settings = settings
        self.prefers = prefers or {}
        self.parts = parts + (fragment,) * bool(fragment)
        self.fragment = fragment
        self.words = words
        self.is_light = is_light


TABLE = (
    Row("quiz", settings=("category", "level"), is_light=True),
    Row("word", settings=("level",), words="dictionary", is_light=True),
    Row("daily", parts=("date",), words="daily"),
    Row("run", views=BOARD + ("run_score",), fragment="run", words="ladder"),
    Row(
        "pictures",
        settings=("level",),
        words="pictures",
        prefers={"figure": "balloons", "keyboard": "alphabetical", "case": "lower"},
    ),
    Row("missed", group="shelf", parts=("in",)),
    Row("shared", group="", fragment="list"),
    Row("class", "together", _MATCH + ("lineup",), fragment="list", module="classroom"),
    Row("duel", "together", _MATCH + ("secret",)),
)
MODES = {row.name: row for row in TABLE}
DEFAULT = TABLE[0]


def row_for(address: "Address") -> Row:
    """The mode that it names, unless it has a fragment that only another can play."""
    named = [row for row in TABLE if row.group and row.name == address.get("mode")]
    linked = [row for row in named + list(TABLE) if address.get(row.fragment) is not None]
    return (linked + named + [DEFAULT])[0]
