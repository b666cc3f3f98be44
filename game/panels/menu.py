"""The settings. Each is saved and applied at once; only a new category deals a new round."""

from game.modes import MODES
from game.pack import pack_path, read_pack
from game.panels.base import BasePanel
from game.profile import KEYBOARDS, SOURCES, THEMES
from game.screen import chosen_figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import Choice, Menu
    from game.ports import Files
    from game.session import Session


class Panel(BasePanel):
    def __init__(self, session: "Session", files: "Files") -> None:
        super().__init__(session, files)
        questions = session.library.load(pack_path(session.say.language), read_pack)
        self._categories = {entry.topic for entry in questions}

    def describe(self) -> "Menu":
        session = self.session
        say, settings = session.say, session.save.profile["settings"]
        named = sorted((say("category." + name), name) for name in self._categories)
        categories = [("", say("category.all"))] + [(name, label) for label, name in named]
        return {
            "category": ("category", settings["category"], categories),
            "switches": [
                self._choice("theme", settings["theme"], THEMES),
                self._choice("keyboard", settings["keyboard"], KEYBOARDS),
                self.figure_choice(chosen_figure(session)["id"]),
                self._choice("source", "online" if session.is_online else "built-in", SOURCES),
            ],
            "notices_url": session.host.file_url("assets/vendor/NOTICES.txt"),
        }

    def act(self, intent: str, value: str) -> None:
        session = self.session
        with session.save as profile:
            profile["settings"][intent] = value  # type: ignore[literal-required]
        # The player's own choice outranks one that came with the address.
        if intent == "source":
            session.address_says_online = False
        elif intent == "figure" and session.source:
            session.source.figure = ""
        elif intent == "category" and MODES[session.mode].by_category:
            session.deal()

    def _choice(self, name: str, chosen: str, values: tuple[str, ...]) -> "Choice":
        return name, chosen, [(value, self.session.say(f"{name}.{value}")) for value in values]
