"""A list from a link: once through in random order, then a summary.

The order is derived from a saved seed, so a long list costs no more to save than a short one.
"""

from game.lists.limits import Refused
from game.lists.link import SharedList
from game.modes import DEFAULT_MODE
from game.round import Entry, Round
from game.sources.base import BaseSource, CannotPlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import ListProgress, Profile, Result
    from game.session import Session

_LISTS_REMEMBERED = 20
_MISSED_WORDS_NAMED = 30
_MODULUS = 2**31 - 1


class Source(BaseSource):
    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        try:
            self._list = SharedList(session.link, session.host)
        except Refused as refusal:
            raise CannotPlay(refusal.args[0]) from None
        self.figure = self._list.figure
        self._run: tuple[int, list[int]] = (0, [])  # its seed, and the entries that it keeps to
        self._order: list[int] = []
        self._position = 0

    def deal(self) -> Entry:
        with self.session.save as profile:
            progress = self._saved(profile) or self._begin(profile, [])
        if (progress["seed"], progress["only"]) != self._run or not self._order:
            self._run = progress["seed"], progress["only"]
            indices = progress["only"] or range(len(self._list.entries))
            self._order = shuffled(list(indices), progress["seed"])
        self._position = progress["position"]
        entry = self._list.entries[self._order[self._position]]
        self.alphabet = self._list.speller.alphabet_for(entry.answer)
        return entry

    def heading(self, entry: Entry) -> str:
        say, title = self.session.say, self._list.title
        if len(self._list.entries) == 1:
            return title or say("heading.challenge")
        place = say("heading.place", number=self._position + 1, count=len(self._order))
        return place + " · " + title if title else place

    def resume(self, current: Round, profile: "Profile") -> None:
        progress = self._current(profile)
        if progress and len(progress["guesses"]) > len(current.guesses):
            current.replay(progress["guesses"])

    def keep(self, current: Round, profile: "Profile") -> None:
        progress = self._current(profile)
        if progress:
            progress["guesses"] = current.guesses
            if current.outcome == "lost":
                progress["missed"].append(self._order[self._position])

    def complete(self, result: "Result", current: Round) -> None:
        say = self.session.say
        if len(self._list.entries) == 1:
            result["next_label"] = say("notice.to-quiz")
            result["actions"].append((say("list.send-back"), "open", "editor"))
        elif self._position + 1 < len(self._order):
            result["next_label"] = say("list.next")
        else:
            missed, count = self._missed(), len(self._order)
            result["notes"].append(say("list.summary", won=count - len(missed), count=count))
            if missed:
                words = [self._list.entries[index].answer for index in missed]
                named = words[:_MISSED_WORDS_NAMED] + ["…"] * (len(words) > _MISSED_WORDS_NAMED)
                result["notes"].append(say("list.missed", words=", ".join(named)))
                result["actions"].append((say("list.practise"), "in-mode", "practise"))
            result["actions"].append((say("mode.quiz"), "mode", DEFAULT_MODE))

    def act(self, action: str) -> None:
        with self.session.save as profile:
            self._begin(profile, self._missed())
        self.session.deal()

    def move_on(self) -> None:
        with self.session.save as profile:
            progress = self._current(profile)
            if progress and self._position + 1 < len(self._order):
                progress["position"] += 1
                progress["guesses"] = ""
            elif progress:
                self._begin(profile, [])
        if len(self._list.entries) == 1:
            self.session.start(DEFAULT_MODE)
        else:
            self.session.deal()

    def _missed(self) -> list[int]:
        progress = self._saved(self.session.save.profile)
        return list(progress["missed"]) if progress else []

    def _saved(self, profile: "Profile") -> "ListProgress | None":
        count = len(self._list.entries)
        for progress in profile["lists"]:
            if progress["id"] == self._list.id:
                fits = max(progress["only"] + progress["missed"] + [0]) < count
                fits = fits and progress["position"] < (len(progress["only"]) or count)
                return progress if fits else None
        return None

    def _current(self, profile: "Profile") -> "ListProgress | None":
        """The saved progress, unless another tab has moved on from this word."""
        progress = self._saved(profile)
        if progress and (progress["seed"], progress["position"]) == (self._run[0], self._position):
            return progress
        return None

    def _begin(self, profile: "Profile", only: list[int]) -> "ListProgress":
        progress: ListProgress = {
            "id": self._list.id,
            "seed": 1 + int(self.session.host.roll() * (_MODULUS - 1)),
            "only": only,
            "position": 0,
            "guesses": "",
            "missed": [],
        }
        others = [each for each in profile["lists"] if each["id"] != self._list.id]
        profile["lists"] = (others + [progress])[-_LISTS_REMEMBERED:]
        return progress


def shuffled(items: list[int], seed: int) -> list[int]:
    """Fisher–Yates on the MINSTD generator. Saved places depend on this exact order."""
    for last in range(len(items) - 1, 0, -1):
        seed = seed * 48_271 % _MODULUS
        other = seed % (last + 1)
        items[last], items[other] = items[other], items[last]
    return items
