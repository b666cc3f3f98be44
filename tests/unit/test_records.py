import json

from game.store.records import Records
from tests.fakes import FakeStorage, raised

SHAPE = {"count": int, "names": [str], "colour": ("red", "blue")}


def records_with(text=None, **options):
    storage, warnings = FakeStorage({} if text is None else {"hangman:x": text}, **options), []
    return Records(storage, warnings.append), storage, warnings


def test_defaults_are_filled_in_and_unknown_fields_kept():
    records, storage, warnings = records_with('{"version": 7, "count": 2, "later": [1]}')
    with records.edit("x", SHAPE) as record:
        record["names"].append("a")
    expected = {"version": 7, "count": 2, "later": [1], "names": ["a"], "colour": "red"}
    assert (json.loads(storage.items["hangman:x"]), warnings) == (expected, [])


def test_a_mistyped_field_costs_only_itself_and_the_text_is_kept():
    for text, count in (('{"count": 2, "names": 3}', 2), ("[", 0), ("[]", 0)):
        records, storage, warnings = records_with(text)
        for _ in range(2):
            record = records.read("x", SHAPE)
        assert (record["count"], record["names"]) == (count, [])
        assert (storage.items["hangman:x:damaged:1"], warnings) == (text, ["notice.damaged-save"])


def test_an_exception_or_an_unchanged_record_writes_nothing():
    records, storage, _ = records_with()

    def edit(count):
        with records.edit("x", SHAPE) as record:
            record["count"] = count
            record["count"] //= count

    edit(1)
    edit(1)
    assert isinstance(raised(edit, 0), ZeroDivisionError)
    assert storage.writes == ["hangman:x"]


def test_what_storage_refuses_lasts_for_the_visit_and_is_written_when_it_can_be():
    records, storage, warnings = records_with(is_full=True)
    for name in ("list:a", "list:b"):
        assert not records.put(name, "text")
    assert (sorted(records.members("list")), warnings) == (["a", "b"], ["notice.storage"])
    storage.is_full = False
    assert records.put("list:a", "more") and storage.items == {"hangman:list:a": "more"}
