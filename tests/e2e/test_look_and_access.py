import pytest
from playwright.sync_api import expect

from game.pack import pack_path, read_pack
from tests.e2e.driver import VIEWPORTS
from tests.fakes import read_file

BOARD = "[data-testid=gallows], [data-testid=question], .slot, [data-testid=misses], .app button"


def longest_entry(language):
    entries = read_pack(read_file(pack_path(language)))
    answer = max((entry.answer for entry in entries), key=len)
    return f"{answer} | {max((entry.clue for entry in entries), key=len)}"


def overlap(first, second):
    return all(
        first[start] < second[start] + second[size] and second[start] < first[start] + first[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("viewport", VIEWPORTS, ids=str)
def test_everything_fits_and_the_modal_leaves_the_figure_in_sight(game, language, viewport):
    game.resize(*viewport)
    game.with_pack(longest_entry(language), language=language).open(f"?lang={language}")
    game.expect_on_screen(BOARD)
    assert game["gallows"].bounding_box()["height"] >= 150
    for key in game.page.locator("[data-letter]").all():
        assert min(key.bounding_box()["width"], key.bounding_box()["height"]) >= 24
    game.lose()
    game.expect_on_screen("dialog[open], dialog[open] button")
    assert not overlap(game["result"].bounding_box(), game["gallows"].bounding_box())


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("language", ["en", "ru"])
def test_axe_finds_nothing(new_game, scheme, language):
    game = new_game(color_scheme=scheme).open(f"?lang={language}")
    game.miss(2)
    game.tap(game.unused(hits=True)[0])
    game.expect_accessible()
    game.win()
    game.expect_accessible()
    game.again()
    game.lose()
    game.expect_accessible()


def test_the_theme_follows_the_system(game):
    game.open()
    expect(game.page.locator("html")).to_have_css("background-color", "rgb(249, 235, 210)")
    game.page.emulate_media(color_scheme="dark")
    expect(game.page.locator("html")).to_have_css("background-color", "rgb(33, 26, 43)")


@pytest.mark.parametrize(
    ("motion", "animations"),
    [("no-preference", ["draw", "fall", "land"]), ("reduce", ["none"] * 3)],
)
def test_motion_is_optional(new_game, motion, animations):
    game = new_game(reduced_motion=motion).open()
    game.miss(1)
    game.win()
    for selector, name in zip(
        ("[data-part] path", ".confetti i", ".landed"), animations, strict=True
    ):
        expect(game.page.locator(selector).first).to_have_css("animation-name", name)


def test_focus_is_never_lost(game):
    game.with_pack("banana | Yellow").open().key("z").focus()
    game.page.keyboard.press("Space")
    expect(game.key("z")).to_be_disabled()
    expect(game.key("z")).to_be_focused()
    game.win()
    expect(game["play-again"]).to_be_focused()
    game.again()
    game.page.keyboard.press("Tab")
    expect(game.key("q")).to_be_focused()


def test_the_live_region_tells_hit_or_miss_pattern_and_tries(game):
    game.with_pack("egg | Hatches").open().tap("gz")
    expect(game.page.get_by_role("status")).to_have_text(
        "Miss: there is no z. Word, length 3: blank, g, g. Tries left: 5."
    )
    expect(game.key("g")).to_have_accessible_name("g, in the word")


def test_the_answer_is_not_in_the_page_before_it_is_revealed(game):
    game.with_pack("quokka | Smiles").open()
    assert "quokka" not in game.page.content()
    game.lose()
    assert "quokka" in game.page.content()
    game.again()
    assert "quokka" not in game.page.content()
