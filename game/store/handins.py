"""The result links that a teacher has collected, by the checksum of their list's link.

Each is a record of its own that is never changed, so tabs cannot overwrite one another's.
"""

from game.store.records import Records

FAMILY, WORDS = "result", "result-list"

_SHAPE = {"link": str, "at": int}
_RECORD, _OPEN = "results", {"open": str}


class HandIns:
    def __init__(self, records: Records) -> None:
        self._records = records

    def by_list(self) -> dict[str, list[str]]:
        """For each list, the keys of its results."""
        found: dict[str, list[str]] = {}
        for key in sorted(self._records.members(FAMILY)):
            found.setdefault(key.partition("-")[0], []).append(key)
        return found

    def read(self, key: str) -> tuple[str, int]:
        """Its link's value, and when it came."""
        record = self._records.read(f"{FAMILY}:{key}", _SHAPE)
        return record["link"], record["at"]

    def has(self, key: str) -> bool:
        return self._records.text(f"{FAMILY}:{key}") is not None

    def add(self, key: str, link: str, at: int) -> None:
        self._records.write(f"{FAMILY}:{key}", {"link": link, "at": at})

    def remove(self, key: str) -> None:
        self._records.remove(f"{FAMILY}:{key}")

    @property
    def has_unsaved(self) -> bool:
        return any(name.startswith(FAMILY + ":") for name in self._records.unsaved)

    def words(self, list_id: str) -> str:
        """The list's link as it was sent out, which outlives any edit on the shelf."""
        return str(self._records.read(f"{WORDS}:{list_id}", _SHAPE)["link"])

    def keep_words(self, list_id: str, link: str) -> None:
        self._records.write(f"{WORDS}:{list_id}", {"link": link})

    def forget_words(self, list_id: str) -> None:
        self._records.remove(f"{WORDS}:{list_id}")

    def last_open(self) -> str:
        return str(self._records.read(_RECORD, _OPEN)["open"])

    def mark_open(self, list_id: str) -> None:
        self._records.write(_RECORD, {"open": list_id})


def key_of(link: str) -> str:
    """Its list, its run and its checksum."""
    parts = link.split(".")
    return "-".join((parts[1], parts[2], parts[-1]))
