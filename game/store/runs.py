"""Runs that were begun, and the personal best.

The player's own run in each language and each friend's run have a record apiece, so that opening
one never touches another.
"""

from game.content.library import digest
from game.store.records import Records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.store.records import Record

OWN, CHALLENGE, BEST = "run", "run-link", "run-best"
CHALLENGES_REMEMBERED, ENDINGS_REMEMBERED = 10, 100

_SHAPE = {"id": str, "words": str, "moves": [[str]], "is_best": bool, "at": int}
_BEST_SHAPE = {"points": int, "ended": [str]}


class SavedRun:
    """`family` is `OWN`, with a language as its `key`, or `CHALLENGE`, with a link's checksum."""

    def __init__(self, records: Records, family: str, key: str) -> None:
        self._records = records
        self._name = f"{family}:{key}"

    def read(self) -> "Record":
        """Its `id` is "" if none was begun."""
        return self._records.read(self._name, _SHAPE)

    def write(self, **fields: object) -> None:
        with self._records.edit(self._name, _SHAPE) as record:
            record.update(fields)

    def begin(self, run_id: str, words: str) -> None:
        at = self._make_room() if self._name.startswith(CHALLENGE) else 0
        self.write(id=run_id, words=words, moves=[[]], is_best=False, at=at)

    def put_aside(self) -> None:
        self._records.keep_aside(self._name, self._records.text(self._name) or "")
        self.write(id="")

    def _make_room(self) -> int:
        """Forget the oldest challenges. The next number in an order that no clock can upset."""
        names = [f"{CHALLENGE}:{key}" for key in self._records.members(CHALLENGE)]
        others = sorted([(self._records.read(name, _SHAPE)["at"], name) for name in names])
        for _, name in others[: 1 - CHALLENGES_REMEMBERED]:
            self._records.remove(name)
        return int(others[-1][0]) + 1 if others else 1


def personal_best(records: Records) -> int:
    return int(records.read(BEST, _BEST_SHAPE)["points"])


def offer_as_best(records: Records, points: int, words: str) -> bool:
    """Whether it is a new best. A second go at the same words never is."""
    with records.edit(BEST, _BEST_SHAPE) as best:
        if digest(words) in best["ended"]:
            return False
        best["ended"] = (best["ended"] + [digest(words)])[-ENDINGS_REMEMBERED:]
        before, best["points"] = best["points"], max(points, best["points"])
    return bool(points > before)
