"""Rate how well known a word is."""

from collections.abc import Container

from tools.dictionary.vocabulary import Vocabulary
from tools.dictionary.wordnet import Sense

KNOWN_TO_CHILDREN, COMMON, RARER = range(3)

# Both are uses in SUBTLEX's 51 million words.
FREQUENT_USES = 51  # once in a million
COMMON_USES = 41  # about a third of the dictionary is heard less often

# Lexicographer files: animals, artifacts, the body, food, natural objects, plants.
CONCRETE = {5, 6, 8, 13, 17, 20}


def familiarity(
    word: str, senses: list[Sense], vocabulary: Vocabulary, grown_up: Container[str]
) -> int:
    """Children know the Dale-Chall words and the names of everyday things, but not `grown_up`."""
    is_everyday_thing = vocabulary.noun_uses(word) >= FREQUENT_USES and _is_concrete(senses)
    if (word in vocabulary.dale_chall or is_everyday_thing) and word not in grown_up:
        return KNOWN_TO_CHILDREN
    return COMMON if vocabulary.all_uses(word) >= COMMON_USES else RARER


def _is_concrete(senses: list[Sense]) -> bool:
    """Whether the sense that WordNet's corpus uses most is something to see or touch."""
    main = max(
        senses, key=lambda sense: (sense.tag_count, sense.part_of_speech == "noun", -sense.number)
    )
    return main.category in CONCRETE
