"""How each daily puzzle ended. The streak is derived from that, so no order of play spoils it.

A *puzzle* is `LANGUAGE:DAY`. The profile has the last run of days won, which is all that a tab of
the first release knows. That run is taken in, with "" for the language, and is kept true.
"""

from game.days import daily_streak, streak
from game.store.records import Records
from game.store.results import TALLIES, TALLY_SHAPE
from game.store.save import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.store.records import Record

RECORD = "days"

_SHAPE = {"outcomes": {str: str}, "archive": {str: str}}
_LONGEST_STREAK = 20_000


class Calendar:
    def __init__(self, records: Records, save: Save) -> None:
        self._records = records
        self._save = save

    def marks(self) -> dict[int, str]:
        """For each day played, the best of its languages: "won", "late" (archive) or "lost"."""
        record = self._read()
        marks = dict.fromkeys(_days(record["archive"], "lost"), "lost")
        marks.update(dict.fromkeys(_days(record["outcomes"], "lost"), "lost"))
        marks.update(dict.fromkeys(_days(record["archive"], "won"), "late"))
        marks.update(dict.fromkeys(_days(record["outcomes"], "won"), "won"))
        return marks

    def streak(self, today: int) -> int:
        return self._streak(self._read()["outcomes"], today)

    def has(self, puzzle: str) -> bool:
        """Whether it has been counted."""
        record, day = self._read(), day_of(puzzle)
        finished = dict(record["archive"], **record["outcomes"])
        if puzzle in finished or f":{day}" not in finished:
            return puzzle in finished
        # An older tab won that day: with this puzzle, unless there are guesses at another.
        return all(each == puzzle for each in self._save.profile["daily"] if day_of(each) == day)

    def mark(self, puzzle: str, outcome: str, today: int, is_late: bool = False) -> None:
        """The first outcome stands."""
        record = self._read()
        if puzzle not in record["outcomes"] and puzzle not in record["archive"]:
            record["archive" if is_late else "outcomes"][puzzle] = outcome
        self._write(record, today)

    def reconcile(self, today: int) -> None:
        """Keep what an older tab has won before it forgets, and put its streak right."""
        record = self._read()
        if record["outcomes"] or record["archive"]:
            self._write(record, today)

    def _read(self) -> "Record":
        record = self._records.read(RECORD, _SHAPE)
        stats, won = self._save.profile["stats"], _days(record["outcomes"], "won")
        last = stats["daily_won_on"]
        if won and not last and not self._has_tallied_a_daily():
            # An older tab's Reset: the days stay on the calendar, but make no streak.
            record["archive"].update(record["outcomes"])
            record["outcomes"] = {}
        length = min(stats["daily_streak"] or 1, _LONGEST_STREAK)
        for day in range(last, max(last - length, 0), -1):
            if day not in won:
                record["outcomes"][f":{day}"] = "won"
        return record

    def _has_tallied_a_daily(self) -> bool:
        return "daily" in self._records.read(TALLIES, TALLY_SHAPE)["modes"]

    def _write(self, record: "Record", today: int) -> None:
        outcomes = record["outcomes"]
        # Tomorrow may have been won further east. Any later day is a wrong clock's.
        last = max([0] + [day for day in _days(outcomes, "won") if day <= today + 1])
        with self._save as profile:
            stats, length = profile["stats"], self._streak(outcomes, max(today, last))
            if last and (stats["daily_won_on"], daily_streak(stats, today)) != (last, length):
                stats["daily_won_on"], stats["daily_streak"] = last, length
        self._records.write(RECORD, record)

    def _streak(self, outcomes: dict[str, str], today: int) -> int:
        stats, lost = self._save.profile["stats"], _days(outcomes, "lost")
        if not stats["daily_streak"]:  # the only sign of an older tab's loss
            lost.add(stats["daily_won_on"] + 1)
        return streak(_days(outcomes, "won"), lost, today)


def day_of(puzzle: str) -> int:
    digits = puzzle.rpartition(":")[2]
    return int(digits) if digits.isdigit() else 0


def _days(outcomes: dict[str, str], outcome: str) -> set[int]:
    return {day_of(puzzle) for puzzle, ended in outcomes.items() if ended == outcome}
