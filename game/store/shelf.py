"""The player's own lists. Each is one line of JSON options, then its text exactly as typed.

Nothing here overwrites text that its writer has not seen: that would destroy another tab's work.
"""

import json

from game.content.library import digest
from game.store.records import Records, filled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

FAMILY = "list"
DRAFT = "draft"  # the first release's one list, in the same format
MOST_LISTS = 100  # it stops new, empty lists and duplicates, never the saving of text

_OPTIONS = {
    "title": str,
    "figure": str,
    "swap": bool,
    "choices": dict,  # as in `game.lists.choices`
    "spelling": bool,
    "origin": str,  # names the file or link that it was opened from, until it is changed
    "at": int,
}
_RECORD = "shelf"
_SHAPE = {"open": str, "adopted": [str]}


class WordList:
    def __init__(self, list_id: str, stored: str | None = None) -> None:
        self.id = list_id
        self.stored = stored  # as this tab last read or wrote it
        first_line, _, text = (stored or "{}").partition("\n")
        self.options: dict[str, Any]
        self.options, is_sound = filled(first_line, _OPTIONS)
        self.text = text if is_sound else stored or ""  # so that none of it is lost

    @property
    def is_blank(self) -> bool:
        return not (self.text.strip() or self.options["title"])


class Shelf:
    def __init__(self, records: Records, new_id: "Callable[[], str]") -> None:
        self._records = records
        self._new_id = new_id
        self._adopt_draft()

    def lists(self) -> list[WordList]:
        """The last one changed comes first."""
        found = [self.get(list_id) for list_id in self._records.members(FAMILY)]
        found = [each for each in found if not each.is_blank]
        return sorted(found, key=lambda each: (-each.options["at"], each.id))

    def get(self, list_id: str) -> WordList:
        return WordList(list_id, self._records.text(f"{FAMILY}:{list_id}"))

    def new(self) -> WordList:
        """It reaches the shelf when it is first saved."""
        return WordList(self._new_id())

    def last_open(self) -> WordList:
        list_id = self._records.read(_RECORD, _SHAPE)["open"]
        return self.get(list_id) if list_id else self.new()

    def mark_open(self, words: WordList) -> None:
        with self._records.edit(_RECORD, _SHAPE) as shelf:
            shelf["open"] = words.id

    def save(self, words: WordList, now: float) -> bool:
        """If another tab has changed it meanwhile, this becomes a list of its own."""
        if self.get(words.id).stored != words.stored:
            words.id = self._new_id()
        words.options["at"] = int(now)
        words.stored = json.dumps(words.options) + "\n" + words.text
        self.mark_open(words)
        return self._records.put(f"{FAMILY}:{words.id}", words.stored)

    def is_kept(self, list_id: str) -> bool:
        """False while storage has no room for it, so that it lasts only for this visit."""
        return f"{FAMILY}:{list_id}" not in self._records.unsaved

    def duplicate(self, words: WordList, title: str) -> WordList:
        """It stands beside its original."""
        twin = self.new()
        twin.text = words.text
        twin.options.update(words.options)
        twin.options.update({"title": title, "origin": ""})
        self.save(twin, words.options["at"])
        return twin

    def delete(self, list_id: str) -> WordList:
        """What `put_back` needs. The room goes to any list that had none."""
        words = self.get(list_id)
        self._records.remove(f"{FAMILY}:{list_id}")
        for name, text in list(self._records.unsaved.items()):
            if name.startswith(FAMILY + ":"):
                self._records.put(name, text)
        return words

    def put_back(self, words: WordList) -> None:
        if self.get(words.id).stored not in (None, words.stored):
            words.id = self._new_id()
        self._records.put(f"{FAMILY}:{words.id}", words.stored or "")

    def _adopt_draft(self) -> None:
        """The draft stays where it is, for an older tab. Each state of it is taken once."""
        draft = self._records.text(DRAFT)
        if not draft or not WordList("", draft).text.strip():
            return
        list_id = digest(draft)
        if list_id in self._records.read(_RECORD, _SHAPE)["adopted"]:
            return
        name = f"{FAMILY}:{list_id}"  # it may be there, and edited, from before an import
        is_saved = self._records.put(name, self._records.text(name) or draft)
        with self._records.edit(_RECORD, _SHAPE) as shelf:
            shelf["open"] = list_id
            shelf["adopted"] += [list_id] * is_saved
