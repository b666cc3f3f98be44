"""How to play, in the words of the chosen figure."""

from game.panels.base import BasePanel
from game.screen import chosen_figure


class Panel(BasePanel):
    def describe(self) -> str:
        return chosen_figure(self.session)["words"][self.session.say.language]["rule"]
