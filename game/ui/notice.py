"""A message about something that went wrong, with the ways on. It covers no control."""

from game.ui.dom import button, el
from game.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import Screen


class Notice(View):
    def __init__(self) -> None:
        super().__init__(el("div.notice-place", role="alert"))

    def render(self, screen: "Screen") -> None:
        notice = screen["notice"]
        if not self.changed("notice", notice):
            return
        self.node.replaceChildren()
        if notice:
            buttons = [button(action, "button.small") for action in notice["actions"]]
            text = el("p", notice["text"])
            self.node.append(el("div.notice", text, *buttons, data_testid="notice"))
