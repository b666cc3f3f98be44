"""The table of panels. A panel is a row here, a `Panel` in `game.panels`, a `Content` in `game.ui`
of the same name, and its strings, which start with `NAME.title`.
"""


class Row:
    def __init__(
        self,
        name: str,
        kind: str = "",  # the name of its modules, where it shares them with another
        part: str = "",  # the part of the query that opens it
        fragment: str = "",  # the name in the `#name=value` that it takes in
        words: str = "",  # which of `modes/ahead.py` should download beside its code
    ) -> None:
        self.name = name
        self.kind = kind or name
        self.module = "game.panels." + self.kind
        self.views = (self.kind,)
        self.part = part
        self.fragment = fragment
        self.words = words


TABLE = (
    Row("play"),
    Row("language", kind="settings"),
    Row("topics", kind="settings"),
    Row("menu", kind="settings"),
    Row("shelf"),
    Row("help"),
    Row("stats"),
    Row("calendar"),
    Row("review", words="spellings"),
    Row("editor", part="edit", fragment="list"),
    Row("results", part="results", fragment="result"),
    Row("finish"),
    Row("paper"),
)
PANELS = {row.name: row for row in TABLE}
