import json

from game.sources.online import WORDS_URL

from tests.fakes import FakeHost, FakeStorage, Player

ARTICLE = {
    "meanings": [{"partOfSpeech": "noun", "definitions": [{"definition": "A <b>lamp</b>."}]}],
    "license": {"name": "CC BY-SA 3.0", "url": "https://example.org/licence"},
    "sourceUrls": ["https://example.org/lantern", "javascript:alert(1)"],
}


def online_player(words, definition=None, holding=None, storage=None):
    replies = {"random-word": words, "dictionaryapi": definition}
    return Player(FakeHost(storage, replies=replies), holding=holding, mode="word", source="online")


def test_the_ends_are_given_and_the_definition_waits_for_the_end():
    for end in (Player.win, Player.lose):
        player = Player(FakeHost(replies={"dictionary/": "banana\tnoun\ta fruit\n"}), mode="word")
        assert "".join(player.screen["pattern"]) == "b____a"
        assert "fruit" not in player.screen["question"] + player.screen["status"]
        end(player)
        assert player.screen["result"]["definition"] == "noun: a fruit"


def test_no_word_repeats_within_500_even_across_visits():
    for language in ("en", "ru"):
        storage, dealt = FakeStorage(), []
        for visit in range(2):
            player = Player(FakeHost(storage, seed=visit), language, mode="word")
            for _ in range(290):
                player.session.deal()
                player.host.settle()
            dealt += player.host.lines
        last_seen = {}
        for turn, line in enumerate(dealt):
            assert turn - last_seen.get(line, -501) > 500
            assert len(line) >= len("Secret word: ") + 6
            last_seen[line] = turn


def test_in_russian_the_question_is_the_definition():
    pack = "[food]\nсуп | Первое\nБаба-яга | В ступе\nпряник | Тульский\n"
    player = Player(FakeHost(replies={"ru/questions": pack}), "ru", mode="word", source="online")
    assert "".join(player.screen["pattern"]) == "п____к"
    player.win()
    assert player.screen["result"]["definition"] == "Тульский"
    assert not [url for url in player.host.requests if "dictionary" in url or "https" in url]


def test_a_slow_part_never_brings_back_the_older_choice():
    player = Player(holding="dictionary/", mode="word")
    player.session.choose_mode("quiz")
    player.host.settle()
    assert (player.screen["mode"], len(player.host.lines)) == ("quiz", 1)


def test_a_batch_is_filtered_and_lasts_over_a_reload():
    storage = FakeStorage()
    words = json.dumps(["cat", "holocausts", "lantern", 7, "<script>", "lantern", "pebbles"])
    first, second = online_player(words, storage=storage), online_player(words, storage=storage)
    assert (first.secret, second.secret) == ("lantern", "pebbles")
    assert (first.host.requests + second.host.requests).count(WORDS_URL) == 1


def test_the_rate_limit_is_kept():
    player = online_player('["lantern"]')
    for seconds, asked in ((5, 1), (2, 2)):
        player.host.clock += seconds
        player.host.replies["random-word"] = '["zyzzyvas"]'
        player.win()
        player.again()
        assert player.host.requests.count(WORDS_URL) == asked
    assert (player.secret, player.screen["notice"]) == ("zyzzyvas", None)


def test_a_bad_reply_gives_a_notice_and_a_built_in_word():
    for reply in (None, "", "<html>", "[]", '{"Error": "x"}', '"lantern"', '[["lantern"]]'):
        player = online_player(reply)
        assert "built-in" in player.screen["notice"]["text"]
        assert player.screen["heading"] == "Random word"


def test_a_slow_stand_in_does_not_make_the_round_ask_again():
    player = Player(FakeHost(replies={"dictionary/blocked": "x"}), holding="https", mode="word")
    player.go("https", mode="word", source="online")
    player.host.clock += 60
    player.host.settle()
    assert player.host.requests.count(WORDS_URL) == 1 and player.screen["pattern"]


def test_a_definition_comes_with_its_credits():
    player = online_player('["lantern"]', json.dumps([ARTICLE]))
    player.lose()
    assert player.screen["result"]["definition"] == "noun: A <b>lamp</b>."
    assert [url for _, url in player.screen["result"]["credits"]] == [
        "https://example.org/lantern",
        "https://example.org/licence",
        "https://dictionaryapi.dev/",
    ]


def test_a_missing_definition_says_so():
    for reply in (None, "[]", "[1]", '{"title": "No"}', '[{"meanings": [{"definitions": 3}]}]'):
        player = online_player('["lantern"]', reply)
        player.win()
        assert player.screen["result"]["definition"] == "No definition was found for this word."


def test_a_late_definition_is_not_given_to_the_next_word():
    player = online_player('["lantern", "pebbles"]', json.dumps([ARTICLE]), "dictionaryapi")
    player.win()
    assert player.screen["result"]["definition"] == "Looking for the definition…"
    player.session.play_again()
    player.host.settle(holding="pebbles")
    player.win()
    assert player.screen["result"]["definition"] == "Looking for the definition…"
