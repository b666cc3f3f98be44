"""The settings whose row names this panel. The session applies each as it is chosen."""

from game.panels.base import BasePanel
from game.panels.choices import field
from game.store.settings import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import SettingsPanel


class Panel(BasePanel):
    def describe(self) -> "SettingsPanel":
        name = self.address["panel"]
        return {
            "fields": [field(self.context, each) for each in TABLE if each.panel == name],
            "is_menu": name == "menu",
            "notices_url": self.context.host.file_url("assets/vendor/NOTICES.txt"),
        }
