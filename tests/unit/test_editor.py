from tests.fakes import FakeHost, FakeStorage, Player
from tests.unit.test_list_mode import editing, link_to


def shelf(player):
    """The text of every list that the editor can reach."""
    ids = [list_id for list_id, _ in player.open("editor")["lists"][2] if list_id]
    return sorted([player.act("pick", list_id)["text"] for list_id in ids])


def test_words_added_after_playing_survive_a_reload():
    player = editing("cat\ndog")
    player.act("play")
    player.open("editor")
    player.act("text", "cat\ndog\nhen\nowl")
    assert player.reloaded().panel["preview"]["count"] == 4


def test_an_opened_link_or_file_is_a_list_of_its_own():
    player, link = editing("cat"), link_to("dog")
    player.act("file", b"hen")
    player.go(edit="", list=link)
    player.act("text", "dog\nowl")
    player.act("text", "https://example.org/#list=" + link)
    player.go(edit="", list=link)
    texts = shelf(player.reloaded())
    assert len(texts) == 4 and {"cat", "hen", "dog\nowl"} < set(texts)


def test_sending_one_back_starts_empty_and_survives_a_reload():
    player = editing("mine")
    player.go(list=link_to("cat"))
    player.win()
    assert player.act("send-back")["text"] == ""
    player.act("text", "reply")
    assert player.reloaded().panel["text"] == "reply"
    assert shelf(player) == ["mine", "reply"]


def test_two_editor_tabs_destroy_nothing():
    first = editing("cat")
    second = Player(FakeHost(first.host.storage, seed=2), edit="")
    first.act("text", "cat\ndog")
    second.session.refresh()
    assert second.panel["text"] == "cat\ndog"
    first.act("text", "cat\ndog\nhen")
    second.act("text", "cat\ndog\nowl")
    assert shelf(first) == ["cat\ndog\nhen", "cat\ndog\nowl"]


def test_the_link_carries_title_and_figure_and_can_be_reopened():
    author = editing("cat - purrs\ndog")
    author.act("title", " Pets ")
    link = author.act("figure", "snowman")["link"]
    author.act("play")
    assert (author.screen["heading"], author.screen["title"]) == ("1 of 2 · Pets", "Snowman")
    by_address = Player(edit="", list=link.partition("#list=")[2])
    for player in (editing(link), by_address):
        editor = player.panel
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
    assert player.panel["link"] == ""
    assert player.act("text", "dog")["link"].endswith(link_to("dog"))


def test_an_unreadable_draft_is_shown_not_lost():
    for stored in ("{oops\ncat", "[1]\ncat", '{"title": 1}\ncat'):
        player = Player(FakeHost(FakeStorage({"hangman:draft": stored})), edit="")
        assert player.panel["text"] == stored


def test_a_version_1_draft_opens_whole():
    stored = '{"version": 1, "title": "Pets", "figure": "snowman", "swap": true}\npurrs;cat'
    editor = Player(FakeHost(FakeStorage({"hangman:draft": stored})), edit="").panel
    assert (editor["title"], editor["figure"][1]) == ("Pets", "snowman")
    assert editor["preview"]["entries"] == [("cat", "purrs")]
