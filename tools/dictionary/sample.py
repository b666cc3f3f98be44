"""Print 200 random entries to judge: python3 -m tools.dictionary.sample SEED."""

import random
import sys
from pathlib import Path

from game.sources.word import DICTIONARY_PARTS
from tools.vendor import DICTIONARY

SAMPLE_SIZE = 200


def sample(folder: Path, seed: int) -> list[str]:
    """Lines of the generated dictionary; the same ones for the same seed."""
    parts = [
        (folder / f"{part}.txt").read_text(encoding="utf-8") for part in range(DICTIONARY_PARTS)
    ]
    return random.Random(seed).sample(sorted("".join(parts).splitlines()), SAMPLE_SIZE)


if __name__ == "__main__":
    print(*sample(DICTIONARY, int(sys.argv[1])), sep="\n")
