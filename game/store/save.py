"""`hangman:save`: the one record that is shared with open tabs of the first release.

Change it inside `with save as profile:`. That starts from what another tab may have written
meanwhile, and writes at once.
"""

import json

from game.profile import VERSION, Unreadable, new_profile, read_profile
from game.store.records import Records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.data import Profile

NAME = "save"


class Save:
    def __init__(self, records: Records, warn: "Callable[[str], None]") -> None:
        self._records = records
        self._warn = warn
        self.name = NAME
        self._text: str | None = None
        self.profile = new_profile()
        self.refresh()

    def __enter__(self) -> "Profile":
        self.refresh()
        self._before = json.dumps(self.profile)
        return self.profile

    def __exit__(self, error: object, *_: object) -> None:
        text = json.dumps(self.profile)
        if error is not None:
            self.profile = read_profile(self._before)
        elif text != self._before:
            self._text = text
            self._records.put(self.name, text)

    def refresh(self) -> None:
        text = self._records.text(self.name)
        if text == self._text:
            return
        self._text = text
        try:
            self.profile = new_profile() if text is None else read_profile(text)
        except Unreadable as error:
            if error.args[0] == "newer" and self.name == NAME:
                self._step_aside()
            else:
                self._records.keep_aside(self.name, text or "")
                self._text = json.dumps(self.profile)
                self._records.put(self.name, self._text)

    def _step_aside(self) -> None:
        """Leave a newer save where its own version will look for it, and save beside it."""
        self.name = f"{NAME}:v{VERSION}"
        self._text = None
        self.refresh()
        if self._text is None:
            self._warn("notice.newer-save")
