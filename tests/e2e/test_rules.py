import re

import pytest
from playwright.sync_api import expect

PARTS = ["head", "body", "left-arm", "right-arm", "left-leg", "right-leg"]


@pytest.mark.parametrize(
    ("language", "keys"),
    [("en", "qwertyuiopasdfghjklzxcvbnm"), ("ru", "йцукенгшщзхъфывапролджэячсмитьбю")],
)
def test_a_round_starts_empty(game, language, keys):
    game.open(f"?lang={language}")
    assert len(game.secrets) == 1
    assert game.pattern == re.sub(r"[^\W\d]", "_", game.secret).replace(" ", "")
    assert (game.parts, game.letters(unused=True)) == ([], keys)
    expect(game["gallows"]).to_be_visible()
    expect(game["question"]).to_have_text(re.compile(r"\S+ \S+"))
    game.expect_misses(0)


def test_both_keyboards_play_and_a_letter_fills_all_its_places(game):
    game.with_pack("banana | Yellow").open()
    game.tap("a")
    assert game.pattern == "_a_a_a"
    game.page.keyboard.press("n")
    assert game.pattern == "_anana"
    game.expect_misses(0)


def test_each_miss_counts_and_adds_the_next_part(game):
    game.open()
    for count, letter in enumerate(game.unused(hits=False)[:6], 1):
        game.tap(letter)
        game.expect_misses(count)
        assert game.parts == PARTS[:count]
    left = {part: game.page.locator(f"[data-part={part}]").bounding_box()["x"] for part in PARTS}
    assert left["left-arm"] < left["right-arm"] and left["left-leg"] < left["right-leg"]


def test_used_keys_are_disabled_and_differ_by_more_than_colour(game):
    game.with_pack("banana | Yellow").open().tap("az")
    expect(game.key("a")).to_be_disabled()
    expect(game.key("z")).to_be_disabled()
    mark = "key => getComputedStyle(key, '::after').transform"
    assert len({game.key(letter).evaluate(mark) for letter in "azq"}) == 3


@pytest.mark.parametrize(("end", "title"), [("win", "Perfect!"), ("lose", "Out of tries")])
def test_the_modal_shows_outcome_and_word(game, end, title):
    game.open()
    expect(game["result"]).to_be_hidden()
    getattr(game, end)()
    expect(game.page.locator("dialog:modal")).to_contain_text(title)
    expect(game["answer"]).to_have_text(game.secret)
    expect(game["play-again"]).to_have_text("Play again")


def test_play_again_resets_everything_without_a_page_load(game):
    game.open().page.evaluate("window.samePage = true")
    question = game["question"].text_content()
    game.lose()
    game["play-again"].click()
    expect(game["result"]).to_be_hidden()
    expect(game["question"]).not_to_have_text(question)
    game.expect_misses(0)
    assert (game.parts, len(game.letters(unused=True))) == ([], 26)
    assert not re.search(r"[a-zA-Z]", game.pattern)
    assert game.page.evaluate("window.samePage")


def test_no_answer_returns_until_the_pack_is_used_up(game):
    game.with_pack("cat | Purrs", "dog | Barks", "hen | Clucks").open()
    for _ in range(5):
        game.reload()
    assert sorted(game.secrets[:3]) == sorted(game.secrets[3:]) == ["cat", "dog", "hen"]
    assert game.secrets[2] != game.secrets[3]


def test_the_language_switch_changes_everything_and_is_remembered(game):
    game.open()
    with game.dealing():
        game.choose("language", "Русский")
    expect(game.page.locator("html")).to_have_attribute("lang", "ru")
    expect(game.page).to_have_title("Виселица")
    assert re.match("[а-яёА-ЯЁ]", game.secret)
    assert game.reload().letters().startswith("йцукен")
    assert game.open("?lang=en").letters().startswith("qwerty")


@pytest.mark.parametrize(
    ("locale", "suffix", "language"),
    [("ru-RU", "", "ru"), ("fi-FI", "", "en"), ("ru-RU", "?lang=constructor", "ru")],
)
def test_without_a_choice_the_browser_s_language_decides(new_game, locale, suffix, language):
    game = new_game(locale=locale).open(suffix)
    expect(game.page.locator("html")).to_have_attribute("lang", language)


def test_normal_play_prints_one_line_a_round_and_asks_no_other_host(game):
    game.open().win()
    game.again()
    game.lose()
    assert (len(game.secrets), game.noise) == (2, [])
    assert [url for url in game.requests if not url.startswith(game.url)] == []
