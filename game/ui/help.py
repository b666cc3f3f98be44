"""How to play."""

from game.modes import HEADER_MODES
from game.ui.dom import el
from game.ui.view import PanelView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.language import Strings


class Content(PanelView):
    def __init__(self, say: "Strings", figure_rule: str) -> None:
        steps = [say("help.guess"), say("help.hit"), figure_rule]
        modes = []
        for name in HEADER_MODES:
            modes += [el("dt", say("mode." + name)), el("dd", say("help." + name))]
        super().__init__(
            el(
                "div.panel-body",
                el("ol", *[el("li", step) for step in steps]),
                el("dl", *modes),
                el("p.hint", say("help.keys")),
                tabindex="0",
            )
        )
