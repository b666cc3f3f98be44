"""Statistics, and the backup file. Whatever would erase results asks first."""

import json

from game.days import daily_streak, day_number
from game.panels.base import BasePanel
from game.profile import Unreadable, new_stats, read_profile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import Profile, Stats, StatsPanel
    from game.ports import Upload

LARGEST_BACKUP = 1_000_000


class Panel(BasePanel):
    _message = ""
    _question = ""
    _incoming: "Profile | None" = None

    def describe(self) -> "StatsPanel":
        stats, say = self._stats(), self.session.say
        return {
            "figures": [
                ("played", _played(stats)),
                ("won", sum(stats["wins"])),
                ("streak", stats["streak"]),
                ("best", stats["best_streak"]),
                ("daily", daily_streak(stats, day_number(self.session.host.today()))),
            ],
            "wins": list(stats["wins"]),
            "message": self._message and say(self._message),
            "question": self._question and say(self._question),
        }

    def act(self, intent: str, value: object) -> None:
        question, self._question, self._message = self._question, "", ""
        if intent == "export":
            self.files.offer("hangman-backup.json", json.dumps(self.session.save.profile))
        elif intent == "import":
            self.files.read(value, LARGEST_BACKUP, self._examine)
        elif intent == "reset":
            self._question = "stats.ask-reset"
        elif intent == "yes" and question == "stats.ask-reset":
            with self.session.save as profile:
                profile["stats"] = new_stats()
            self._message = "stats.was-reset"
        elif intent == "yes" and self._incoming:
            self._restore(self._incoming)

    def _stats(self) -> "Stats":
        self.session.save.refresh()
        return self.session.save.profile["stats"]

    def _examine(self, upload: "Upload | None") -> None:
        if not upload or upload.size > LARGEST_BACKUP:
            self._message = "backup.large" if upload else "file.unreadable"
            return
        try:
            self._incoming = read_profile(upload.decode("utf-8"))
        except Unreadable as error:
            self._message = "backup." + error.args[0]
            return
        if _played(self._stats()):
            self._question = "backup.ask"
        else:
            self._restore(self._incoming)

    def _restore(self, profile: "Profile") -> None:
        self.session.save.replace(profile)
        self.session.refresh()
        self.session.choose_language(profile["settings"]["language"])
        self._message = "backup.restored"


def _played(stats: "Stats") -> int:
    return sum(stats["wins"]) + stats["losses"]
