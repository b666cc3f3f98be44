"""Building a mode or a panel. Its code, strings and first words download side by side.

Both raise `NotYet` until the code and the strings are here, or `Unavailable`.
"""

from game.content.library import together
from game.modes import table as modes
from game.modes.ahead import fetch_first_words
from game.modes.base import BaseMode
from game.modes.context import Context
from game.panels.table import PANELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import Address
    from game.panels.base import BasePanel


def load_mode(context: Context, row: modes.Row, place: "Address", has_panel: bool) -> BaseMode:
    words = "" if place.get(row.fragment) else row.words  # a link brings its own
    module, _, _ = together(
        lambda: context.content.module(row.module),
        lambda: context.load_languages(has_panel or not row.is_light),
        lambda: fetch_first_words(context, words),
    )
    mode: BaseMode = module.Mode(context, place)
    return mode


def load_panel(context: Context, name: str, address: "Address") -> "BasePanel":
    row = PANELS[name]
    module, _, _ = together(
        lambda: context.content.module(row.module),
        context.load_all_strings,
        lambda: fetch_first_words(context, row.words),
    )
    panel: BasePanel = module.Panel(context, dict(address, panel=name))
    return panel
