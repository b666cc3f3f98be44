"""Statistics, and the backup file. Whatever would erase results asks first."""

from game.days import day_number
from game.panels.base import BasePanel
from game.profile import Unreadable, new_stats
from game.store import backup, calendar, results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import Events, Stats, StatsPanel
    from game.ports import Upload

_ASK_RESET, _ASK_IMPORT = "stats.ask-reset", "backup.ask"


class Panel(BasePanel):
    _message = ""  # a string's key: news, or one of the two questions
    _incoming: "dict[str, str] | None" = None

    def describe(self) -> "StatsPanel":
        context = self.context
        stats, text = context.save.profile["stats"], self._message and context.say(self._message)
        is_asking = self._message in (_ASK_RESET, _ASK_IMPORT)
        days = calendar.Calendar(context.records, context.save)
        return {
            "figures": [
                ("played", _played(stats)),
                ("won", sum(stats["wins"])),
                ("streak", stats["streak"]),
                ("best", stats["best_streak"]),
                ("daily", days.streak(day_number(context.host.today()))),
            ],
            "wins": list(stats["wins"]),
            "message": "" if is_asking else text,
            "is_good": self._message in ("stats.was-reset", "backup.restored"),
            "question": text if is_asking else "",
        }

    def on_export(self, _: object) -> None:
        context = self.context
        context.refresh()
        text = backup.export(context.records, context.save.profile)
        context.host.files.offer("hangman-backup.json", text)
        self._message = ""

    def on_import(self, file: object) -> None:
        self._message = ""
        self.context.host.files.read(file, backup.LARGEST, self._examine)

    def on_reset(self, _: object) -> None:
        self._message = _ASK_RESET

    def on_no(self, _: object) -> None:
        self._message = ""

    def on_yes(self, _: object) -> "Events":
        if self._message == _ASK_RESET:
            self._reset()
        return self._restore() if self._message == _ASK_IMPORT else []

    def _reset(self) -> None:
        context = self.context
        context.refresh()
        with context.save as profile:
            profile["stats"] = new_stats()
        with context.records.edit(results.TALLIES, results.TALLY_SHAPE) as tallies:
            tallies["modes"] = {}
        context.records.remove(calendar.RECORD)
        self._message = "stats.was-reset"

    def _examine(self, upload: "Upload | None") -> None:
        if not upload or upload.size > backup.LARGEST:
            self._message = "backup.large" if upload else "file.unreadable"
            return
        try:
            self._incoming = backup.read_backup(upload.decode("utf-8"))
        except Unreadable as error:
            self._message = "backup." + error.args[0]
            return
        if _played(self.context.save.profile["stats"]):
            self._message = _ASK_IMPORT
        else:
            self.context.report(self._restore())

    def _restore(self) -> "Events":
        context = self.context
        is_done = self._incoming and backup.restore(
            context.records, self._incoming, context.save.name
        )
        self._message = "backup.restored" if is_done else "backup.full"
        return [("restored", None)] if is_done else []


def _played(stats: "Stats") -> int:
    return sum(stats["wins"]) + stats["losses"]
