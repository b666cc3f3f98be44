import json

from game.profile import Unreadable, new_profile, read_profile, record
from game.store.records import Records
from game.store.save import Save
from tests.fakes import KEY, Dice, FakeStorage, raised


def save_in(storage, warn=lambda message: None):
    return Save(Records(storage, warn), warn)


def win_once(storage):
    warnings = []
    save = save_in(storage, warnings.append)
    with save as profile:
        record(profile["stats"], "won", 0)
    assert save.profile["stats"]["streak"] >= 1
    return warnings


def test_the_save_is_versioned_under_a_namespaced_key():
    storage = FakeStorage()
    assert win_once(storage) == []
    assert list(storage.items) == ["hangman:save"]
    assert storage.saved()["version"] == 1


def test_a_damaged_save_is_kept_aside_and_so_is_the_next():
    storage = FakeStorage()
    texts = ("{oops", "[]", '{"app": "hangman", "version": 1}', "")
    for text in texts:
        storage.items[KEY] = text
        assert win_once(storage) == ["notice.damaged-save"]
    assert [storage.items[f"{KEY}:damaged:{n}"] for n in (1, 2, 3, 4)] == list(texts)
    assert storage.saved()["stats"]["streak"] == 1


def test_a_damaged_save_that_cannot_be_copied_is_not_overwritten():
    storage = FakeStorage({KEY: "{oops"}, is_full=True)
    save = save_in(storage)
    storage.is_full = False
    with save as profile:
        record(profile["stats"], "won", 0)
    assert storage.items == {KEY: "{oops"}


def test_a_newer_save_stays_in_place_while_this_version_saves_beside_it():
    storage = FakeStorage({KEY: '{"version": 2}'})
    assert win_once(storage) == ["notice.newer-save"]
    assert win_once(storage) == []
    assert storage.items[KEY] == '{"version": 2}'
    assert json.loads(storage.items[KEY + ":v1"])["stats"]["streak"] == 2


def test_full_storage_keeps_the_profile_in_memory_and_warns_once():
    warnings = []
    save = save_in(FakeStorage(is_full=True), warnings.append)
    for _ in range(3):
        with save as profile:
            record(profile["stats"], "won", 0)
    assert (save.profile["stats"]["streak"], warnings) == (3, ["notice.storage"])


def test_a_wrong_value_anywhere_is_damage():
    for seed in range(100):
        dice = Dice(seed)
        profile = new_profile()
        section = profile[dice.pick(("settings", "stats", "online"))]
        section[dice.pick(sorted(section))] = dice.pick((None, -1, 1.5, True, {}, [None]))
        error = raised(read_profile, json.dumps(profile))
        assert isinstance(error, Unreadable) and error.args[0] == "damaged"


def test_streaks():
    stats = new_profile()["stats"]
    for outcome, misses in (("won", 0), ("won", 5), ("lost", 6), ("won", 5)):
        record(stats, outcome, misses)
    assert (stats["wins"], stats["losses"]) == ([1, 0, 0, 0, 0, 2], 1)
    assert (stats["streak"], stats["best_streak"]) == (1, 2)


def test_an_extra_field_or_a_short_list_of_wins_is_damage():
    extra, short = new_profile(), new_profile()
    extra["settings"]["sound"] = "on"
    short["stats"]["wins"].pop()
    for profile in (extra, short):
        assert raised(read_profile, json.dumps(profile)).args == ("damaged",)


def test_an_exception_commits_nothing():
    storage = FakeStorage()
    save = save_in(storage)

    def fail():
        with save as profile:
            record(profile["stats"], "won", 0)
            raise KeyError

    assert isinstance(raised(fail), KeyError)
    assert (storage.items, save.profile) == ({}, new_profile())
