"""The attempt at a daily puzzle, which all tabs share: its moves, and whether its clue was seen."""

from game.round import Round
from game.store.calendar import day_of
from game.store.records import Records
from game.store.save import Save

REMEMBERED = 12

_RECORD, _SHAPE = "daily", {"moves": {str: [str]}, "order": [str]}
_CLUES, _CLUES_SHAPE = "daily-clues", {"seen": [str]}  # apart, since it is never pruned
_PROFILE_DAYS = 3  # as far as the first release looks back


class Attempt:
    def __init__(self, records: Records, save: Save, puzzle: str) -> None:
        self._records = records
        self._save = save
        self._puzzle = puzzle

    @property
    def moves(self) -> list[str]:
        moves: list[str] = self._records.read(_RECORD, _SHAPE)["moves"].get(self._puzzle, [])
        return moves

    @property
    def older_guesses(self) -> str:
        """Those in the profile, where a tab of the first release keeps them."""
        return self._save.profile["daily"].get(self._puzzle, "")

    @property
    def is_clue_seen(self) -> bool:
        return self._puzzle in self._records.read(_CLUES, _CLUES_SHAPE)["seen"]

    def see_clue(self) -> None:
        with self._records.edit(_CLUES, _CLUES_SHAPE) as record:
            if self._puzzle not in record["seen"]:
                record["seen"].append(self._puzzle)

    def keep(self, current: Round, today: int) -> None:
        with self._records.edit(_RECORD, _SHAPE) as record:
            order = [each for each in record["order"] if each != self._puzzle] + [self._puzzle]
            # By last use, not by date, so that a wrong clock cannot push the real today out.
            dropped = [each for each in order if day_of(each) != today][:-REMEMBERED]
            record["order"] = [each for each in order if each not in dropped]
            record["moves"][self._puzzle] = current.moves
            record["moves"] = {key: record["moves"].get(key, []) for key in record["order"]}

    def close_to_older_tabs(self, current: Round, today: int) -> None:
        """They know nothing of hints, and take up only a longer attempt than their own.

        So they get every letter, in an order that ends their round as this one ended.
        """
        unused = [letter for letter in current.alphabet.letters if letter not in current.guesses]
        guesses = current.guesses + "".join(sorted(unused, key=current.is_hit))
        with self._save as profile:
            rounds = profile["daily"]
            rounds = {key: rounds[key] for key in rounds if day_of(key) >= today - _PROFILE_DAYS}
            profile["daily"] = dict(rounds, **{self._puzzle: guesses})
