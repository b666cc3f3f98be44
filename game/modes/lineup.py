"""A class's set-up: the teams, the words and the timer. It is remembered for next time.

A *source* is "link", "list:ID" for a list on the shelf, or "PACK:TOPIC" for built-in words.
"""

from game.lists.limits import Refused
from game.lists.link import SharedList
from game.lists.reader import Reading
from game.modes.context import Context
from game.modes.saved_words import saved
from game.round import Entry
from game.store.cards import Card, Cards
from game.store.roster import Roster
from game.store.settings import SETTINGS
from game.store.shelf import Shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.data import Field
    from game.data.match import Seating

    Words = tuple[list[Entry], str, dict[str, object]]  # its language, and what the game keeps

MOST_WORDS = 100
PICTURES = "pictures"

_RECORD = "class"
_LINK, _LIST, _QUIZ = "link", "list:", "questions:"

# The first of each is the default.
_CHOICES = {
    "teams": ("2", "1", "3", "4", "5", "6"),
    "length": ("10", "5", "20"),
    "seconds": ("0", "10", "20", "30", "60"),
    "level": SETTINGS["level"].values,
}


class Lineup:
    def __init__(self, context: Context, roster: Roster, link: SharedList | None) -> None:
        self._context, self._roster, self._link = context, roster, link
        self._for_this_visit = {"source": _LINK} if link else {}
        if "level" in context.settings.for_this_visit:
            self._for_this_visit["level"] = context.settings["level"]
        self._is_covered = False
        self.refresh()

    def refresh(self) -> None:
        self._saved = self._context.records.read(_RECORD, {})
        self._lists: list[tuple[str, str, Callable[[], Words]]] | None = None

    def follow_panel(self, is_open: bool) -> None:
        """The editor may have changed the shelf. A list that it has added is the one to play."""
        if is_open and not self._is_covered:
            self._known = [source for source, _, _ in self._own_lists()]
        elif self._is_covered and not is_open:
            self.refresh()
            added = [source for source, _, _ in self._own_lists() if source not in self._known]
            if added:
                self._for_this_visit["source"] = added[0]
        self._is_covered = is_open

    def __getitem__(self, name: str) -> str:
        value = self._for_this_visit.get(name, self._saved.get(name))
        values = _CHOICES.get(name) or [_QUIZ] + [source for source, _ in self._sources()]
        return str(value if value in values else values[0])

    def choose(self, name: str, value: str) -> None:
        self._for_this_visit[name] = value
        if value != _LINK:
            with self._context.records.edit(_RECORD, {}) as record:
                record[name] = value

    def seating(self) -> "Seating":
        colours = self._roster.colours[: int(self["teams"])]
        return self._roster.seating([self._context.say("team." + each) for each in colours])

    def field(self, name: str) -> "Field":
        say = self._context.say
        if name == "source":
            options = self._sources()
        elif name == "level":
            options = [(level, say("level." + level)) for level in _CHOICES[name]]
        else:
            numbers = sorted(int(each) for each in _CHOICES[name])
            options = [(str(each), str(each) if each else say("class.off")) for each in numbers]
        return say("class." + name), ("pick-" + name, self[name], options), ""

    @property
    def is_built_in(self) -> bool:
        return self["source"] != _LINK and not self["source"].startswith(_LIST)

    def game(self) -> "dict[str, Any]":
        """What a game with this set-up starts from. Raises `Refused` if it has no words."""
        teams = [{"name": name, "colour": colour} for name, colour in self.seating()["teams"]]
        game = {"teams": teams, "seconds": int(self["seconds"]), "source": self["source"]}
        if self.is_built_in:
            return dict(game, level=self["level"], length=int(self["length"]))
        (read,) = [read for source, _, read in self._own_lists() if source == self["source"]]
        entries, language, options = read()
        if not entries:
            raise Refused("class.empty")
        order = sorted([(self._context.host.roll(), index) for index in range(len(entries))])
        words = [saved(entries[index], language) for _, index in order[:MOST_WORDS]]
        return dict(game, words=words, length=len(words), **options)

    def _sources(self) -> list[tuple[str, str]]:
        say = self._context.say
        topics = {shard.topic for shard in self._context.language.pack("questions").shards}
        named = sorted([(say("category." + topic), _QUIZ + topic) for topic in topics])
        sources = [(source, label) for source, label, _ in self._own_lists()]
        sources += [(PICTURES + ":", say("mode.pictures")), (_QUIZ, say("category.all"))]
        return sources + [(source, label) for label, source in named]

    def _own_lists(self) -> "list[tuple[str, str, Callable[[], Words]]]":
        if self._lists is None:
            say, link = self._context.say, self._link
            self._lists = [
                (_LIST + list_id, say("class.list", title=title), read)
                for list_id, title, read in _shelved(self._context)
            ]
            if link:
                label = say("class.list", title=link.title) if link.title else say("class.link")
                self._lists.insert(0, (_LINK, label, lambda: _words_of(link)))
        return self._lists


def pack_and_topic(source: str) -> tuple[str, str]:
    pack, _, topic = source.partition(":")
    return (pack if pack == PICTURES else "questions"), topic


def _words_of(link: SharedList) -> "Words":
    options = {"title": link.title, "figure": link.figure, "is_spoken": link.is_spelling_test}
    return link.entries, link.language, options


def _shelved(context: Context) -> "list[tuple[str, str, Callable[[], Words]]]":
    """Each list on the shelf, own or received: its id, its name, and a way to read it."""
    shelf = Shelf(context.records, context.new_id)

    def reader(card: Card) -> "Callable[[], Words]":
        def read() -> "Words":
            if card.link:
                return _words_of(SharedList(card.link, context.host))
            words, reading = shelf.get(card.id), Reading(context.host, context.host.files)
            list(reading.read(words.text, words.options["swap"], words.options["choices"]))
            options = {"title": words.options["title"], "is_spoken": words.options["spelling"]}
            return reading.entries, reading.language, dict(options, figure=words.options["figure"])

        return read

    found = Cards(context.records).all(shelf)
    return [
        (card.id, card.title or context.say("class.link"), reader(card))
        for card in found
        if card.title or card.link
    ]
