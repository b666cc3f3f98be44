"""Where the result sits, so that it covers each thing wholly or not at all.

A modal dialog takes no part in the layout. So an empty box does that for it, and the dialog is
laid on the box: in the keyboard's place or, if it does not fit there, in the card's too.
"""

from game.ui.dom import el, on_resize, root, window_height

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import Element

_MARGIN = 8


class Seat:
    def __init__(self, dialog: "Element") -> None:
        self._dialog = dialog
        self.node = el("div.seat", dialog)
        on_resize(self.take)

    def take(self) -> None:
        if not self._dialog.open:
            return
        for place in ("keys", "card"):
            root.setAttribute("data-seat", place)
            self.node.style.cssText = ""
            self._dialog.style.cssText = f"width: {self.node.getBoundingClientRect().width}px"
            self.node.style.cssText = f"--wanted: {self._dialog.offsetHeight + 1}px"
            box = self.node.getBoundingClientRect()
            if box.bottom <= window_height() - _MARGIN / 2:
                break
        height = min(box.height, window_height() - 2 * _MARGIN)
        top = max(_MARGIN, min(box.top, window_height() - _MARGIN - height))
        self._dialog.style.cssText = (
            f"left: {box.left}px; top: {top}px; width: {box.width}px; height: {height}px"
        )

    def leave(self) -> None:
        root.removeAttribute("data-seat")
        self.node.style.cssText = ""
