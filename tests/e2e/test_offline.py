"""The service worker. Offline means that the server drops every connection."""

import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.checkout import copy_checkout, edit, started

OLD_LABEL, NEW_LABEL = "Play again", "Once more"


def wait_until_cached(game):
    game.page.wait_for_function("() => navigator.serviceWorker.controller")


def cut_off(server):
    def drop(_):
        raise ConnectionError

    server.read = drop


def cache_names(game):
    return game.page.evaluate("caches.keys()")


def releases_asked_for(game):
    return {part for url in game.requests for part in url.split("/") if part.startswith("release-")}


@pytest.fixture
def offline_game(new_game, serve, host_folder):
    server = serve(host_folder)
    game = new_game(server.url + "games/hangman/", offline_worker=True).open()
    wait_until_cached(game)
    cut_off(server)
    return game


@pytest.mark.parametrize("language", ["en", "ru"])
def test_after_one_visit_every_mode_works_offline(offline_game, language):
    for mode in ("quiz", "word", "daily"):
        offline_game.open(f"?mode={mode}&lang={language}").win()
        offline_game.again()
        expect(offline_game["notice"]).to_have_count(0)
    assert offline_game.noise == []


def test_after_one_visit_the_editor_and_its_links_work_offline(offline_game):
    game = offline_game.open("?edit")
    game["list-text"].fill("crème - On top of the milk")
    expect(game["list-link"]).to_have_value(re.compile("#list="))
    game.open(game["list-link"].input_value().removeprefix(game.url))
    assert game.secret == "crème"
    game["open-stats"].click()
    expect(game["stat-played"]).to_have_text("0")


def test_caching_starts_after_the_game_is_ready(new_game):
    game = new_game(offline_worker=True)
    game.page.add_init_script(
        """if (isSecureContext) navigator.serviceWorker.register = async () => {
            window.wasReady = document.documentElement.hasAttribute("data-ready") ? "yes" : "no";
        }"""
    )
    game.open()
    assert game.page.wait_for_function("() => window.wasReady").json_value() == "yes"


def test_it_installs_as_an_app(browser_type, browser_type_launch_args, site_url, tmp_path):
    # A profile on disk, since Chrome installs nothing from a private window.
    with browser_type.launch_persistent_context(tmp_path, **browser_type_launch_args) as context:
        page = context.new_page()
        page.goto(site_url)
        tools = context.new_cdp_session(page)
        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        manifest = tools.send("Page.getAppManifest")["manifest"]
        assert manifest["startUrl"] == manifest["scope"] == site_url
        assert [page.request.get(icon["url"]).status for icon in manifest["icons"]] == [200] * 3


@pytest.fixture(scope="module")
def second_build(tmp_path_factory):
    checkout = copy_checkout(tmp_path_factory.mktemp("next") / "checkout")
    edit(checkout / "assets/en/strings.json", OLD_LABEL, NEW_LABEL)
    subprocess.run((sys.executable, "-m", "tools", "build"), cwd=checkout, check=True)
    return checkout / "dist"


def test_a_new_release_arrives_whole_and_between_visits(
    new_game, serve, host_folder, second_build, tmp_path
):
    site = shutil.copytree(host_folder / "games/hangman", tmp_path / "hangman")
    old, new = (next(each.glob("release-*")).name for each in (site, second_build))
    server = serve(tmp_path)
    game = new_game(server.url + "hangman/", offline_worker=True).open()
    wait_until_cached(game)
    others = ["another site", f"hangman {server.url}another-copy/ {old}"]
    game.page.evaluate("names => Promise.all(names.map(name => caches.open(name)))", others)
    game.miss(2)

    shutil.rmtree(site)
    shutil.copytree(second_build, site)
    returning = game.second_tab().open()
    returning.page.evaluate("navigator.serviceWorker.ready.then(it => { window.worker = it })")
    returning.page.wait_for_function("() => worker.waiting")
    returning.lose()
    expect(returning["play-again"]).to_have_text(NEW_LABEL)
    assert releases_asked_for(returning) == {new}

    # The first tab goes on with its round, and loads what it lacks from its own release.
    game.expect_misses(2)
    game["open-stats"].click()
    expect(game["stat-played"]).to_have_text("1")
    game.page.keyboard.press("Escape")
    game.win()
    expect(game["play-again"]).to_have_text(OLD_LABEL)
    assert (len(game.secrets), releases_asked_for(game)) == (1, {old})

    # Once both tabs have left, the new worker takes over and clears out the old release.
    for tab in (game, returning):
        tab.page.goto(server.url + "not-the-game")
    game.page.wait_for_function(
        "old => { caches.has(old).then(has => window.isGone = !has); return window.isGone }",
        arg=f"hangman {game.url} {old}",
        polling=50,
    )
    assert cache_names(game) == [*others, f"hangman {game.url} {new}"]
    cut_off(server)
    game.open().lose()
    expect(game["play-again"]).to_have_text(NEW_LABEL)


def test_an_edit_shows_on_the_next_reload(new_game, tmp_path):
    checkout = copy_checkout(tmp_path / "checkout")
    with started(sys.executable, "-m", "tools", "serve", cwd=checkout) as url:
        game = new_game(url, offline_worker=True).open()
        wait_until_cached(game)
        edit(checkout / "game/screen.py", 'say("result.again")', f'"{NEW_LABEL}"')
        game.reload().lose()
        expect(game["play-again"]).to_have_text(NEW_LABEL)
