"""Read word senses from WordNet's database files (the formats of wndb(5) and senseidx(5))."""

import re
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path

# By the digit in a sense key. Adverbs (4) are left out; 5 is a "satellite" adjective.
PARTS_OF_SPEECH = {"1": "noun", "2": "verb", "3": "adjective", "5": "adjective"}
DATA_FILES = {"noun": "data.noun", "verb": "data.verb", "adjective": "data.adj"}


@dataclass(frozen=True)
class Sense:
    """One meaning of one word."""

    word: str
    part_of_speech: str
    number: int  # its place among the word's senses for this part of speech, from 1
    tag_count: int  # how often WordNet's tagged corpus uses the word in this sense
    category: int  # the lexicographer file: animals, foods, verbs of motion, ...
    synonyms: list[str]  # the most usual first, and the word itself among them
    links: list[str]  # the symbol of each pointer to a related meaning
    gloss: str

    @property
    def name(self) -> str:
        """A short unique name, such as `chess.n.2`."""
        return f"{self.word}.{self.part_of_speech[0]}.{self.number}"


def read_senses(folder: Path, words: Container[str]) -> dict[str, list[Sense]]:
    """The senses of each of the words that WordNet has, leaving out proper names."""
    data = {part: (folder / name).read_bytes() for part, name in DATA_FILES.items()}
    senses: dict[str, list[Sense]] = {}
    for line in (folder / "index.sense").read_text(encoding="utf-8").splitlines():
        word, _, rest = line.partition("%")
        if word not in words or rest[0] not in PARTS_OF_SPEECH:
            continue
        part = PARTS_OF_SPEECH[rest[0]]
        offset, number, tag_count = map(int, rest.split()[1:])
        record = data[part][offset : data[part].index(b"\n", offset)].decode("utf-8")
        sense = Sense(word, part, number, tag_count, *_parse_record(record))
        if word in sense.synonyms:  # a name is spelt there with its capital
            senses.setdefault(word, []).append(sense)
    return senses


def _parse_record(record: str) -> tuple[int, list[str], list[str], str]:
    """The category, synonyms, links and gloss in one line of a data file."""
    head, _, gloss = record.partition(" | ")
    _, category, _, synonym_count, *fields = head.split()
    end = 2 * int(synonym_count, 16)
    synonyms = [re.sub(r"\(\w+\)$", "", synonym) for synonym in fields[:end:2]]
    link_count, *pointers = fields[end:]
    return int(category), synonyms, pointers[: 4 * int(link_count) : 4], gloss.strip()
