"""Generate the built-in dictionary from pinned npm packages: see docs/dictionary.md."""

from hashlib import sha256
from pathlib import Path

from game.blocklist import BlockList
from game.sources.word import DICTIONARY_PARTS
from tools.dictionary.blocking import merge_block_lists
from tools.dictionary.entries import choose_entries, read_data


def generate(packages: Path, target: Path) -> None:
    """Write the dictionary's parts and the block list into target, given node_modules."""
    blocked = merge_block_lists(read_data("blocked.txt"), packages)
    entries = choose_entries(packages, BlockList(blocked))
    # Dealing in hash order makes the parts equal in size, and each a fair sample of the whole.
    shuffled = sorted(entries, key=lambda entry: sha256(entry.word.encode()).digest())

    target.mkdir(parents=True, exist_ok=True)
    (target / "blocked.txt").write_text(blocked, encoding="utf-8", newline="\n")
    for part in range(DICTIONARY_PARTS):
        text = "".join(
            "\t".join(entry) + "\n" for entry in sorted(shuffled[part::DICTIONARY_PARTS])
        )
        (target / f"{part}.txt").write_text(text, encoding="utf-8", newline="\n")
