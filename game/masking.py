"""A definition that does not give its word away."""

from game.alphabet import Alphabet

MASK = "…"

_STEM = 4


def masked(text: str, answer: str, alphabet: Alphabet) -> str:
    """The text, less each word that starts like the answer or shares a stem with it."""
    secret = "".join([alphabet.key_for(character) for character in answer])
    pieces, word, spelling = [], "", ""
    for character in text + " ":
        key = alphabet.key_for(character)
        if key:
            word, spelling = word + character, spelling + key
        else:
            pieces += [MASK if _tells(spelling, secret) else word, character]
            word = spelling = ""
    return "".join(pieces[:-1])


def _tells(word: str, secret: str) -> bool:
    if len(word) < _STEM:
        return len(word) == _STEM - 1 and secret.startswith(word)
    return (
        word[:_STEM] == secret[:_STEM] or word[: _STEM + 1] in secret or secret[: _STEM + 1] in word
    )
