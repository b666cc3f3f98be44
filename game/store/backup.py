"""The backup file: the lines of every record, by its name. Version 1 was the profile alone.

An import is all or nothing. It replaces results and settings, but only ever adds to what the
player typed or collected.
"""

import json

from game.content.library import digest
from game.profile import Unreadable, fits, read_profile
from game.store import cards, handins, missed, results, save, shelf
from game.store.records import PREFIX, Records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.ports import Storage

VERSION = 2
LARGEST = 12_000_000  # a browser's whole allowance, in UTF-8

_ADDED_TO = (shelf.FAMILY + ":", shelf.DRAFT)
_HANDED_IN = (handins.FAMILY + ":", handins.WORDS + ":")  # one name is always the same link
_COLLECTED = (cards.RECEIVED + ":", missed.FAMILY + ":")  # where both have one, this device's stays


def export(records: Records, profile: object) -> str:
    names = [name for name in records.names("") if not name.startswith(results.NOTE + ":")]
    texts = {name: records.text(name) for name in names}
    texts[save.NAME] = json.dumps(profile)
    # Line by line: MicroPython's JSON takes quadratic time over one long string.
    entries = [
        json.dumps(name) + ": [" + ",\n".join(map(json.dumps, (text or "").split("\n"))) + "]"
        for name, text in sorted(texts.items())
    ]
    head = '{"app": "hangman", "version": ' + str(VERSION) + ', "records": {\n'
    return head + ",\n".join(entries) + "\n}}\n"


def read_backup(text: str) -> dict[str, str]:
    """Its records. Raises `Unreadable` with "foreign", "newer" or "damaged"."""
    try:
        return {save.NAME: json.dumps(read_profile(text))}
    except Unreadable as error:
        data: dict[str, Any] = json.loads(text) if error.args[0] == "newer" else {}
        if data.get("version") != VERSION:
            raise
    lines = data.get("records", 0)
    texts = {name: "\n".join(lines[name]) for name in lines} if fits(lines, {str: [str]}) else {}
    try:
        read_profile(texts.get(save.NAME, ""))
    except Unreadable:
        raise Unreadable("damaged") from None
    return texts


def restore(records: Records, texts: dict[str, str], save_name: str) -> bool:
    """False, with nothing changed, if storage has no room for it."""
    changes: dict[str, str | None] = {
        name: None for name in records.names("") if not _is_kept(name, save_name)
    }
    for name, text in texts.items():
        if name == save.NAME:
            changes[save_name] = text
        elif not _is_kept(name, save_name) or records.text(name) is None:
            changes[name] = text
        elif name.startswith(_ADDED_TO) and records.text(name) != text:
            family = shelf.FAMILY if name == shelf.DRAFT else name.partition(":")[0]
            twin = f"{family}:{digest(text)}"
            # An earlier copy may have been edited, here or in the backup.
            while (records.text(twin) or texts.get(twin)) not in (None, text):
                twin += "x"
            changes[twin] = text
    before = {name: records.storage.get(PREFIX + name) for name in changes}
    if not _apply(records.storage, changes):
        _undo(records.storage, before)
        return False
    for name in changes:
        records.unsaved.pop(name, None)
    return True


def _is_kept(name: str, save_name: str) -> bool:
    is_newer_save = name == save.NAME and save_name != save.NAME
    is_collected = name.startswith(_ADDED_TO + _HANDED_IN + _COLLECTED)
    return is_collected or ":damaged:" in name or is_newer_save


def _apply(storage: "Storage", changes: dict[str, str | None]) -> bool:
    """Removals come last: a storage that refuses a write might not take them back."""
    for name, text in changes.items():
        if text is not None and not storage.set(PREFIX + name, text):
            return False
    for name, text in changes.items():
        if text is None:
            storage.remove(PREFIX + name)
    return True


def _undo(storage: "Storage", before: dict[str, str | None]) -> None:
    """What shrinks goes first, to make room for the rest."""

    def growth(name: str) -> int:
        return len(before[name] or "") - len(storage.get(PREFIX + name) or "")

    for _, name in sorted([(growth(name), name) for name in before]):
        _apply(storage, {name: before[name]})
