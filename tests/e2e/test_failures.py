import pytest
from playwright.sync_api import expect

from tools.shell import ROOT

BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no') } })"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def test_something_shows_while_python_loads(game):
    game.page.route("**/*.wasm", lambda route: None)
    game.page.goto(game.url, wait_until="domcontentloaded")
    game.page.wait_for_function(
        "() => getComputedStyle(document.body, '::after').content != 'none'"
    )
    assert "Loading" in game.page.evaluate("getComputedStyle(document.body, '::after').content")


@pytest.mark.parametrize("status", [404, None])
@pytest.mark.parametrize(
    "file",
    [
        "*.wasm",
        "*.mjs",
        "core.js",
        "bridge.js",
        "main.py",
        "start.py",
        "manifest.txt",
        "index.json",
    ],
)
def test_a_failed_download_gives_a_notice(game, file, status):
    game.page.route(
        f"**/{file}", lambda route: route.fulfill(status=status) if status else route.abort()
    )
    game.page.goto(game.url)
    expect(game["notice"]).to_contain_text("could not be loaded")
    game.errors.clear()


def test_a_failed_boot_script_gives_a_notice(game):
    game.page.route("**/boot.js", lambda route: route.abort())
    game.page.goto(game.url)
    notice = game.page.evaluate("getComputedStyle(document.body, '::after').content")
    assert "could not start" in notice and "не запустилась" in notice


@pytest.mark.parametrize("body", [None, "\n<html>", "Not Found", '{"error": 1}', "half"])
def test_a_bad_late_download_can_be_tried_again(game, body):
    def spoil(route):
        text = route.fetch().text()[:500] if body == "half" else body
        return route.fulfill(body=text) if text else route.abort()

    game.page.route("**/questions-*", spoil)
    game.open()
    expect(game["notice"]).to_contain_text("could not be downloaded")
    game.page.unroute("**/questions-*")
    with game.dealing():
        game.button("Try again").click()
    game.win()


@pytest.mark.parametrize(
    "fault",
    [
        "document.querySelector('[data-letter=q]').dataset.intent = 'stray'",
        "document.addEventListener('click', () => Promise.reject(new Error('late')))",
    ],
    ids=["python", "promise"],
)
def test_an_uncaught_error_gives_a_notice_with_ways_on(game, fault):
    game.open().page.evaluate(f"void ({fault})")
    game.tap("q")
    expect(game["notice"]).to_contain_text("Something went wrong")
    game.expect_accessible()
    with game.dealing():
        game.button("Reload").click()
    game.ready().win()
    game.errors.clear()


def test_an_error_after_a_download_gives_a_notice_too(game):
    game.open().page.evaluate("CSSStyleSheet.prototype.replaceSync = undefined")
    game["open-stats"].click()
    expect(game["notice"]).to_contain_text("Something went wrong")
    game.button("Go on").click()
    expect(game["notice"]).to_have_count(0)
    game.errors.clear()


@pytest.mark.parametrize("lacking", ["window.CompressionStream", "AbortSignal.timeout"])
def test_an_old_browser_is_told_so(game, lacking):
    game.page.add_init_script(f"delete {lacking}; delete Object.hasOwn")
    game.page.goto(game.url + "?lang=ru")
    expect(game["notice"]).to_contain_text("слишком старый")
    game.expect_accessible()


def test_opening_from_disk_says_what_to_do(new_game):
    game = new_game(locale="ru-RU")
    game.page.goto((ROOT / "index.html").as_uri())
    expect(game["notice"]).to_contain_text("Выполните в её папке «python3 -m tools serve»")


@pytest.mark.parametrize("sabotage", [BLOCKED, FULL], ids=["blocked", "full"])
def test_broken_storage_never_stops_play(game, sabotage):
    game.page.add_init_script(sabotage)
    game.open()
    expect(game["notice"]).to_contain_text("nothing will be saved")
    game.expect_accessible()
    game.win()
    game.again()
    game.lose()


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("'{oops'", "hangman:save:damaged:1"),
        ("'я'.repeat(1500000)", "hangman:save:damaged:1"),
        ("'{\"version\": 9}'", "hangman:save"),
    ],
    ids=["damaged", "huge", "newer"],
)
def test_an_unreadable_save_is_kept(game, text, key):
    game.open().page.evaluate(f"void (localStorage['hangman:save'] = {text})")
    game.reload()
    expect(game["notice"]).to_be_visible()
    game.win()
    assert game.page.evaluate(f"localStorage['{key}'] === {text}")


def test_the_policy_forbids_eval(game):
    policy = game.open().page.locator("meta[http-equiv]").get_attribute("content")
    assert "default-src 'none'" in policy
    assert "'unsafe-eval'" not in policy and "unsafe-inline" not in policy


def test_keys_typed_before_the_first_screen_are_no_guesses(game):
    held = []
    game.page.route("**/figures/balloons.json", lambda route: held.append(route))
    with game.page.expect_request("**/figures/balloons.json"), game.dealing():
        game.page.goto(game.url + "?mode=pictures")
    game.page.keyboard.type("qzx")
    held[0].continue_()
    game.ready().expect_misses(0)
