import json

from game.save import KEY

from tests.fakes import FakeHost, FakeStorage, Player, read_file

SAVE_V1 = read_file("tests/fixtures/save-v1.json")


def opened(name, wins=0, **options):
    player = Player(**options)
    for _ in range(wins):
        player.win()
        player.again()
    player.open(name)
    return player


def test_a_version_1_save_opens_whole():
    player = opened("stats", host=FakeHost(FakeStorage({KEY: SAVE_V1})), mode="daily")
    assert player.session.save.profile == json.loads(SAVE_V1)
    assert player.screen["panel"][1]["figures"] == [
        ("played", 11),
        ("won", 7),
        ("streak", 2),
        ("best", 5),
        ("daily", 3),
    ]
    assert (player.screen["theme"], player.screen["title"]) == ("dark", "Snowman")


def test_no_guess_counts_while_a_panel_is_open():
    player = opened("help")
    assert not player.session.guess("e")
    player.session.close_panel()
    assert player.session.guess("e")


def test_settings_keep_the_round_but_a_category_deals_anew():
    player = Player()
    player.miss(1)
    player.open("menu")
    for setting in (("theme", "dark"), ("keyboard", "alphabetical"), ("source", "online")):
        player.act(*setting)
    assert (player.screen["misses"], player.screen["rows"][0]) == (1, "abcdefghi")
    player.act("category", "food")
    assert (player.screen["misses"], player.screen["heading"]) == (0, "Food")


def test_a_category_leaves_other_modes_alone():
    player = opened("menu", mode="word")
    player.act("category", "food")
    assert len(player.host.lines) == 1


def test_the_setting_outranks_the_address():
    player = opened("menu", source="online")
    player.act("source", "built-in")
    assert not player.session.is_online and player.screen["address"]["source"] is None


def test_reset_asks_first():
    player = opened("stats", wins=1)
    for intents, wins in ((["yes"], 1), (["reset", "no", "yes"], 1), (["reset", "yes"], 0)):
        for intent in intents:
            player.act(intent)
        assert sum(player.stats["wins"]) == wins


def test_a_backup_carries_everything_and_asks_before_replacing_results():
    player = opened("stats", wins=1, mode="daily")
    assert player.act("import", SAVE_V1.encode())["question"]
    assert sum(player.stats["wins"]) == 1
    player.act("yes")
    player.act("export")
    assert json.loads(player.files.offered[0])["stats"] == json.loads(SAVE_V1)["stats"]
    assert player.screen["say"].language == "ru"


def test_a_wrong_file_is_refused_with_its_reason_and_changes_nothing():
    player = opened("stats")
    before = dict(player.host.storage.items)
    for file, reason in (
        (b'{"name": "other"}', "not a Hangman backup"),
        (SAVE_V1[:200].encode(), "cut short"),
        (SAVE_V1.replace('"losses": 4', '"losses": -4').encode(), "damaged"),
        (SAVE_V1.replace('"version": 1', '"version": 2').encode(), "newer version"),
        (None, "could not be opened"),
    ):
        assert reason in player.act("import", file)["message"]
        player.act("yes")
        assert player.host.storage.items == before
