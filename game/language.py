"""The languages, and the interface strings of one of them."""

import json

from game.alphabet import Alphabet, Cyrillic, Latin

LANGUAGES: dict[str, tuple[str, Alphabet]] = {
    "en": ("English", Latin()),
    "ru": ("Русский", Cyrillic()),
}


def strings_path(language: str) -> str:
    return f"assets/languages/{language}/strings.json"


class Strings:
    """Called as `say("status.tries", count=3)`. Values are inserted, never read as templates."""

    def __init__(self, text: str) -> None:
        self._templates: dict[str, str] = json.loads(text)
        self.language = self._templates["language"]

    def __call__(self, key: str, **values: object) -> str:
        return self._templates[key].format(**values)
