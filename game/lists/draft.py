"""The first release's one list in storage: a line of JSON options, then the text as typed.

This is here only for programs written against that release. The game uses `game.store.shelf`.
"""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ports import Storage

KEY = "hangman:draft"


class Draft:
    def __init__(self, storage: "Storage") -> None:
        self._storage = storage
        self.text = storage.get(KEY) or ""
        self.title = self.figure = ""
        self.swap = False
        first_line, _, text = self.text.partition("\n")
        try:
            options = json.loads(first_line)
            self.title, self.figure = options["title"] + "", options["figure"] + ""
            self.text, self.swap = text, bool(options["swap"])
        except (ValueError, TypeError, KeyError):
            pass  # all that was stored then shows as the text, so none of it is lost

    def save(self) -> bool:
        options = {"version": 1, "title": self.title, "figure": self.figure, "swap": self.swap}
        return self._storage.set(KEY, json.dumps(options) + "\n" + self.text)
