"""The question packs: `[category]` lines, each followed by `answer | question` lines."""

from game.round import Entry


def pack_path(language: str) -> str:
    return f"assets/languages/{language}/questions.txt"


def read_pack(text: str) -> list[Entry]:
    entries = []
    category = ""
    for line in text.splitlines():
        answer, _, question = line.partition(" | ")
        if question:
            entries.append(Entry(answer, question, category))
        elif line:
            category = line[1:-1]
    return entries
