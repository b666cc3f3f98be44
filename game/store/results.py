"""Finished rounds, each counted once however many tabs are writing.

Tabs cannot lock storage, so one may overwrite the totals that another has just written. Hence a
result is first noted under a key of its own, and each set of totals names the results that it
includes. Whoever sees a result that is not named adds it. A note goes once every tab has seen it.
"""

from game.profile import record
from game.round import MAX_MISSES
from game.store.records import Records
from game.store.save import NAME, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.data import Finished

NOTE = "round"
TALLIES = "tallies"
TALLY_SHAPE = {"modes": {str: {str: int}}, "counted": str}

_NOTE_SHAPE = {"mode": str, "misses": tuple(range(MAX_MISSES + 1)), "pars": [int], "at": int}
_NOTE_SECONDS = 15
_MOST_NOTES = 30  # only a script finishes more rounds than this in that time


class Results:
    def __init__(self, records: Records, save: Save) -> None:
        self._records = records
        self._save = save

    def count(self, finished: "Finished", mode: str, now: float) -> None:
        name = finished["id"]
        if self._records.text(f"{NOTE}:{name}") is None:
            pars = [finished["par"]] if finished["par"] >= 0 else []
            note = {"mode": mode, "misses": finished["misses"], "pars": pars, "at": int(now)}
            self._records.write(f"{NOTE}:{name}", note)
            self.settle(now, name)

    def settle(self, now: float, *known: str) -> None:
        """Bring both sets of totals up to the notes."""
        names = set(self._records.members(NOTE)) | set(known)
        if names:
            self._add(names, now)
        if self._save.name == NAME:  # else the tallies go with a newer version's totals
            self._follow_older_reset()

    def _add(self, names: set[str], now: float) -> None:
        with self._save as profile:
            # The profile's shape is frozen, but `seen` takes any key.
            counted = [name for name in profile["seen"].get("counted", "").split() if name in names]
            for name, note in self._uncounted(names, counted):
                outcome = "lost" if note["misses"] == MAX_MISSES else "won"
                record(profile["stats"], outcome, note["misses"])
                counted.append(name)
            profile["seen"]["counted"] = " ".join(counted)
        with self._records.edit(TALLIES, TALLY_SHAPE) as tallies:
            for _, note in self._uncounted(names, tallies["counted"].split()):
                _tally(tallies["modes"].setdefault(note["mode"], {}), note)
            tallies["counted"] = " ".join(sorted(names))
        if self._save.name not in self._records.unsaved:
            self._drop_old_notes(counted, now)

    def _follow_older_reset(self) -> None:
        """A Reset or an import in a tab of the first release shrinks only the totals."""
        tallies, stats = self._records.read(TALLIES, TALLY_SHAPE), self._save.profile["stats"]
        for misses, total in enumerate(stats["wins"] + [stats["losses"]]):
            if sum([each.get(str(misses), 0) for each in tallies["modes"].values()]) > total:
                self._records.write(TALLIES, dict(tallies, modes={}))

    def _uncounted(self, names: set[str], counted: list[str]) -> "list[tuple[str, Any]]":
        notes = [(name, self._note(name)) for name in names - set(counted)]
        notes = [pair for pair in notes if pair[1]["mode"]]  # not one that has just been dropped
        return sorted(notes, key=lambda pair: (pair[1]["at"], pair[0]))

    def _note(self, name: str) -> "Any":
        return self._records.read(f"{NOTE}:{name}", _NOTE_SHAPE)

    def _drop_old_notes(self, oldest_first: list[str], now: float) -> None:
        for place, name in enumerate(oldest_first):
            is_among_last = len(oldest_first) - place <= _MOST_NOTES
            if is_among_last and abs(now - self._note(name)["at"]) < _NOTE_SECONDS:
                return
            self._records.remove(f"{NOTE}:{name}")


def _tally(counts: dict[str, int], note: "Any") -> None:
    """Rounds by their misses, and for those that have a par, the sums of both."""
    additions = [(str(note["misses"]), 1)]
    for par in note["pars"]:
        additions += [("rated", 1), ("misses", note["misses"]), ("par", par)]
    for name, amount in additions:
        counts[name] = counts.get(name, 0) + amount
