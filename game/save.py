"""The profile in storage. Whatever storage does, play goes on and no stored text is destroyed.

Change it inside `with save as profile:`. That starts from what another tab may have written
meanwhile, and writes at once, so that tabs lose none of each other's results.
"""

import json

from game.profile import VERSION, Unreadable, new_profile, read_profile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.data import Profile
    from game.ports import Storage

KEY = "hangman:save"


class Save:
    def __init__(self, storage: "Storage", warn: "Callable[[str], None]") -> None:
        self._storage = storage
        self._warn = warn
        self._key = KEY
        self._stored: str | None = None
        self._may_write = True
        self._has_warned = False
        self.profile = new_profile()
        self.refresh()

    def __enter__(self) -> "Profile":
        self.refresh()
        return self.profile

    def __exit__(self, *_: object) -> None:
        text = json.dumps(self.profile)
        if text == self._stored:
            return
        if self._may_write and self._storage.set(self._key, text):
            self._stored = text
        else:
            self._warn_once("notice.storage")

    def replace(self, profile: "Profile") -> None:
        with self:
            self.profile = profile

    def refresh(self) -> None:
        text = self._storage.get(self._key)
        if text == self._stored:
            return
        self._stored = text
        try:
            self.profile = new_profile() if text is None else read_profile(text)
        except Unreadable as error:
            if error.args[0] == "newer" and self._key == KEY:
                self._step_aside()
            else:
                self._keep_aside(text or "")

    def _step_aside(self) -> None:
        """Leave a newer save where its own version will look for it, and save beside it."""
        self._key = f"{KEY}:v{VERSION}"
        self._stored = None
        self.refresh()
        if self._stored is None:
            self._warn("notice.newer-save")

    def _keep_aside(self, text: str) -> None:
        number = 1
        while self._storage.get(f"{KEY}:damaged:{number}") not in (None, text):
            number += 1
        self._may_write = self._storage.set(f"{KEY}:damaged:{number}", text)
        self._warn("notice.damaged-save")

    def _warn_once(self, message: str) -> None:
        if not self._has_warned:
            self._has_warned = True
            self._warn(message)
