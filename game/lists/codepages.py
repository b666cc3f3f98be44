"""Which old one-byte encoding a file is in: the one that makes it look like some language."""

from game.lists.languages import LANGUAGES
from game.lists.letters import script_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.lists.letters import Lower

# Each with the languages that were written in it. The earlier wins a tie.
CODE_PAGES = (
    ("windows-1252", "es fr de it pt nl sv da no fi is"),
    ("windows-1251", "ru uk be bg sr"),
    ("windows-1250", "pl cs sk hu ro hr sl de"),
    ("windows-1254", "tr"),
    ("windows-1253", "el"),
    ("windows-1257", "lt lv et"),
    ("iso-8859-2", "pl cs sk hu ro hr sl"),
    ("koi8-r", "ru"),
    ("ibm866", "ru"),
    ("macintosh", "es fr de it pt nl sv da no fi"),
)

_PUNCTUATION = "‘’‚“”„«»–—…¡¿°№€£·•"
_BETWEEN_WORDS = '\t\r\n\u00a0,;|:"()-/.!?‚“”„«»–'
_VOWELS = "aeiouyàáâãäåæèéêëìíîïòóôõöøùúûüýÿœąęěůőűıăāēīūėįųаеёиоуыэюяіїєαεηιουωάέήίόύώ"
_RARE = "ëïûùìòýðþŕĺďťňőűъэщфёґђџљњћϊϋΐΰψξζ"
_GREEK_STRESSES = "άέήίόύώ"  # a word has one
_WORDS_ALONE = "àèéåøíáóúавиксоуяійзηοή"
_MOST_WORDS = 60
_SPELLING_WEIGHT = 0.1
_HANDICAP = 0.15  # for the encodings that are seldom met now


def plausibility(text: str, page: tuple[str, str], lower: "Lower") -> float:
    """About 1 for ordinary words in one of the page's languages, and far less for garbled text."""
    name, languages = page
    for sign in _BETWEEN_WORDS:
        text = text.replace(sign, " ")
    words = [word[:20] for word in text.split() if max(word) > "~"][:_MOST_WORDS]
    small = lower(" ".join(words))
    high = [character for character in small if character > "~"]
    if not high:
        return 1 if name.startswith("windows") else 0
    oddness = sum([_oddness(word, other) for word, other in zip(words, small.split())])
    counts = [(each, high.count(each)) for each in set(high) if each not in _PUNCTUATION]
    fits = [
        sum([count for each, count in counts if each not in language.letters]) / -len(high)
        + _SPELLING_WEIGHT * min(1, language.count_spellings(f" {small} ") / len(words))
        for language in LANGUAGES
        if language.code in languages
    ]
    return 1 + max(fits) - oddness / len(high) - _HANDICAP * (not name.startswith("windows"))


def _oddness(word: str, small: str) -> float:
    """How many of its characters stand where no language would put them."""
    if len(small) == 1:
        return 0 if small in _WORDS_ALONE + _PUNCTUATION else 0.5
    scripts = [script_of(character) for character in small]
    odd = 0.2 * sum([character in _RARE for character in small])
    for at in range(1, min(len(word), len(small))):
        before, this = small[at - 1], small[at]
        if max(before, this) <= "~":
            continue
        if not (scripts[at - 1] and scripts[at]):
            is_inside = scripts[at - 1] and any(scripts[at + 1 : at + 2])
            odd += bool(is_inside) and this > "~" and this != "’"
        elif scripts[at - 1] != scripts[at] or (word[at] != this and word[at - 1] == before):
            odd += 1  # a change of script, or a capital after a small letter
        elif before == "ς" or (before in "àèìòù" and this in _VOWELS):
            odd += 0.5
        elif at > 1 and len({each in _VOWELS for each in small[at - 2 : at + 1]}) == 1:
            odd += 0.3  # three vowels or three consonants
    is_all_accents = scripts[0] == "latin" and len(small) > 2 and min(small) > "~"
    is_in_capitals = word[1:] != small[1:]
    stresses = sum([character in _GREEK_STRESSES for character in small])
    is_misstressed = scripts[0] == "greek" and stresses != 1 and (len(small) > 2 or "ΰ" in small)
    oddly = 0.12 if is_in_capitals else 0.15 * is_misstressed
    return odd + len(small) * (oddly + 0.3 * is_all_accents)
