"""What the session expects of a panel. Each panel module names its own class `Panel`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.data import Choice
    from game.ports import Files
    from game.session import Session


class BasePanel:
    """Lives from the dialog's opening to its closing."""

    def __init__(self, session: "Session", files: "Files") -> None:
        self.session = session
        self.files = files

    def describe(self) -> object:
        """The plain data that its view draws."""
        raise NotImplementedError

    def act(self, intent: str, value: "Any") -> None:
        """Carry out one of its own controls."""

    def figure_choice(self, chosen: str) -> "Choice":
        language, figures = self.session.say.language, self.session.figures
        return "figure", chosen, [(each["id"], each["words"][language]["name"]) for each in figures]
