from tests.fakes import FakeHost, FakeStorage, Player

SMALL_PACK = {"en/questions": "[animals]\ncat | Purrs\ndog | Barks\n\n[food]\negg | Hatches\n"}


def test_a_round_starts_empty_and_prints_one_line():
    player = Player(FakeHost(replies={"en/questions": "[animals]\nsea lion | Barks\n"}))
    screen = player.screen
    assert player.host.lines == ["Secret word: sea lion"]
    assert (screen["heading"], screen["question"]) == ("Animals", "Barks")
    assert ("".join(screen["pattern"]), screen["misses"]) == ("___ ____", 0)
    assert (screen["marks"], screen["result"], screen["notice"]) == ({}, None, None)


def test_the_status_tells_hit_or_miss_the_pattern_and_the_tries():
    player = Player(FakeHost(replies={"en/questions": "[food]\negg | Hatches\n"}))
    player.session.guess("z")
    assert player.screen["status"].startswith("Miss: there is no z.")
    player.session.guess("g")
    assert player.screen["status"] == (
        "Hit: g is in the word. Word, length 3: blank, g, g. Tries left: 5."
    )


def test_a_result_is_recorded_once_and_play_again_deals_anew():
    player = Player()
    first = player.secret
    player.session.play_again()
    assert player.secret == first  # not before the round is over
    player.miss(2)
    player.win()
    assert not player.session.guess(player.unused(hits=False)[0])
    assert (player.screen["result"]["outcome"], player.screen["result"]["answer"]) == ("won", first)
    assert player.stats["wins"] == [0, 0, 1, 0, 0, 0]
    player.again()
    assert player.secret != first
    assert (player.screen["marks"], player.screen["result"]) == ({}, None)


def test_seen_answers_are_remembered_across_visits():
    storage = FakeStorage()
    dealt = [Player(FakeHost(storage, replies=SMALL_PACK)).secret for _ in range(6)]
    assert sorted(dealt[:3]) == sorted(dealt[3:]) == ["cat", "dog", "egg"]
    assert dealt[2] != dealt[3]


def test_an_abandoned_round_is_not_a_loss():
    player = Player()
    player.miss(5)
    player.session.choose_language("ru")
    player.host.settle()
    assert player.stats["losses"] == 0
    assert player.screen["rows"][0] == "йцукенгшщзхъ"


def test_two_tabs_lose_none_of_each_others_results():
    storage = FakeStorage()
    first, second = Player(FakeHost(storage)), Player(FakeHost(storage, seed=2))
    first.win()
    second.lose()
    first.again()
    first.win()
    assert (storage.saved()["stats"]["wins"][0], storage.saved()["stats"]["losses"]) == (2, 1)


def test_a_slow_language_never_replaces_a_newer_choice():
    player = Player()
    player.session.choose_language("ru")
    assert player.screen["pattern"] == [] and not player.session.guess("a")
    player.session.choose_language("en")
    secret = player.secret
    player.host.settle()
    assert (player.screen["say"].language, player.secret) == ("en", secret)


def test_a_failed_download_can_be_tried_again():
    for reply in (None, "", "<!doctype html>", "{cut off"):
        player = Player(FakeHost(replies={"ru/strings": reply}))
        player.session.choose_language("ru")
        player.host.settle()
        assert player.screen["notice"]["actions"] == [("Try again", "retry", "")]
        player.host.replies.clear()
        player.session.deal()
        player.host.settle()
        assert (player.screen["say"].language, player.screen["notice"]) == ("ru", None)


def test_an_unknown_mode_is_the_quiz():
    assert Player(mode="shared").screen["mode"] == Player(mode="?").screen["mode"] == "quiz"
