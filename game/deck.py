"""Drawing without repeats.

A *history* is the answers dealt so far, oldest first, joined by "|": one string is far quicker
to save and to check than a list of hundreds. A *roll* is a random number in [0, 1).
"""

from game.round import Entry

RECENT_WORDS = 500
# The levels that a run is dealt. Links to runs depend on it: see `game/run.py`.
LADDER = ("easy",) * 3 + ("normal",) * 4 + ("hard",) * 3


def draw(entries: list[Entry], history: str, previous: str, roll: float) -> tuple[Entry, str]:
    """An unseen entry and the new history. Once all were seen, these entries start over."""
    seen = _answers(history)
    recent = [previous] + seen[-1:]
    fresh = _without(entries, seen + recent)
    if not fresh:
        used_up = {entry.answer for entry in entries}
        seen = [answer for answer in seen if answer not in used_up]
        fresh = _without(entries, recent) or _without(entries, [previous]) or entries
    entry = fresh[int(roll * len(fresh))]
    return entry, "|".join(seen + [entry.answer])


def not_recent(entries: list[Entry], history: str, previous: str) -> list[Entry]:
    return _without(entries, _answers(history) + [previous])


def remember(history: str, answer: str) -> str:
    """A history that slides: it holds the last `RECENT_WORDS` answers."""
    return "|".join((_answers(history) + [answer])[-RECENT_WORDS:])


def _answers(history: str) -> list[str]:
    return history.split("|") if history else []


def _without(entries: list[Entry], answers: list[str]) -> list[Entry]:
    excluded = set(answers)
    return [entry for entry in entries if entry.answer not in excluded]
