"""No order of play spoils the streak, or counts a puzzle twice."""

from game.days import daily_streak
from tests.daily import (
    counts,
    daily,
    march,
    shared,
    win_much_later,
)
from tests.fakes import KEY, FakeStorage


def test_the_daily_streak():
    storage = FakeStorage()
    plays = ((1, "en", "win"), (2, "en", "win"), (2, "ru", "win"), (4, "en", "win"))
    streaks = []
    for day, language, end in plays + ((5, "en", "win"), (5, "ru", "lose"), (6, "en", "lose")):
        getattr(daily((2027, 3, day), storage, language), end)()
        streaks.append(storage.saved()["stats"]["daily_streak"])
    assert streaks == [1, 2, 2, 1, 2, 2, 0]
    stats = {"daily_streak": 4, "daily_won_on": 10}
    assert [daily_streak(stats, today) for today in (10, 11, 12)] == [4, 4, 0]


def test_going_back_a_day_does_not_count_it_again():
    storage = FakeStorage()
    for day in (25, 26, 25):
        daily((2026, 12, day), storage).win()
    assert (storage.saved()["stats"]["wins"][0], storage.saved()["stats"]["daily_streak"]) == (2, 2)


def test_a_win_in_another_language_saves_a_lost_day():
    storage = FakeStorage()
    for day in (1, 2):
        march(day, storage).win()
    march(3, storage).lose()
    assert counts(storage, 3) == (3, 0)
    march(3, storage, "ru").win()
    assert counts(storage, 3) == (4, 3)


def test_finishing_yesterday_s_in_an_old_tab_keeps_the_streak():
    storage = FakeStorage()
    march(1, storage).win()
    old = march(2, storage)
    march(3, storage).win()
    old.host.date = (2027, 3, 3)
    old.win()
    assert counts(storage, 3) == (3, 3) and shared(old).endswith("&date=2027-03-02")


def test_a_win_with_the_clock_a_year_ahead_does_not_freeze_the_streak():
    storage = FakeStorage()
    march(1, storage).win()
    daily((2028, 3, 2), storage).win()
    for day in (2, 3):
        march(day, storage).win()
    assert storage.saved()["stats"]["daily_streak"] == 3 and counts(storage, 3) == (4, 3)


def test_a_guess_in_a_tab_four_days_old_leaves_today_s_alone():
    storage = FakeStorage()
    old = march(1, storage)
    march(5, storage).win()
    old.host.date = (2027, 3, 5)
    old.miss(1)
    today = march(5, storage)
    assert today.screen["outcome"] == "won"
    win_much_later(today)
    assert counts(storage, 5) == (1, 1)


def test_an_import_with_today_s_finished_ends_a_longer_attempt_in_every_tab():
    source = march(5, FakeStorage())
    source.win()
    source.open("stats")
    source.act("export")
    for backup in (source.host.files.offered[0], source.host.storage.items[KEY]):
        storage = FakeStorage()
        player, other = march(5, storage), march(5, storage)
        player.miss(5)
        for letter in player.unused(hits=True)[1:]:
            player.act("guess", letter)
        other.session.refresh()
        player.open("stats")
        player.act("import", backup.encode())
        player.act("close")
        for tab in (other, player):
            win_much_later(tab)
            assert (tab.screen["outcome"], tab.screen["misses"]) == ("won", 0)
        assert counts(storage, 5) == (1, 1)
