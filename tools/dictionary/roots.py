"""Tell when a definition gives its word away."""

import re

_PREFIX = re.compile(r"^(un|in|im|ir|il|dis|mis|non|re|en|pre|over|under|out)(?=.{4})")
_ENDING = re.compile(
    r"(?<=...)(s|e|y|i|ed|ing|er|or|est|ly|ness|ment|ful|less|able|ible|abil|ibil|ity|ion|at|al"
    r"|ic|ous|ive|ist|ism|ish|iz|ance|ence|ant|ent|ship|hood)$"
)
# Words that only look like a root: `the` in `theist`, `for` in `forest`.
_GRAMMAR = {"the", "for", "and", "not", "with", "that", "than", "thing", "things", "one", "who"}


def giveaways(word: str, definition: str) -> list[str]:
    """The words of the definition that contain the word, or seem to share its root."""
    roots = _stems(word) | _stems(_PREFIX.sub("", word))
    return [
        other
        for other in re.findall("[a-z]+", definition.lower())
        if word in other or (other not in _GRAMMAR and roots & _stems(other))
    ]


def _stems(word: str) -> set[str]:
    """The word, and what is left as its endings come off one by one."""
    shorter = re.sub(r"(?<=..)(.)\1$", r"\1", _ENDING.sub("", word))
    return {word} if shorter == word else {word} | _stems(shorter)
