"""Page events as intents. Each listener is added once, to the document, so no node leaks.

A button names its intent in `data-intent`, a form control in `data-input`, a drop zone in
`data-drop`, and a dialog names in `data-close` what dismissing it means.
"""

import js

from game.browser.memory import long_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Act = Callable[[str, Any], None]

_TICK_MILLISECONDS = 15_000


def on_click(act: "Act") -> None:
    def handle(event: "Any") -> None:
        button = event.target.closest("[data-intent]")
        if button:
            act(button.dataset.intent, button.value)

    js.document.addEventListener("click", handle)


def on_keydown(press: "Callable[[str, str], bool]", act: "Act") -> None:
    """`press` gets the character and the key's position, and says whether they counted."""

    def handle(event: "Any") -> None:
        key = getattr(event, "key", "")  # autofill sends a keydown without one
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if event.repeat:
            # A held key would otherwise press whichever button gets the focus next.
            if key in ("Enter", " ") and not _closest(event, "textarea, input"):
                event.preventDefault()
        elif key == "Enter" and not _closest(event, "button, a, textarea"):
            act("again", "")
        elif press(key, event.code):
            event.preventDefault()

    js.document.addEventListener("keydown", handle)


def on_dialog_input(act: "Act") -> None:
    # Inserted text can arrive as one event for each line. Report the first and the last.
    burst: list[Any] = []

    def report(control: "Any") -> None:
        act(control.dataset.input, long_text(control, "value"))

    def end_burst() -> None:
        if len(burst) > 1:
            report(burst[-1])
        burst.clear()

    def handle_input(event: "Any") -> None:
        control = event.target
        if control.matches("textarea"):
            burst[1:] = [control]
            if len(burst) == 1:
                js.setTimeout(end_burst, 0)
                report(control)
        elif control.matches("[data-input]:not([type=file])"):
            report(control)

    def handle_change(event: "Any") -> None:
        control = event.target
        if control.matches("[type=file]") and control.files.length:
            file = control.files.item(0)
            control.value = ""  # so that the same file can be picked again
            act(control.dataset.input, file)

    def handle_drag(event: "Any") -> None:
        zone = _closest(event, "[data-drop]")
        if zone and event.dataTransfer.types.includes("Files"):
            event.preventDefault()
            if event.type == "drop":
                act(zone.dataset.drop, event.dataTransfer.files.item(0))

    def handle_close(event: "Any") -> None:
        intent = event.target.getAttribute("data-close")
        if intent:
            act(intent, "")

    js.document.addEventListener("input", handle_input)
    js.document.addEventListener("change", handle_change)
    for name in ("dragover", "drop"):
        js.document.addEventListener(name, handle_drag)
    for name in ("cancel", "close"):  # these do not bubble, so they are caught on the way down
        js.document.addEventListener(name, handle_close, True)


def on_navigation(follow: "Callable[[], None]") -> None:
    # Not `js.addEventListener`: once called as a method, a function is bound to what precedes it.
    js.window.addEventListener("popstate", lambda _: follow())


def on_outside_change(notice: "Callable[[], None]") -> None:
    """Time passed, or another tab saved."""
    js.setInterval(notice, _TICK_MILLISECONDS)
    js.window.addEventListener("storage", lambda _: notice())
    js.document.addEventListener("visibilitychange", lambda _: notice())


def _closest(event: "Any", selector: str) -> "Any":
    """The nearest match around the event's target. Scripts may aim events at the document."""
    return hasattr(event.target, "closest") and event.target.closest(selector)
