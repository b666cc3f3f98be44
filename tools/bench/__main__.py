"""Measures the built site beside the hello page, and prints each figure with its target."""

import os
import platform
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, sync_playwright

from tools.bench.hello import build_hello
from tools.bench.measures import cold_start, editing, long_play, return_visits
from tools.bench.review import report_review
from tools.build import build
from tools.content.languages import folders
from tools.environment import installed_browser
from tools.server import running
from tools.shell import say

_RUNS = 5
_RETURN_VISITS = 15
# The second stage has the pack all but used up, and then used up.
_STAGES = [500, 200, 650, 650]


def report_start(browser: Browser, game: str, hello: str) -> None:
    pages = {"hello": hello, "hello, inline": hello + "inline.html"}
    pages |= {f"game, {each.code}": f"{game}?lang={each.code}" for each in folders()}
    urls = list(pages.values())
    colds = list(
        zip(*[[cold_start(browser, url) for url in urls] for _ in range(_RUNS)], strict=True)
    )
    cold_times = [median(start.time for start in starts) for starts in colds]
    return_times = [median(row) for row in return_visits(browser, urls, _RETURN_VISITS)]
    for name, starts, cold, back in zip(pages, colds, cold_times, return_times, strict=True):
        say(
            f"{name:>13}: cold start {cold:.0f} ms ({cold / cold_times[0]:.2f}), "
            f"return visit {back:.0f} ms ({back / return_times[0]:.2f}), "
            f"{median(start.size for start in starts) / 1000:.1f} kB, "
            f"layout shift {max(start.layout_shift for start in starts):.4f}"
        )
    say("targets: cold start 0.80 of hello, return visit 1.50, 330 kB, no layout shift\n")


def report_play(browser: Browser, game: str) -> None:
    for times, held in long_play(browser, game, _STAGES):
        keys, again = (quantiles(times[name], n=20)[-1] for name in ("keys", "again"))
        say(
            f"to round {held.rounds:>4}: 95% of keys within {keys:.1f} ms, "
            f"of Play again within {again:.1f} ms; {held.nodes} nodes, "
            f"JavaScript heap {held.js_megabytes:.1f} MB, wasm {held.wasm_megabytes:.1f} MB"
        )
    say("targets: 16 ms; nodes and memory flat\n")


def report_editor(browser: Browser, game: str) -> None:
    for entries in (200, 2000):
        totals, pauses = zip(*[editing(browser, game, entries) for _ in range(_RUNS)], strict=True)
        say(
            f"{entries:>4} entries: preview and link in {median(totals):.0f} ms, "
            f"longest pause {median(pauses):.0f} ms"
        )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder, "game"))
        build_hello(Path(folder, "hello"))
        browser = playwright.chromium.launch(executable_path=installed_browser())
        say(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}\n")
        with running(Path(folder)) as server:
            report_start(browser, server.url + "game/", server.url + "hello/")
            report_play(browser, server.url + "game/")
            report_review(browser, server.url + "game/")
            report_editor(browser, server.url + "game/")


if __name__ == "__main__":
    main()
