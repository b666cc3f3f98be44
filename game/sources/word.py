"""Random words: from the built-in dictionary, the online services, or the language's own pack."""

from game.deck import not_recent, remember
from game.library import Unavailable
from game.round import Entry, Round
from game.sources.base import BaseSource

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import Result
    from game.session import Session
    from game.sources.online import Online

SHORTEST_WORD = 6
DICTIONARY_LANGUAGE = "en"
DICTIONARY_PARTS = 64
PARTS_OF_SPEECH = ("noun", "verb", "adjective")


class Source(BaseSource):
    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._deck = "word:" + session.language
        self._words: list[Entry] = []
        self._part = ""
        self._online: Online | None = None

    def deal(self) -> Entry:
        session = self.session
        session.save.refresh()
        history = session.save.profile["seen"].get(self._deck, "")
        if session.language == DICTIONARY_LANGUAGE:
            entry = self._from_services(history) or self._pick(self._from_dictionary(history))
        else:
            entry = self._pick(self._from_pack(history))
        if self._online:
            self._online.dealt()
        with session.save as profile:
            profile["seen"][self._deck] = remember(history, entry.answer)
        return entry

    def heading(self, entry: Entry) -> str:
        is_online = self._online and entry is self._online.entry
        return self.session.say("heading.online" if is_online else "heading.word")

    def complete(self, result: "Result", current: Round) -> None:
        entry, say = current.entry, self.session.say
        if self._online and entry is self._online.entry:
            self._online.complete(result)
        elif entry.topic in PARTS_OF_SPEECH:
            result["definition"] = say("speech." + entry.topic) + ": " + entry.clue

    def _pick(self, entries: list[Entry]) -> Entry:
        return entries[int(self.session.host.roll() * len(entries))]

    def _from_services(self, history: str) -> Entry | None:
        session = self.session
        if not session.is_online:
            return None
        if not self._online:
            self._online = session.library.modules("game.sources.online")[0].Online(session)
        return self._online.next_entry(history)

    def _from_dictionary(self, history: str) -> list[Entry]:
        """Each part is a spread of the whole dictionary, so one serves until it is used up."""
        session = self.session
        while True:
            if not self._part:
                number = int(session.host.roll() * DICTIONARY_PARTS)
                self._part = f"assets/dictionary/{number}.txt"
            try:
                words = session.library.load(self._part, _read_part)
            except Unavailable:
                self._part = ""
                raise
            fresh = not_recent(words, history, session.previous)
            if fresh:
                return fresh
            session.library.forget(self._part)
            self._part = ""

    def _from_pack(self, history: str) -> list[Entry]:
        if not self._words:
            self._words = [entry for entry in self.questions() if _is_long_word(entry.answer)]
        return not_recent(self._words, history, self.session.previous) or self._words


def _is_long_word(answer: str) -> bool:
    return len(answer) >= SHORTEST_WORD and " " not in answer and "-" not in answer


def _read_part(text: str) -> list[Entry]:
    rows = [line.split("\t") for line in text.splitlines()]
    return [Entry(word, definition, part_of_speech) for word, part_of_speech, definition in rows]
