"""How each daily puzzle ended. The streak is derived from it, so no order of play spoils it."""

from game.days import streak
from game.store.records import Records
from game.store.save import Save

RECORD = "days"

_SHAPE = {"outcomes": {str: str}}
_PROFILE_DAYS = 3  # as far as the first release looks back
_LONGEST_STREAK = 20_000


class Calendar:
    """A puzzle is `LANGUAGE:DAY`. The language is "" for a day known only from the profile."""

    def __init__(self, records: Records, save: Save) -> None:
        self._records = records
        self._save = save

    def outcomes(self) -> dict[str, str]:
        """With the last run of days in the profile, which an older tab may have won."""
        outcomes: dict[str, str] = self._records.read(RECORD, _SHAPE)["outcomes"]
        stats, won = self._save.profile["stats"], _days(outcomes, "won")
        last, length = stats["daily_won_on"], min(stats["daily_streak"] or 1, _LONGEST_STREAK)
        for day in range(last, max(last - length, 0), -1):
            if day not in won:
                outcomes[f":{day}"] = "won"
        return outcomes

    def streak(self, today: int) -> int:
        outcomes = self.outcomes()
        return streak(_days(outcomes, "won"), _days(outcomes, "lost"), today)

    def mark(self, puzzle: str, outcome: str, guesses: str, today: int) -> None:
        outcomes = self.outcomes()
        outcomes[puzzle] = outcome
        with self._records.edit(RECORD, _SHAPE) as record:
            record["outcomes"] = outcomes
        # Tell an older tab too, so that it neither counts this puzzle again nor breaks the streak.
        won = _days(outcomes, "won")
        with self._save as profile:
            rounds = dict(profile["daily"], **{puzzle: guesses})
            profile["daily"] = {
                key: rounds[key] for key in rounds if day_of(key) >= today - _PROFILE_DAYS
            }
            profile["stats"]["daily_streak"] = streak(won, _days(outcomes, "lost"), today)
            profile["stats"]["daily_won_on"] = max([0] + [day for day in won if day <= today])


def day_of(puzzle: str) -> int:
    digits = puzzle.rpartition(":")[2]
    return int(digits) if digits.isdigit() else 0


def _days(outcomes: dict[str, str], outcome: str) -> set[int]:
    return {day_of(puzzle) for puzzle, ended in outcomes.items() if ended == outcome}
