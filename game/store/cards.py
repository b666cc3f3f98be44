"""Every list on the shelf as a *card*: its name, its size and its link, with nothing to re-read.

An own list's card is a cache, which names the text that it was made from. A list that came as a
link has nothing but its card.
"""

from game.content.library import digest
from game.store.records import Records, filled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.lists.link import SharedList
    from game.store.shelf import Shelf, WordList

OWN, RECEIVED = "card", "received"
MOST_RECEIVED = 20

_SHAPE = {"title": str, "count": int, "link": str, "of": str, "at": int}
_NAMED_BY = 40  # characters of a list that has not been read


class Card:
    """`link` is the value of `#list=`. It is "" if there are no words, or while `is_stale`."""

    def __init__(self, card_id: str, is_own: bool, text: str | None) -> None:
        record, _ = filled(text or "{}", _SHAPE)
        self.id, self.is_own = card_id, is_own
        self.title: str = record["title"]
        self.count: int = record["count"]
        self.link: str = record["link"]
        self.made_of: str = record["of"]
        self.at: int = record["at"]
        self.is_stale = False  # `game.modes.linking` brings it up to date

    @property
    def checksum(self) -> str:
        """The name under which a player's place in it is kept."""
        return self.link.rpartition(".")[2]


class Cards:
    def __init__(self, records: Records) -> None:
        self._records = records

    def all(self, shelf: "Shelf") -> list[Card]:
        """Own lists and then those received, the latest first in each."""
        own = [self.of(words) for words in shelf.lists()]
        return own + self.received()

    def of(self, words: "WordList") -> Card:
        card = self._read(OWN, words.id)
        if card.made_of != digest(words.stored or ""):
            card = Card(words.id, True, None)
            card.title = words.options["title"] or " ".join(words.text[:_NAMED_BY].split())
            card.is_stale = True
        card.at = words.options["at"]
        return card

    def received(self) -> list[Card]:
        found = [self._read(RECEIVED, each) for each in self._records.members(RECEIVED)]
        return sorted([each for each in found if each.link], key=lambda each: (-each.at, each.id))

    def keep(self, words: "WordList", title: str, count: int, link: str) -> None:
        card = {"title": title, "count": count, "link": link, "of": digest(words.stored or "")}
        self._records.write(f"{OWN}:{words.id}", dict(card, version=1))

    def receive(self, link: str, shared: "SharedList", now: float) -> None:
        """A link is being played. Unless it is an own list's, it goes on top of those received."""
        own = (self._records.text(f"{OWN}:{each}") or "" for each in self._records.members(OWN))
        if any(f'.{shared.id}"' in text for text in own):
            return
        others = [each for each in self.received() if each.id != shared.id]
        for card in others[MOST_RECEIVED - 1 :]:
            self.remove(card)
        card = Card(shared.id, False, None)
        card.title, card.count, card.link = shared.title, len(shared.entries), link
        card.at = max(int(now), others[0].at + 1 if others else 0)
        self.put_back(card)

    def remove(self, card: Card) -> None:
        self._records.remove(f"{OWN if card.is_own else RECEIVED}:{card.id}")

    def put_back(self, card: Card) -> None:
        """For one that was received."""
        record = {"title": card.title, "count": card.count, "link": card.link, "at": card.at}
        self._records.write(f"{RECEIVED}:{card.id}", dict(record, version=1))

    def _read(self, family: str, card_id: str) -> Card:
        return Card(card_id, family == OWN, self._records.text(f"{family}:{card_id}"))
