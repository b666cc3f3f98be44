"""The words behind a list's checksum: as kept with its results, or else from the shelf."""

from game.lists.limits import Refused
from game.lists.link import SharedList
from game.modes.context import Context
from game.store.cards import Cards
from game.store.handins import HandIns
from game.store.shelf import Shelf


class KnownLists:
    def __init__(self, context: Context, store: HandIns) -> None:
        self._context, self._store = context, store
        self._opened: dict[str, SharedList] = {}

    def learn(self, link: str) -> SharedList:
        """Keep the list of this link. Raises `Refused`."""
        if link not in self._opened:
            self._opened[link] = SharedList(link, self._context.host)
        self._store.keep_words(self._opened[link].id, link)
        return self._opened[link]

    def find(self, list_id: str) -> SharedList | None:
        for source in (self._store.words, self._on_the_shelf):
            try:
                return self.learn(source(list_id))
            except Refused:
                pass
        return None

    def _on_the_shelf(self, list_id: str) -> str:
        records = self._context.records
        found = Cards(records).all(Shelf(records, self._context.new_id))
        return "".join([card.link for card in found if card.checksum == list_id][:1])
