"""A player who knows every word of the game, but not the clue.

A *word* here is spelt in keys: small letters, with accents folded as the keyboard folds them.
`unused` is the letters not yet played, in the alphabet's order. A word *fits* if it would look
just as the answer does. The *best* letter is the one in most of the words that fit.
"""

from game.alphabet import Alphabet
from game.round import HIDDEN, MAX_MISSES, is_combining


def spell(text: str, alphabet: Alphabet) -> str:
    return "".join([alphabet.key_for(each) or each for each in text if not is_combining(each)])


def look(word: str, unused: str, shows_ends: bool) -> str:
    pattern = "".join([HIDDEN if letter in unused else letter for letter in word])
    return word[0] + pattern[1:-1] + word[-1] if shows_ends and len(word) > 1 else pattern


def fitting(words: list[str], answer: str, unused: str, shows_ends: bool) -> list[str]:
    pattern = look(answer, unused, shows_ends)
    return [word for word in words if look(word, unused, shows_ends) == pattern]


def holding(words: list[str], letter: str) -> int:
    return sum([letter in word for word in words])


def best(words: list[str], unused: str) -> str:
    """On a tie, the first of the alphabet."""
    return max(unused, key=lambda letter: holding(words, letter))


def par(words: list[str], answer: str, unused: str, shows_ends: bool) -> int:
    """The misses of one who always plays the best letter. The answer is among the words."""
    misses = 0
    while misses < MAX_MISSES and HIDDEN in look(answer, unused, shows_ends):
        words = fitting(words, answer, unused, shows_ends)
        letter = best(words, unused)
        misses += letter not in answer
        unused = unused.replace(letter, "")
    return misses
