"""Every way to play, each with a line that says what it is, and the level."""

from game.modes.table import TABLE
from game.panels.base import BasePanel
from game.panels.choices import field
from game.store.settings import SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import PlayPanel, Way


class Panel(BasePanel):
    def describe(self) -> "PlayPanel":
        say = self.context.say
        lists: Way = ((say("editor.title"), "open", "editor", "open-editor"), say("editor.about"))
        shelf: Way = ((say("shelf.title"), "open", "shelf", "open-shelf"), say("shelf.about"))
        results: Way = (
            (say("results.open"), "open", "results", "open-results"),
            say("results.about"),
        )
        return {
            "solo": self._ways("solo"),
            "level": field(self.context, SETTINGS["level"]),
            "together": [lists, shelf] + self._ways("together") + [results],
        }

    def _ways(self, group: str) -> "list[Way]":
        say = self.context.say
        names = [row.name for row in TABLE if row.group == group]
        return [((say("mode." + name), "mode", name), say(f"mode.{name}.about")) for name in names]
