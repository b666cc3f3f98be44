"""How to play, in the words of the chosen figure."""

from game.modes.table import TABLE
from game.panels.base import BasePanel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import Help


class Panel(BasePanel):
    def describe(self) -> "Help":
        say = self.context.say
        steps = ("help.guess", "help.hit", f"figure.{self.context.figure['id']}.rule", "help.hint")
        ways = [("mode." + row.name, f"mode.{row.name}.about") for row in TABLE if row.group]
        return {
            "steps": [say(key) for key in steps],
            "ways": [
                (say(name), say(line)) for name, line in ways + [("editor.title", "help.lists")]
            ],
        }
