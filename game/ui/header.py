"""The slim header: name, modes, language and the buttons that open panels."""

from game.language import LANGUAGES
from game.modes import HEADER_MODES
from game.ui.dom import button, el, icon
from game.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import Element

    from game.data import Screen

_PANEL_ICONS = (
    ("help", "M12 2a10 10 0 1 0 .01 0M9 9.3a3 3 0 1 1 4.6 2.5Q12 12.7 12 14m0 3.3v.1"),
    ("stats", "M4 21v-9h5.3m0 9V4h5.4v17m0-12H20v12H4"),
    ("menu", "M4 6h16M4 12h16M4 18h16"),
)


class Header(View):
    def __init__(self) -> None:
        self._title = el("h1.brand")
        self._modes = [(name, button(("", "mode", name), "segment")) for name in HEADER_MODES]
        self._languages = [(code, _language_button(code)) for code in sorted(LANGUAGES)]
        self._panels = [(name, _panel_button(name, path)) for name, path in _PANEL_ICONS]
        self._mode_switch = el("nav.switch.modes", *[node for _, node in self._modes])
        self._language_switch = el(
            "div.switch", *[node for _, node in self._languages], role="group"
        )
        tools = el("div.tools", self._language_switch, *[node for _, node in self._panels])
        super().__init__(el("header.header", self._title, self._mode_switch, tools))

    def render(self, screen: "Screen") -> None:
        say = screen["say"]
        if self.changed("title", screen["title"]):
            self._title.textContent = screen["title"]
        if self.changed("say", say):
            self._mode_switch.setAttribute("aria-label", say("header.modes"))
            self._language_switch.setAttribute("aria-label", say("header.language"))
            for name, node in self._modes:
                node.textContent = say("mode." + name)
            for name, node in self._panels:
                node.setAttribute("aria-label", say(name + ".title"))
                node.setAttribute("title", say(name + ".title"))
        chosen = (screen["mode"], screen["language"])
        if self.changed("chosen", chosen):
            for name, node in self._modes + self._languages:
                node.setAttribute("aria-pressed", "true" if name in chosen else "false")


def _language_button(code: str) -> "Element":
    label = code.upper()
    name = LANGUAGES[code][0]
    return button((label, "language", code), "segment", lang=code, aria_label=f"{label}, {name}")


def _panel_button(name: str, path: str) -> "Element":
    node = button(("", "open", name), "tool", aria_haspopup="dialog", data_testid="open-" + name)
    node.append(icon(path))
    return node
