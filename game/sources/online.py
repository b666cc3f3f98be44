"""Words and definitions from two outside services. Nothing that they send is trusted.

The batch and the time it was asked for are saved, so that reloads and other tabs share one
rate limit.
"""

import json

from game.blocklist import BlockList
from game.deck import not_recent
from game.library import NotYet
from game.round import Entry
from game.sources.word import SHORTEST_WORD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.data import Result
    from game.session import Session

BATCH = 50
WORDS_URL = f"https://random-word-api.herokuapp.com/word?number={BATCH}"
DEFINITION_URL = "https://api.dictionaryapi.dev/api/v2/entries/en/"

_PATIENCE_SECONDS = 3
_SECONDS_BETWEEN_BATCHES = 7  # the service allows one request in 5 s; ours is cut to whole seconds
_LONGEST_WORD = 20
_LONGEST_DEFINITION = 400


class Online:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._is_asking = False
        self._has_asked = False
        self.entry: Entry | None = None
        self._definition: str | None = None
        self._credits: list[tuple[str, str]] = []

    def next_entry(self, history: str) -> Entry | None:
        """A word from the batch, or None, with a notice, when a built-in one must stand in."""
        session = self._session
        block_list = session.library.load("assets/dictionary/blocked.txt", BlockList)
        with session.save as profile:
            online = profile["online"]
            batch = [Entry(word) for word in online["words"] if _is_playable(word)]
            fresh = not_recent(batch, history, session.previous)
            online["words"] = [entry.answer for entry in fresh[1:]]
            now = int(session.host.now())
            has_rested = abs(now - online["asked_at"]) >= _SECONDS_BETWEEN_BATCHES
            if not fresh and has_rested and not self._has_asked:
                online["asked_at"] = now
                self._ask_for_batch(block_list)
        if fresh:
            self._look_up(fresh[0])
            return fresh[0]
        if self._is_asking:
            raise NotYet
        session.warn("notice.online")
        return None

    def dealt(self) -> None:
        """A round has begun, so the next may ask again. One round never waits twice."""
        self._has_asked = False

    def complete(self, result: "Result") -> None:
        say = self._session.say
        if self._definition is None:
            result["definition"] = say("definition.waiting")
        else:
            result["definition"] = self._definition or say("definition.missing")
            result["credits"] = self._credits

    def _ask_for_batch(self, block_list: BlockList) -> None:
        def arrive(text: str | None) -> None:
            self._is_asking = False
            words = [word for word in _read_words(text) if not block_list.blocks(word)]
            with self._session.save as profile:
                profile["online"]["words"] = words
            self._session.catch_up()

        self._is_asking = self._has_asked = True
        self._session.host.download(WORDS_URL, _PATIENCE_SECONDS, arrive)

    def _look_up(self, entry: Entry) -> None:
        def arrive(text: str | None) -> None:
            if entry is self.entry:
                self._definition, self._credits = _read_definition(text)

        self.entry, self._definition = entry, None
        self._session.host.download(DEFINITION_URL + entry.answer, _PATIENCE_SECONDS, arrive)


def _is_playable(word: object) -> bool:
    return (
        isinstance(word, str)
        and SHORTEST_WORD <= len(word) <= _LONGEST_WORD
        and all("a" <= letter <= "z" for letter in word)
    )


def _parse(text: str | None) -> "Any":
    try:
        return json.loads(text or "")
    except (ValueError, RuntimeError):
        return None


def _dig(data: "Any", *path: str | int) -> "Any":
    """What lies at the end of the path, or None where the reply has another shape."""
    for step in path:
        if isinstance(data, dict):
            data = data.get(step)
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
        else:
            return None
    return data


def _text(data: "Any", *path: str | int) -> str:
    value = _dig(data, *path)
    text = " ".join(value.split()) if isinstance(value, str) else ""
    return text if len(text) <= _LONGEST_DEFINITION else text[:_LONGEST_DEFINITION] + "…"


def _read_words(text: str | None) -> list[str]:
    words = _parse(text)
    return [word for word in words[:BATCH] if _is_playable(word)] if isinstance(words, list) else []


def _read_definition(text: str | None) -> tuple[str, list[tuple[str, str]]]:
    """The first definition, or "", and the links that credit it."""
    article = _dig(_parse(text), 0)
    definition = _text(article, "meanings", 0, "definitions", 0, "definition")
    if not definition:
        return "", []
    part_of_speech = _text(article, "meanings", 0, "partOfSpeech")
    sources = [_text(article, "sourceUrls", number) for number in range(3)]
    credits = [(url.partition("://")[2], url) for url in sources]
    credits.append((_text(article, "license", "name"), _text(article, "license", "url")))
    credits.append(("Free Dictionary API", "https://dictionaryapi.dev/"))
    return (
        part_of_speech + ": " + definition if part_of_speech else definition,
        [(name, url) for name, url in credits if name and url.startswith(("https://", "http://"))],
    )
