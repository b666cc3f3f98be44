"""What the session expects of a panel, beyond what `game.modes.base` says."""

from game.modes.base import Actor


class BasePanel(Actor):
    """Lives from the dialog's opening to its closing. Its address has its name under "panel"."""

    def describe(self) -> object:
        """The plain data that its view draws."""
        raise NotImplementedError
