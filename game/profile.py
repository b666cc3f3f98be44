"""The profile: version 1 of the save and of the backup (see docs/save-format.md).

Its shape is frozen, since a tab of the first release calls any other shape damaged.
"""

import json

from game.round import MAX_MISSES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.data import Profile, Stats

VERSION = 1
THEMES = ("system", "light", "dark")
KEYBOARDS = ("typewriter", "alphabetical")
SOURCES = ("built-in", "online")

_SHAPE = {
    "app": ("hangman",),
    "version": (VERSION,),
    "settings": {
        "language": str,
        "category": str,
        "theme": THEMES,
        "keyboard": KEYBOARDS,
        "figure": str,
        "source": SOURCES,
    },
    "seen": {str: str},
    "stats": {
        "wins": [int],
        "losses": int,
        "streak": int,
        "best_streak": int,
        "daily_streak": int,
        "daily_won_on": int,
    },
    "daily": {str: str},
    "lists": [
        {"id": str, "seed": int, "only": [int], "position": int, "guesses": str, "missed": [int]}
    ],
    "online": {"asked_at": int, "words": [str]},
}


class Unreadable(Exception):
    """The text is no profile that this version can use. Its argument says why."""


def new_stats() -> "Stats":
    return {
        "wins": [0] * MAX_MISSES,
        "losses": 0,
        "streak": 0,
        "best_streak": 0,
        "daily_streak": 0,
        "daily_won_on": 0,
    }


def new_profile() -> "Profile":
    return {
        "app": "hangman",
        "version": VERSION,
        "settings": {
            "language": "",
            "category": "",
            "theme": THEMES[0],
            "keyboard": KEYBOARDS[0],
            "figure": "",
            "source": SOURCES[0],
        },
        "seen": {},
        "stats": new_stats(),
        "daily": {},
        "lists": [],
        "online": {"asked_at": 0, "words": []},
    }


def read_profile(text: str) -> "Profile":
    """Raises `Unreadable` with "foreign", "newer" or "damaged"."""
    try:
        data = json.loads(text)
    except (ValueError, RuntimeError):
        data = None
    if not isinstance(data, dict) or data.get("app", "hangman") != "hangman":
        raise Unreadable("foreign")
    if fits(data.get("version"), int) and data["version"] > VERSION:
        raise Unreadable("newer")
    if "app" not in data:
        raise Unreadable("foreign")
    if not fits(data, _SHAPE) or len(data["stats"]["wins"]) != MAX_MISSES:
        raise Unreadable("damaged")
    profile: Profile = data  # type: ignore[assignment]  # fits has checked it
    return profile


def record(stats: "Stats", outcome: str, misses: int) -> None:
    """Count a finished round."""
    if outcome == "won":
        stats["wins"][misses] += 1
        stats["streak"] += 1
        stats["best_streak"] = max(stats["best_streak"], stats["streak"])
    else:
        stats["losses"] += 1
        stats["streak"] = 0


def fits(value: "Any", shape: "Any") -> bool:
    """A type stands for its values, a tuple for a choice, `[x]` a list and `{str: x}` a map."""
    if isinstance(shape, tuple):
        return value in shape
    if isinstance(shape, list):
        return isinstance(value, list) and all(fits(item, shape[0]) for item in value)
    if isinstance(shape, dict):
        return isinstance(value, dict) and (
            all(fits(item, shape[str]) for item in value.values())
            if str in shape
            else len(value) == len(shape) and all(fits(value.get(k), shape[k]) for k in shape)
        )
    return type(value) is shape and (shape is not int or 0 <= value < 2**53)
