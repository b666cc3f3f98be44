"""The place for the open panel: a native dialog, built on opening and removed on closing."""

from game.ui.dom import button, el, icon
from game.ui.view import PanelView, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from js import Element

    from game.data import Screen
    from game.language import Strings

_CROSS = "M6 6l12 12M18 6L6 18"


class PanelSlot(View):
    def __init__(self, view_of: "Callable[[str], Callable[[Strings, Any], PanelView]]") -> None:
        self._view_of = view_of
        self._open: tuple[Element, PanelView] | None = None
        super().__init__(el("div.panel-slot"))

    def render(self, screen: "Screen") -> None:
        name, data = screen["panel"] or ("", None)
        is_new = self.changed("panel", (name, screen["say"]))
        if is_new and self._open:
            self._open[0].close()  # which hands the focus back
            self._open[0].remove()
            self._open = None
        if is_new and name:
            content = self._view_of(name)(screen["say"], data)
            self._open = _frame(name, content.node, screen["say"]), content
            self.node.append(self._open[0])
        if self._open:
            self._open[1].update(data)
            if is_new:
                self._open[0].showModal()


def _frame(name: str, content: "Element", say: "Strings") -> "Element":
    close = button(("", "close", ""), "tool", aria_label=say("panel.close"))
    close.append(icon(_CROSS))
    top = el("div.panel-top", el("h2", say(name + ".title"), id="panel-title"), close)
    attributes = {"aria_labelledby": "panel-title", "data_close": "close"}
    return el("dialog.panel." + name, top, content, **attributes)
