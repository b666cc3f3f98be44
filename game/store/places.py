"""Where the player stands in each of the last lists played, by the checksum of its link."""

from game.store.records import Records
from game.store.save import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FAMILY = "place"
LISTS_REMEMBERED = 20

_SHAPE = {"seed": int, "only": [int], "position": int, "moves": [str], "missed": [int], "at": int}
_SHAPE.update(marks=str, first=str, first_seed=int, name=str)  # see `game.modes.finish`


class Places:
    def __init__(self, records: Records, save: Save) -> None:
        self._records = records
        self._save = save

    def read(self, list_id: str, count: int) -> "dict[str, Any] | None":
        """None unless there is a place, and a list of `count` entries has such a place."""
        place = self._records.read(f"{FAMILY}:{list_id}", _SHAPE)
        for older in self._save.profile["lists"]:
            is_ahead = older["seed"] == place["seed"] and older["position"] > place["position"]
            if older["id"] == list_id and (is_ahead or not place["seed"]):
                place.update(seed=older["seed"], position=older["position"])
                place.update(only=list(older["only"]), missed=list(older["missed"]))
                place["moves"] = list(older["guesses"])
        fits = max(place["only"] + place["missed"] + [0]) < count
        fits = fits and place["position"] < (len(place["only"]) or count)
        return place if place["seed"] and fits else None

    def write(self, list_id: str, place: "dict[str, Any]") -> None:
        self._records.write(f"{FAMILY}:{list_id}", place)

    def begin(self, list_id: str, seed: int, only: list[int]) -> "dict[str, Any]":
        """`only` are the entries to keep to, or none for all."""
        others = sorted(
            (self._records.read(f"{FAMILY}:{each}", _SHAPE)["at"], each)
            for each in self._records.members(FAMILY)
            if each != list_id
        )
        for _, each in others[: 1 - LISTS_REMEMBERED]:
            self.forget(each)
        place = self._records.read(f"{FAMILY}:{list_id}", _SHAPE)
        place.update(seed=seed, only=only, position=0, moves=[], missed=[], marks="")
        place["at"] = others[-1][0] + 1 if others else 1  # an order that no clock can upset
        self.write(list_id, place)
        return place

    def forget(self, list_id: str) -> None:
        self._records.remove(f"{FAMILY}:{list_id}")
        with self._save as profile:
            profile["lists"] = [each for each in profile["lists"] if each["id"] != list_id]
