"""What the editor and the shelf share: handing a list's link on, and what may go wrong with it."""

from game.lists.limits import LONGEST_CHAT_LINK
from game.lists.link import PREFIX
from game.panels.base import BasePanel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

COPY_YOURSELF = "link.copy-yourself"

_OUTCOMES = {"copied": "share.copied", "failed": COPY_YOURSELF}


class SendingPanel(BasePanel):
    message = ""  # a string's key

    @property
    def is_good(self) -> bool:
        return self.message in ("share.copied", "editor.opening")

    def url(self, link: str) -> str:
        return link and self.context.host.link(PREFIX + link)

    def warnings(self, link: str) -> list[str]:
        return [self.context.say("link.long")] * (len(self.url(link)) > LONGEST_CHAT_LINK)

    def send(self, link: str, how: "Callable[[str, Callable[[str], None]], None]") -> None:
        def report(outcome: str) -> None:
            self.message = _OUTCOMES.get(outcome, "")

        if link:
            how(self.url(link), report)
