"""The first release, built from its commit, open beside today's on one origin."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.e2e.driver import Game
from tools.released import build_release


@pytest.fixture(scope="module")
def origin(serve, host_folder, tmp_path_factory):
    old = build_release(tmp_path_factory.mktemp("released"))
    root = tmp_path_factory.mktemp("origin")
    shutil.copytree(old, root / "old")
    shutil.copytree(host_folder / "games/hangman", root / "new")
    return serve(root).url


def expect_statistics(game: Game, **numbers):
    game["open-stats"].click()
    for name, number in numbers.items():
        expect(game[f"stat-{name}"]).to_have_text(str(number))
    game.page.keyboard.press("Escape")


def test_both_releases_share_results_settings_and_typed_words(new_game, origin):
    old = new_game(origin + "old/").open()
    new = old.second_tab(origin + "new/").open()
    new.choose("menu", "Dark").choose("menu", "On").choose("topics", "Hard")
    for count, game in enumerate((old, new, old, new), 1):
        game.win()
        game.again()
        for tab in (old, new):
            expect_statistics(tab, played=count, streak=count)
    expect(old.page.locator("html")).to_have_attribute("data-theme", "dark")

    new.open("?mode=daily").win()
    expect(old.open("?mode=daily")["result"]).to_have_attribute("data-outcome", "won")
    expect_statistics(old.open(), played=5, daily=1)
    expect(old["notice"]).to_have_count(0)

    old.open("?edit")["list-text"].fill("otter - swims\nStraße")
    expect(old["list-count"]).to_have_text("2")
    link = old["list-link"].input_value().partition("#")[2]
    expect(new.open("?edit")["list-text"]).to_have_value("otter - swims\nStraße")
    old.open("#" + link).miss(2)
    new.open("#" + link).expect_misses(2)
    assert new.secret == old.secret
    assert old.page.evaluate("Object.keys(localStorage).filter(key => /damaged/.test(key))") == []
