from game.deck import draw
from game.round import Entry
from tests.fakes import Dice


def entries(names):
    return [Entry(name) for name in names]


def test_every_pass_deals_each_answer_once_and_never_twice_in_a_row():
    for seed in range(40):
        dice = Dice(seed)
        names = "abcdefghi"[: 2 + seed % 8]
        history, dealt = "", ""
        for _ in range(4 * len(names)):
            entry, history = draw(entries(names), history, "", dice.roll())
            assert entry.answer != dealt[-1:]
            dealt += entry.answer
        for start in range(0, len(dealt), len(names)):
            assert sorted(dealt[start : start + len(names)]) == list(names)


def test_a_used_up_category_starts_over_alone():
    entry, history = draw(entries("ab"), "a|x|b", "", 0.99)
    assert (entry.answer, history) == ("a", "x|a")


def test_the_answer_just_played_in_another_mode_is_avoided():
    assert draw(entries("ab"), "", "a", 0)[0].answer == "b"


def test_a_single_entry_can_still_be_dealt():
    assert draw(entries("a"), "a", "a", 0.5)[0].answer == "a"
