"""Hangman. Joins the pure game, the views and the browser; docs/architecture.md is the map."""

import asyncio
import json

from game.browser import events
from game.browser.address import AddressBar
from game.browser.host import Browser
from game.screen import describe
from game.session import Session
from game.ui.dom import add_styles
from game.ui.gallows import Gallows
from game.ui.header import Header
from game.ui.keyboard import Keyboard
from game.ui.modal import Modal
from game.ui.notice import Notice
from game.ui.page import Page
from game.ui.panel_slot import PanelSlot
from game.ui.quiz import Quiz

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.panels.base import BasePanel


# Drawing: session -> screen -> views.


def redraw() -> None:
    if page.is_shown:
        screen = describe(session)
        page.render(screen)
        address_bar.show(screen["address"])
    elif not session.is_waiting:
        first_screen.set()


# Panels: a model and a view of the same name, downloaded when first opened.

PANEL_STYLES = ("styles/panels.css", "styles/editor.css")


def panel_modules(name: str) -> "list[Any]":
    return session.library.modules(f"game.panels.{name}", f"game.ui.{name}", "game.browser.files")


def build_panel(name: str) -> "BasePanel":
    for path in PANEL_STYLES:
        session.library.request(path)
    model, _, files = panel_modules(name)
    for path in PANEL_STYLES:
        session.library.load(path, add_styles)
    panel: BasePanel = model.Panel(session, files.Files(browser))
    return panel


def panel_view(name: str) -> "Any":
    return panel_modules(name)[1].Content


# Input: event -> intent -> session.


def act(intent: str, value: "Any") -> None:
    if intent in INTENTS:
        INTENTS[intent](value)
    else:
        session.act_in_panel(intent, value)
    redraw()


def press(typed: str, position: str) -> bool:
    counted = session.press(typed, position)
    redraw()
    return counted


def follow_address() -> None:
    session.go(address_bar.read())
    redraw()


def follow_outside_change() -> None:
    session.refresh()
    redraw()


# The parts.

browser = Browser(redraw)
address_bar = AddressBar()
first_screen = asyncio.Event()
with open("figures.json") as figures:
    session = Session(browser, Page.language(), json.load(figures), build_panel)
page = Page(
    Header(),
    board=[Gallows(), Quiz(), Keyboard()],
    overlays=[Notice(), Modal(), PanelSlot(panel_view)],
)

INTENTS: "dict[str, Callable[[str], object]]" = {
    "guess": session.guess,
    "again": lambda _: session.play_again(),
    "mode": session.choose_mode,
    "language": session.choose_language,
    "in-mode": session.act_in_mode,
    "open": session.open_panel,
    "close": lambda _: session.close_panel(),
    "retry": lambda _: session.deal(),
    "dismiss": session.warn,
    "redraw": lambda _: None,
}


# The start.

follow_address()
await first_screen.wait()
page.show(describe(session))  # raises if no language arrived; the boot script then says so
redraw()

events.on_click(act)
events.on_keydown(press, act)
events.on_dialog_input(act)
events.on_navigation(follow_address)
events.on_outside_change(follow_outside_change)
