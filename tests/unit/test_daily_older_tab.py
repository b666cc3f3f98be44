"""The daily puzzle beside a tab of the first release, which shares only `hangman:save`."""

import json

from game.days import daily_streak, day_number, record_daily
from game.profile import new_profile, new_stats, read_profile, record
from game.round import Round
from tests.daily import counts, is_marked, march, marks, win_much_later
from tests.fakes import KEY, FakeStorage


class OlderTab:
    """What that release does to the profile. `tests/e2e/test_two_releases.py` runs the real one."""

    def __init__(self, day, storage, language="en", year=2027):
        self.storage, self.day = storage, day_number((year, 3, day))
        self.puzzle = f"{language}:{self.day}"
        player = march(day, FakeStorage(), language)
        player.host.date = (year, 3, day)
        player.act("today")
        self.round = Round(player.session.round.entry, player.session.round.alphabet)

    def profile(self):
        return read_profile(self.storage.get(KEY)) if self.storage.get(KEY) else new_profile()

    def guess(self, letter):
        profile, current = self.profile(), self.round
        rounds = profile["daily"]
        if len(rounds.get(self.puzzle, "")) > len(current.guesses):
            current.replay(rounds[self.puzzle])
        if current.guess(letter):
            near = [key for key in rounds if abs(int(key[3:]) - self.day) <= 3]
            profile["daily"] = {key: rounds[key] for key in near}
            profile["daily"][self.puzzle] = current.guesses
            if current.outcome:
                record_daily(profile["stats"], current.outcome, self.day)
                record(profile["stats"], current.outcome, current.misses)
            self.storage.set(KEY, json.dumps(profile))

    def play(self, hits, count):
        letters = self.round.alphabet.letters
        for letter in [each for each in letters if self.round.is_hit(each) == hits][:count]:
            self.guess(letter)

    def miss(self, count):
        self.play(False, count)

    def win(self):
        self.play(True, 99)

    def lose(self):
        self.miss(6)

    def reset(self):
        self.storage.set(KEY, json.dumps(dict(self.profile(), stats=new_stats())))

    def streak(self):
        return daily_streak(self.profile()["stats"], self.day)


def test_a_day_won_in_either_counts_once_and_continues_the_streak_in_both():
    for older_days in range(8):
        storage = FakeStorage()
        for day in (1, 2, 3):
            older, newer = OlderTab(day, storage), march(day, storage)
            if older_days >> (day - 1) & 1:
                older.win()
            win_much_later(newer)
            older.win()
            assert (older.streak(), counts(storage, day)) == (day, (day, day))


def test_a_round_that_ended_with_help_is_over_in_an_older_tab_too():
    for outcome in ("won", "lost"):
        storage = FakeStorage()
        older, newer = OlderTab(1, storage), march(1, storage, level="hard")
        newer.act("show-clue")
        newer.act("hint")
        older.miss(2)
        newer.win() if outcome == "won" else newer.lose()
        older.win()
        assert older.round.outcome == outcome and counts(storage, 1)[0] == 1


def test_an_older_tab_s_attempt_is_taken_up_and_has_shown_the_clue():
    storage = FakeStorage()
    OlderTab(1, storage).miss(2)
    newer = march(1, storage, level="hard")
    assert newer.screen["misses"] == 2 and not is_marked(newer)


def test_an_older_tab_s_loss_ends_the_streak_until_another_language_is_won():
    storage = FakeStorage()
    for day in (1, 2):
        march(day, storage).win()
    older = OlderTab(3, storage)
    older.lose()
    assert counts(storage, 3) == (3, 0) and marks(march(3, storage))[3] == "lost"
    OlderTab(3, storage, "ru").win()
    assert counts(storage, 3) == (4, 3) and older.streak() == 3


def test_a_day_won_in_an_older_tab_may_still_be_played_in_another_language():
    storage = FakeStorage()
    OlderTab(1, storage).win()
    march(1, storage, "ru").win()
    assert counts(storage, 1) == (2, 1)


def test_an_older_tab_four_days_old_cannot_make_today_count_twice():
    for first in (OlderTab, march):
        storage = FakeStorage()
        stale = OlderTab(1, storage)
        first(5, storage).win()
        stale.miss(1)
        win_much_later(march(5, storage))
        assert counts(storage, 5) == (1, 1)


def test_an_older_tab_s_streak_thaws_after_a_win_with_the_clock_ahead():
    storage = FakeStorage()
    march(1, storage).win()
    OlderTab(2, storage, year=2028).win()
    march(2, storage).win()
    older = OlderTab(3, storage)
    older.win()
    assert (older.streak(), counts(storage, 3)) == (3, (4, 3))


def test_an_older_tab_s_reset_ends_the_streak_and_the_figures_of_each_mode():
    storage = FakeStorage()
    for day in (1, 2):
        march(day, storage).win()
    OlderTab(2, storage).reset()
    assert counts(storage, 2) == (0, 0)
    newer = march(3, storage)
    newer.win()
    newer.open("stats")
    assert newer.act("show-mode", "daily")["figures"] == [("played", 1), ("won", 1), ("daily", 1)]
