import pytest
from playwright.sync_api import expect


@pytest.fixture
def banana(game):
    return game.with_pack("banana | Yellow").open()


def test_shortcuts_non_letters_held_keys_and_repeats_cost_nothing(banana):
    for key in ("Control+q", "Meta+q", "Alt+q", "1", "Space", ",", "Enter", "Shift", "F2"):
        banana.page.keyboard.press(key)
    banana.send_key("q", "KeyQ", repeat=True)
    banana.expect_misses(0)
    banana.page.keyboard.type("zzZ")
    banana.key("z").click(force=True)
    banana.expect_misses(1)


def test_capitals_count(banana):
    banana.page.keyboard.press("Shift+B")
    assert banana.pattern == "b_____"


def test_the_character_decides_on_azerty(banana):
    banana.send_key("a", "KeyQ")
    assert banana.pattern == "_a_a_a"


def test_the_position_decides_across_scripts(banana):
    banana.send_key("й", "KeyQ")
    expect(banana.key("q")).to_be_disabled()
    banana.with_pack("ёжик-3 йод | Колючий", language="ru").open("?lang=ru")
    banana.page.keyboard.type("qt;")
    assert banana.pattern == "ёж__-3й__"
    banana.expect_misses(0)


def test_nothing_counts_once_the_round_is_over(banana):
    banana.win()
    banana.page.keyboard.press("z")
    banana.expect_misses(0)


def test_enter_plays_again_but_a_held_enter_does_not(banana):
    banana.tap("ba")
    banana.key("n").focus()
    for _ in range(4):  # every keydown after the first is a repeat
        banana.page.keyboard.down("Enter")
    banana.page.keyboard.up("Enter")
    expect(banana["result"]).to_be_visible()
    banana["answer"].click()
    banana.page.keyboard.press("Enter")
    expect(banana["result"]).to_be_hidden()
    banana.page.keyboard.press("Enter")
    assert (len(banana.secrets), len(banana.letters(unused=True))) == (2, 26)


def test_a_double_tap_on_the_last_key_does_not_skip_the_result(banana):
    banana.tap("an")
    pointer_events = banana.key("b").evaluate(
        """key => {
            key.click();
            const button = document.querySelector("[data-testid=play-again]");
            return getComputedStyle(button).pointerEvents;
        }"""
    )
    assert pointer_events == "none"
    banana["play-again"].click()
    expect(banana["result"]).to_be_hidden()


def test_escape_leaves_a_way_on(banana):
    banana.lose()
    for _ in range(3):
        banana.page.keyboard.press("Escape")
    expect(banana["play-again"]).to_be_visible()
    banana["result"].evaluate("dialog => dialog.close()")
    expect(banana["play-again"]).to_be_visible()


def test_taps_play_and_cannot_zoom(new_game):
    game = new_game(has_touch=True, is_mobile=True).with_pack("banana | Yellow").open()
    game.key("a").tap()
    assert game.pattern == "_a_a_a"
    expect(game.key("a")).to_have_css("touch-action", "manipulation")
