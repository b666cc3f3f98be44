"""Print random entries to judge: python3 -m tools.dictionary.sample SEED [LANGUAGE [SIZE]]."""

import random
import sys

from tools.content.languages import LANGUAGES, Folder


def sample(seed: str, language: str = "en", size: str = "300") -> list[str]:
    """Entries of a dictionary; the same ones for the same seed."""
    entries = Folder(LANGUAGES / language).dictionary()
    lines = sorted(f"{entry.answer}\t{entry.topic}\t{entry.clue}" for entry in entries)
    return random.Random(int(seed)).sample(lines, int(size))


if __name__ == "__main__":
    print(*sample(*sys.argv[1:]), sep="\n")
