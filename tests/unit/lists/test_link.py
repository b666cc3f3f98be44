from game.lists.limits import Refused
from game.lists.link import SharedList, payload, seal
from game.round import Entry
from tests.fakes import Dice, FakeHost, compressed, raised, read_file

PINNED = read_file("tests/fixtures/link-v1.txt").strip()


def content(value):
    shared = SharedList(value, FakeHost())
    return shared.title, shared.figure, [(entry.answer, entry.clue) for entry in shared.entries]


def refusal(value):
    error = raised(content, value)
    assert isinstance(error, Refused), value
    return error.args[0]


def test_a_version_1_link_opens_whole():
    rows = [("otter", "A swimmer, fond of shellfish"), ("Straße", ""), ("ёжик", "Колючий 🦔")]
    assert content(PINNED) == content(PINNED + ").") == ("Week 3", "snowman", rows)


def test_round_trip():
    for seed in range(60):
        dice = Dice(seed)
        title = dice.text('Неделя 3"<&', 20)
        rows = [
            (dice.pick(("a", "é")) + dice.text("bß -'", 39), dice.text('x猫🦔,;"\\%#', 60))
            for _ in range(1 + dice.below(12))
        ]
        text = payload(title, "gallows", [Entry(*row) for row in rows])
        assert content(seal(compressed(text.encode()))) == (title, "gallows", rows)


def test_any_cut_or_changed_character_is_noticed():
    for place in range(len(PINNED)):
        assert refusal(PINNED[:place]) == "link.damaged"
        changed = PINNED[:place] + ("B" if PINNED[place] == "A" else "A") + PINNED[place + 1 :]
        assert refusal(changed) == "link.damaged"


def test_a_newer_version_says_so():
    assert refusal("2" + PINNED[1:]) == "link.newer"


def test_a_well_sealed_link_with_bad_content_is_refused():
    many = "\t" + "\na\t" * 2001
    for text in ("", "t\tf", "t\tf\nno tab", "t\tf\n猫\tcat", "t\tf\n123\t", many):
        assert refusal(seal(compressed(text.encode()))) == "link.damaged"
    for body in (compressed(b"t\tf\na\t\xff"), "bm90IGd6aXA=", "é", "A"):
        assert refusal(seal(body)) == "link.damaged"
