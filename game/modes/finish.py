"""A list's finish screen: how each word went, and the link that hands in the first attempt.

The place keeps this run's `marks` in the order of play. The first whole run becomes `first`, in
the list's order, and no practice or replay changes it.
"""

from game.lists.attempt import LONGEST_NAME, LOST, MARKS, PREFIX, UNCOUNTED, Attempt, won
from game.lists.link import SharedList
from game.modes.context import Context
from game.modes.qr import QrCode
from game.store.places import Places

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.data.results import FinishScreen

    Place = dict[str, Any]


def note(place: "Place", order: list[int], misses: int) -> None:
    """Add to the place the round that has ended there, unless it is there already."""
    position = place["position"]
    marks = (place["marks"] + UNCOUNTED * position)[:position]
    place["marks"] = marks + str(misses)
    if position + 1 == len(order) and not place["only"] and not has_first(place, len(order)):
        place["first"] = "".join([mark for _, mark in sorted(_marked(place, order))])
        place["first_seed"] = place["seed"]


def has_first(place: "Place | None", count: int) -> bool:
    return bool(place and len(place["first"]) == count and not place["first"].strip(MARKS))


def _marked(place: "Place", order: list[int]) -> list[tuple[int, str]]:
    missed = set(place["missed"])
    return [
        (index, LOST if index in missed else mark if mark in MARKS else UNCOUNTED)
        for index, mark in zip(order, place["marks"])
    ]


class Finish:
    """Its owner, a mode or a panel, passes on the intent `finish`, and `pupil-name` and `qr`."""

    def __init__(self, context: Context, shared: SharedList) -> None:
        self._context, self._list = context, shared
        self._places = Places(context.records, context.save)
        self._code = QrCode(context)
        self._message = ""  # a string's key
        self.resize = self._code.resize

    def rename(self, name: str) -> None:
        self._change(name=name[:LONGEST_NAME])

    def carry_out(self, order: str) -> bool:
        """Whether the device has been handed to another pupil."""
        host, attempt = self._context.host, self._attempt(self._place())
        self._message = "finish.ask" if order == "ask" else ""

        def done(outcome: str) -> None:
            is_nameless = outcome != "failed" and attempt and not attempt.name
            self._message = "finish.nameless" if is_nameless else "finish." + outcome

        if attempt and order in ("copy", "share"):
            (host.copy if order == "copy" else host.share)(self._link(attempt), done)
        if order == "hand-over":
            self._change(first="", first_seed=0, name="")
        return order == "hand-over"

    def describe(self, order: list[int] | None = None) -> "FinishScreen":
        """The words of the run that has just ended in this order, or else the first attempt's."""
        say, place = self._context.say, self._place()
        attempt = self._attempt(place)
        marked = list(enumerate(attempt.marks if attempt else ""))
        if place and order:
            marked = _marked(place, order)
        link = self._link(attempt) if attempt else ""
        about = say("finish.no-link")
        if place and attempt:
            is_first = order and place["seed"] == place["first_seed"]
            key = "finish.about" if is_first else "finish.about-first"
            about = say(key, won=won(attempt.marks), count=len(attempt.marks))
        return {
            "words": [(self._list.entries[index].answer, mark) for index, mark in marked],
            "outcomes": {mark: outcome(self._context, mark) for mark in MARKS},
            "language": self._list.language,
            "name": place["name"] if place else "",
            "longest_name": LONGEST_NAME,
            "link": link,
            "about": about,
            "qr": self._code.describe(link, attempt.name if attempt else ""),
            "message": self._message and say(self._message),
            "is_good": self._message in ("finish.copied", "finish.shared"),
            "is_asking": self._message == "finish.ask",
            "is_panel": False,
        }

    def _place(self) -> "Place | None":
        return self._places.read(self._list.id, len(self._list.entries))

    def _change(self, **fields: object) -> None:
        place, self._message = self._place(), ""
        if place:
            place.update(fields)
            self._places.write(self._list.id, place)

    def _attempt(self, place: "Place | None") -> Attempt | None:
        if not place or not has_first(place, len(self._list.entries)):
            return None
        return Attempt(self._list.id, f"{place['first_seed']:x}", place["first"], place["name"])

    def _link(self, attempt: Attempt) -> str:
        return self._context.host.link(PREFIX + attempt.link())


def outcome(context: Context, mark: str) -> str:
    if mark in ("0", LOST, UNCOUNTED):
        return context.say({"0": "finish.clean", LOST: "finish.lost"}.get(mark, "finish.won"))
    return context.say("finish.misses", count=int(mark))
