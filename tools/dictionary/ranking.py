"""Guess a word's everyday sense. WordNet's own order makes `chess` a weed."""

import re
from math import log1p

from tools.dictionary.vocabulary import Vocabulary
from tools.dictionary.wordnet import Sense

# By lexicographer file: animals, artifacts, food, natural objects, people.
CONCRETENESS = {5: 0.5, 6: 0.5, 13: 0.9, 17: 0.5, 18: 0.3}
SPECIALIST = re.compile(r"^\((?!of |used |usually |often |sometimes )|\b(archaic|obsolete|genus)\b")


def everyday_sense(senses: list[Sense], vocabulary: Vocabulary) -> Sense:
    """The likeliest sense; of equals, the first."""
    return max(
        senses,
        key=lambda sense: _sense_score(sense) + _part_of_speech_score(sense, vocabulary),
    )


def _sense_score(sense: Sense) -> float:
    """Signs, within WordNet, that a sense is a main one."""
    return (
        1.5 * log1p(sense.tag_count)
        + 0.5 * log1p(min(len(sense.links), 20))
        + 0.6 * (sense.synonyms[0] == sense.word)
        + 0.5 * (sense.number == 1)
        + CONCRETENESS.get(sense.category, 0)
        - 0.6 * (";c" in sense.links)  # belongs to a field, such as law
        - 1.0 * (";r" in sense.links)  # regional
        - 0.6 * bool(SPECIALIST.search(sense.gloss))
    )


def _part_of_speech_score(sense: Sense, vocabulary: Vocabulary) -> float:
    """What speech says: a real verb is heard with -ed and -ing, an adjective with -ly."""
    word, uses = sense.word, vocabulary.uses
    if sense.part_of_speech == "verb":
        share = vocabulary.verb_uses(word) / (uses[word] + uses[word + "s"] + 1)
        return min(4 * share, 2) - 1.5
    if sense.part_of_speech == "adjective":
        return 0.3 + 0.9 * (uses[word + "s"] < uses[word] / 50)
    return 0
