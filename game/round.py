"""One round. The guesses are its only state: pattern, misses and outcome are derived from them."""

from game.alphabet import Alphabet

PARTS = ("head", "body", "left-arm", "right-arm", "left-leg", "right-leg")
MAX_MISSES = len(PARTS)
HIDDEN = "_"


class Entry:
    """A word to guess. Its topic is a quiz category or a part of speech."""

    def __init__(self, answer: str, clue: str = "", topic: str = "") -> None:
        self.answer = answer
        self.clue = clue
        self.topic = topic


class Round:
    def __init__(self, entry: Entry, alphabet: Alphabet, shows_ends: bool = False) -> None:
        self.entry = entry
        self.alphabet = alphabet
        self.guesses = ""
        self._cells = _cells(entry.answer, alphabet)
        self._letters = {key for _, key in self._cells}
        if shows_ends:
            for end in (0, -1):
                self._cells[end] = (self._cells[end][0], "")

    def guess(self, letter: str) -> bool:
        """Play `letter`. False, at no cost, if it is used, is no key, or the round is over."""
        is_key = letter != "" and self.alphabet.key_for(letter) == letter
        if not is_key or letter in self.guesses or self.outcome:
            return False
        self.guesses += letter
        return True

    def replay(self, guesses: str) -> None:
        """Stand where a saved round stood."""
        self.guesses = ""
        for letter in guesses:
            self.guess(letter)

    def is_hit(self, letter: str) -> bool:
        return letter in self._letters

    @property
    def pattern(self) -> list[str]:
        """What the player sees of each character. An empty key is in any string, so it shows."""
        return [text if key in self.guesses else HIDDEN for text, key in self._cells]

    @property
    def misses(self) -> int:
        return len(set(self.guesses) - self._letters)

    @property
    def outcome(self) -> str:
        """Either "won" or "lost", or "" while the round goes on."""
        if self.misses == MAX_MISSES:
            return "lost"
        return "" if HIDDEN in self.pattern else "won"


def is_combining(character: str) -> bool:
    """Whether it is an accent that sits on the character before it, like a stress mark."""
    return "\u0300" <= character <= "\u036f"


def _cells(answer: str, alphabet: Alphabet) -> list[tuple[str, str]]:
    """Each character of the answer, beside the key that reveals it."""
    cells: list[tuple[str, str]] = []
    for character in answer:
        if cells and is_combining(character):
            text, key = cells.pop()
            cells.append((text + character, key))
        else:
            cells.append((character, alphabet.key_for(character)))
    return cells
