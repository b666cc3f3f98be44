from game.sources.shared import shuffled

from tests.fakes import FakeHost, FakeStorage, Player

WORDS = ["cat", "dog", "hen", "ёж", "owl"]


def editing(text, storage=None):
    player = Player(FakeHost(storage), edit="")
    player.act("text", text)
    return player


def link_to(text):
    return editing(text).screen["panel"][1]["link"].partition("#list=")[2]


def test_the_saved_order_is_pinned():
    assert shuffled(list(range(8)), 42) == [7, 1, 3, 2, 0, 5, 4, 6]


def test_a_list_is_played_once_through_keeping_its_place_over_reloads():
    link, storage, dealt = link_to("\n".join(WORDS)), FakeStorage(), []
    for number in range(1, 6):
        Player(FakeHost(storage, seed=number), list=link).miss(1)
        player = Player(FakeHost(storage), list=link)
        assert (player.screen["heading"], player.screen["misses"]) == (f"{number} of 5", 1)
        dealt.append(player.secret)
        (player.lose if number in (2, 5) else player.win)()
        if number < 5:
            player.again()
    assert sorted(dealt) == sorted(WORDS)
    assert player.screen["result"]["notes"] == [
        "List finished: 3 of 5 guessed.",
        "Missed: " + dealt[1] + ", " + dealt[4],
    ]

    player.session.act_in_mode("practise")
    practised = [player.secret]
    assert player.screen["heading"] == "1 of 2"
    player.win()
    player.again()
    player.win()
    assert sorted(practised + [player.secret]) == sorted([dealt[1], dealt[4]])
    assert player.screen["result"]["notes"] == ["List finished: 2 of 2 guessed."]
    player.again()
    assert player.screen["heading"] == "1 of 5"


def test_a_tab_that_is_behind_does_not_move_the_list_back():
    link, storage = link_to("\n".join(WORDS)), FakeStorage()
    behind, ahead = Player(FakeHost(storage), list=link), Player(FakeHost(storage), list=link)
    for _ in range(2):
        ahead.win()
        ahead.again()
    behind.lose()
    behind.again()
    assert behind.screen["heading"] == "3 of 5"


def test_one_word_is_a_challenge_that_offers_to_send_one_back():
    player = Player(language="ru", list=link_to("cat"))
    assert player.screen["rows"][0] == "qwertyuiop"
    player.win()
    assert player.screen["result"]["actions"] == [("Загадать в ответ", "open", "editor")]
    player.again()
    assert (player.screen["mode"], player.screen["address"]["list"]) == ("quiz", None)


def test_a_damaged_link_gives_a_notice_and_the_quiz():
    for link in ("", "nonsense", link_to("cat")[:-3]):
        screen = Player(list=link).screen
        assert screen["mode"] == "quiz" and "damaged" in screen["notice"]["text"]


def test_the_link_carries_title_and_figure_and_can_be_reopened():
    author = editing("cat - purrs\ndog")
    author.act("title", " Pets ")
    link = author.act("figure", "snowman")["link"]
    author.act("play")
    assert (author.screen["heading"], author.screen["title"]) == ("1 of 2 · Pets", "Snowman")
    by_address = Player(edit="", list=link.partition("#list=")[2])
    for player in (editing(link), by_address):
        editor = player.screen["panel"][1]
        assert (editor["title"], editor["link"]) == ("Pets", link)
        assert editor["text"] == "Word\tClue\ncat\tpurrs\ndog\t\n"


def test_a_refused_file_leaves_the_draft_alone():
    player = editing("cat")
    editor = player.act("file", b"PK\x03\x04\x14\x00\x06\x00")
    assert "save it as CSV" in editor["refusal"]
    assert (editor["text"], editor["preview"]["count"]) == ("cat", 1)


def test_the_link_is_never_that_of_an_older_text():
    player = editing("cat")
    player.session.act_in_panel("text", "\n".join("w" + str(n) for n in range(500)))
    assert player.screen["panel"][1]["link"] == ""
    assert player.act("text", "dog")["link"].endswith(link_to("dog"))


def test_an_unreadable_draft_is_shown_not_lost():
    for stored in ("{oops\ncat", "[1]\ncat", '{"title": 1}\ncat'):
        player = Player(FakeHost(FakeStorage({"hangman:draft": stored})), edit="")
        assert player.screen["panel"][1]["text"] == stored


def test_a_version_1_draft_opens_whole():
    stored = '{"version": 1, "title": "Pets", "figure": "snowman", "swap": true}\npurrs;cat'
    editor = Player(FakeHost(FakeStorage({"hangman:draft": stored})), edit="").screen["panel"][1]
    assert (editor["title"], editor["figure"][1]) == ("Pets", "snowman")
    assert editor["preview"]["entries"] == [("cat", "purrs")]
