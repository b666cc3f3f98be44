"""The page around the views: their places, the title, language and theme, and the live region."""

from game.ui.dom import el, fill_body, is_focus_lost, root, set_title
from game.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import Screen


class Page(View):
    def __init__(self, header: View, board: list[View], overlays: list[View]) -> None:
        self._status = el("p.visually-hidden", role="status", data_testid="status")
        self._views = [header] + board + overlays
        self._board = el("main.board", *[view.node for view in board + overlays], tabindex="-1")
        self._board.append(self._status)
        super().__init__(el("div.app", header.node, self._board))
        self._previous: Screen | None = None
        self.is_shown = False

    @staticmethod
    def language() -> str:
        """The one that the boot script chose."""
        return root.lang

    def show(self, screen: "Screen") -> None:
        fill_body(self.node)
        self.is_shown = True
        self.render(screen)
        root.setAttribute("data-ready", "")

    def render(self, screen: "Screen") -> None:
        if self.changed("language", screen["say"].language):
            root.lang = screen["say"].language
        if self.changed("theme", screen["theme"]):
            root.setAttribute("data-theme", screen["theme"])
        if self.changed("title", screen["title"]):
            set_title(screen["title"])
        if self.changed("status", screen["status"]):
            self._status.textContent = screen["status"]
        for view in self._views:
            view.render(screen)
        self._keep_focus(screen)

    def _keep_focus(self, screen: "Screen") -> None:
        """When an overlay goes, the focus falls to the board, where Enter presses nothing."""
        before, self._previous = self._previous, screen
        if not before or screen["result"] or screen["panel"]:
            return
        has_lost_buttons = before["panel"] or before["notice"] not in (None, screen["notice"])
        if before["result"] or (has_lost_buttons and is_focus_lost()):
            self._board.focus()
