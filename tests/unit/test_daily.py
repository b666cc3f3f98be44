import json

from game.days import daily_streak, day_number
from game.store.attempts import REMEMBERED
from tests.fakes import KEY, FakeHost, FakeStorage, Player, content_with, read_file

LINK = "https://example.org/hangman/?mode=daily&lang=en"


def daily(today=(2026, 12, 25), storage=None, language="en", replies=None, **address):
    return Player(FakeHost(storage, date=today, replies=replies), language, mode="daily", **address)


def march(day, storage, language="en", **address):
    return daily((2027, 3, day), storage, language, **address)


def figures(storage, today):
    return dict(Player(FakeHost(storage, date=today)).open("stats")["figures"])


def counts(storage, day):
    """Rounds played and the daily streak, on that day of March."""
    shown = figures(storage, (2027, 3, day))
    return shown["played"], shown["daily"]


def shared(player):
    player.act("share")
    return player.host.shared[-1]


def days_of(calendar):
    return [day for week in calendar["weeks"] for day in week if day]


def marks(player):
    return {day["number"]: day["mark"] for day in days_of(player.open("calendar")) if day["mark"]}


def test_dates_are_pinned():
    dates = ((2026, 12, 25), (2027, 1, 1), (2028, 2, 29))
    assert [daily(date).secret for date in dates] == ["conductor", "nectar", "gloves"]
    assert [daily(date, language="ru").secret for date in dates] == ["косынка", "кузнец", "насморк"]


def test_adding_questions_moves_no_puzzle():
    assert daily(replies=content_with("quokka | Smiles")).secret == "conductor"


def test_days_follow_one_another():
    expected = 0
    for year in range(1970, 2102):
        is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
        for month, length in enumerate((31, 28 + is_leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)):
            assert day_number((year, month + 1, 1)) == expected
            expected += length


def test_a_reload_resumes_and_a_finished_puzzle_counts_once():
    storage = FakeStorage()
    daily(storage=storage).miss(2)
    resumed = daily(storage=storage)
    assert resumed.screen["misses"] == 2
    resumed.win()
    finished = daily(storage=storage)
    assert finished.screen["result"]["notes"] == ["Next puzzle in 2 h 5 min"]
    assert finished.stats["wins"] == [0, 0, 1, 0, 0, 0]
    finished.again()
    assert finished.screen["mode"] == "quiz" and finished.secret != "conductor"


def test_two_tabs_share_one_puzzle():
    storage = FakeStorage()
    first, second = daily(storage=storage), daily(storage=storage)
    first.lose()
    second.win()
    assert second.screen["result"]["outcome"] == "lost"
    assert (second.stats["losses"], sum(second.stats["wins"])) == (1, 0)


def test_going_back_a_day_does_not_count_it_again():
    storage = FakeStorage()
    for day in (25, 26, 25):
        daily((2026, 12, day), storage).win()
    assert (storage.saved()["stats"]["wins"][0], storage.saved()["stats"]["daily_streak"]) == (2, 2)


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


def test_the_shared_line_spoils_nothing():
    player = daily()
    for letter in "cxondutr":
        player.act("guess", letter)
    assert shared(player) == "Hangman No. 359 · 2026-12-25 ✅❌✅✅✅✅✅✅ Won with 1 miss " + LINK


def test_share_is_the_main_button_and_the_other_says_where_it_goes():
    player = daily()
    player.win()
    result = player.screen["result"]
    assert (result["main"][0], result["next_label"]) == ("Share", "Play the quiz")
    assert "⭐ No misses!" in shared(player) and "0/6" not in shared(player)


def test_the_puzzles_are_numbered_from_the_start_of_2026():
    dates = ((2026, 1, 1), (2027, 1, 1), (2025, 12, 31))
    titles = [daily(date).screen["heading"].split("\n")[0] for date in dates]
    assert titles == ["No. 1 · 1/1", "No. 366 · 1/1", "31/12"]


# The archive and the calendar.


def test_a_date_gives_that_day_s_puzzle_and_its_link_carries_it():
    player = march(5, None, date="2026-12-25")
    player.miss(1)
    player = player.reloaded()
    assert (player.secret, player.screen["misses"], player.screen["notice"]) == (
        "conductor",
        1,
        None,
    )
    player.win()
    assert shared(player).startswith("Hangman No. 359 · 2026-12-25 ")
    assert shared(player).endswith(LINK + "&date=2026-12-25")
    player.act("mode", "daily")
    assert player.screen["address"]["date"] is None and player.secret != "conductor"


def test_a_future_or_malformed_date_gives_today_s():
    wrong = "2026-12-26 2025-12-31 2026-02-29 2026-13-01 2026-00-10 2026-04-31 2026-1-5 2026/03/04"
    for date in wrong.split() + ["2026-12-25", "2026-03-04x", "2026-+3-04", "²026-03-04", "", "я"]:
        player = daily(date=date)
        assert (player.secret, player.screen["address"]["date"]) == ("conductor", None), date
    for date in ("2026-01-01", "2028-02-29"):
        assert daily((2028, 3, 1), date=date).screen["address"]["date"] == date


def test_earlier_puzzles_count_as_rounds_but_do_not_change_the_streak():
    storage = FakeStorage()
    for day in (1, 3, 4):
        march(day, storage).win()
    march(4, storage, date="2027-03-02").win()
    march(4, storage, "ru", date="2027-03-03").lose()
    assert counts(storage, 4) == (5, 2) and storage.saved()["stats"]["daily_streak"] == 2
    march(6, storage, date="2027-03-05").win()
    assert counts(storage, 6) == (6, 0)


def test_the_calendar_shows_wins_and_losses_and_opens_any_day_so_far():
    storage = FakeStorage()
    march(1, storage).win()
    march(2, storage).lose()
    march(5, storage, date="2027-03-03").win()
    player = march(5, storage)
    assert marks(player) == {1: "won", 2: "lost", 3: "late"}
    labels = [day["label"] for day in days_of(player.panel)]
    assert labels[1] == "2/3, No. 426: lost" and labels[4] and labels[5:] == [""] * 26
    player.act("day", "2027-03-02")
    assert player.screen["result"]["outcome"] == "lost"
    assert ("Calendar", "open", "calendar") in [
        each[:3] for each in player.screen["result"]["actions"]
    ]


def test_the_calendar_runs_from_the_first_puzzle_to_today():
    player = daily((2028, 2, 10), date="2026-02-14")
    assert player.open("calendar")["weeks"][0][6]["date"] == "2026-02-01"  # a Sunday
    for _ in range(3):
        first = player.act("turn", "-1")
    assert (days_of(first)[0]["label"], first["can_turn"]) == ("1/1, No. 1: play", (False, True))
    player.act("month", first["month"][2][0][0])
    last = player.act("turn", "1")
    assert (days_of(last)[-1]["date"], last["can_turn"]) == ("2028-02-29", (True, False))


def test_old_attempts_are_pruned_but_never_today_s_and_none_counts_again():
    storage = FakeStorage()
    march(20, storage).miss(2)
    for day in range(1, REMEMBERED + 3):
        march(20, storage, date=f"2027-03-{day:02}").win()
    assert len(json.loads(storage.items["hangman:daily"])["moves"]) == REMEMBERED + 1
    assert len(storage.saved()["daily"]) == 1
    assert march(20, storage).screen["misses"] == 2
    again = march(20, storage, date="2027-03-01")
    again.host.clock += 60
    again.session.refresh()
    again.lose()
    assert "not counted again" in again.screen["result"]["notes"][0]
    assert counts(storage, 20) == (REMEMBERED + 2, 0) and marks(again)[1] == "late"


# The hard level.


def is_marked(player):
    player.win()
    return "🧠" in shared(player)


def test_at_the_hard_level_a_win_without_the_clue_is_marked():
    player = daily(level="hard")
    clue = player.session.round.entry.clue
    player.miss(1)
    assert clue not in player.screen["question"] + player.screen["status"]
    player = player.reloaded()
    assert is_marked(player) and player.screen["question"] == clue
    assert is_marked(daily(storage=player.host.storage))  # the clue may be seen afterwards
    assert not is_marked(daily())
    loser = daily(level="hard")
    loser.lose()
    assert not is_marked(loser)


def test_uncovering_the_clue_costs_a_miss_and_the_mark():
    player = daily(level="hard")
    player.act("show-clue")
    player = player.reloaded()
    assert player.screen["question"] == player.session.round.entry.clue
    assert player.screen["misses"] == 1 and not is_marked(player) and "📖" in shared(player)


def test_a_clue_seen_at_another_level_earns_no_mark():
    for levels in (["easy", "hard"], ["hard", "any", "hard"]):
        player = daily(level=levels[0])
        for level in levels:
            player.act("set-level", level)
            assert (player.screen["question"] == player.session.round.entry.clue) == (
                level != "hard"
            )
        assert "you have seen it" in player.screen["question"]
        assert not is_marked(player.reloaded())


def test_a_clue_seen_in_another_tab_earns_no_mark():
    player = daily(level="hard")
    daily(storage=player.host.storage)
    assert not is_marked(player)


# No order of play spoils the numbers.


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


def win_much_later(player):
    """By then the note of any earlier result is gone, so only the calendar can know of it."""
    player.host.clock += 60
    player.session.refresh()
    player.win()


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


def test_the_records_of_version_1_open():
    records = json.loads(read_file("tests/fixtures/daily-v1.json"))
    storage = FakeStorage({"hangman:" + name: json.dumps(records[name]) for name in records})
    player = daily(storage=storage, level="hard")
    assert "".join(player.screen["pattern"]) == "co___c_o_"
    assert not is_marked(player) and figures(storage, (2026, 12, 25))["daily"] == 3
    assert marks(player) == {20: "late", 22: "lost", 23: "won", 24: "won", 25: "won"}
