"""The menu: the way to the editor, the settings and the credits. Its controls keep their state."""

from game.ui.dom import button, el, link
from game.ui.fields import drop_down, radio_switch
from game.ui.view import PanelView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import Menu
    from game.language import Strings


class Content(PanelView):
    def __init__(self, say: "Strings", menu: "Menu") -> None:
        super().__init__(
            el(
                "div.panel-body",
                button((say("editor.title"), "open", "editor"), "button.primary"),
                drop_down(say("setting.category"), menu["category"]),
                *[radio_switch(say("setting." + each[0]), each) for each in menu["switches"]],
                el("p.hint", say("source.hint")),
                el("p.hint", link(say("menu.notices"), menu["notices_url"])),
            )
        )
