from game.days import daily_streak, day_number
from tests.fakes import FakeHost, FakeStorage, Player


def daily(date=(2026, 12, 25), storage=None, language="en", **options):
    return Player(FakeHost(storage, date=date, **options), language, mode="daily")


def test_dates_are_pinned():
    dates = ((2026, 12, 25), (2027, 1, 1), (2028, 2, 29))
    assert [daily(date).secret for date in dates] == ["conductor", "nectar", "gloves"]
    assert [daily(date, language="ru").secret for date in dates] == ["косынка", "кузнец", "насморк"]


def test_adding_questions_moves_no_puzzle():
    pack = "[animals]\nquokka | Smiles\n[arts]\nconductor | Waves a baton\n"
    assert daily(replies={"en/questions": pack}).secret == "conductor"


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
        player.session.guess(letter)
    player.session.act_in_mode("share")
    assert player.host.shared == [
        "Hangman 2026-12-25 ✅❌✅✅✅✅✅✅ 1/6 https://example.org/hangman/?mode=daily&lang=en"
    ]
