"""The place for the open panel: a native dialog, built on opening and removed on closing."""

from game.ui.dom import button, el, icon
from game.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from js import Element

    from game.data import Screen

_CROSS = "M6 6l12 12M18 6L6 18"


class PanelSlot(View):
    def __init__(self, build_content: "Callable[[str, Screen], View]") -> None:
        self._build_content = build_content
        self._dialog: Element | None = None
        self._content: View | None = None
        super().__init__(el("div.panel-slot"))

    def render(self, screen: "Screen") -> None:
        name = screen["panel"][0] if screen["panel"] else ""
        if not self.changed("panel", (name, screen["say"])):
            if self._content:
                self._content.render(screen)
            return
        if self._dialog:
            self._dialog.close()
            self._dialog.remove()
            self._dialog = self._content = None
        if name:
            self._content = self._build_content(name, screen)
            self._dialog = _frame(name, self._content.node, screen)
            self.node.append(self._dialog)
            self._content.render(screen)
            self._dialog.showModal()


def _frame(name: str, content: "Element", screen: "Screen") -> "Element":
    say = screen["say"]
    close = button(("", "close", ""), "tool", aria_label=say("panel.close"))
    close.append(icon(_CROSS))
    top = el("div.panel-top", el("h2", say(name + ".title"), id="panel-title"), close)
    return el(
        "dialog.panel." + name, top, content, aria_labelledby="panel-title", data_close="close"
    )
