"""Files in and out, for the panels."""

import js
from pyscript.js_modules import bridge

from game.browser.host import Browser
from game.browser.memory import long_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_HEAD_BYTES = 512


class Upload:
    """The bytes stay in JavaScript; only their head, and the decoded text, cross over."""

    def __init__(self, buffer: "Any") -> None:
        self._buffer = buffer
        self.size: int = buffer.byteLength
        self.head = bytes(js.Uint8Array.new(buffer.slice(0, _HEAD_BYTES)))

    def decode(self, encoding: str) -> str:
        return long_text(bridge.decode(self._buffer, encoding), "text")


class Files:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    def read(self, file: "Any", limit: int, done: "Callable[[Upload | None], None]") -> None:
        async def read() -> Upload | None:
            try:
                return Upload(await file.slice(0, limit + 1).arrayBuffer())
            except Exception:  # a rejected promise: a folder, or a file that has gone
                return None

        self._browser.run(read(), done)

    def offer(self, name: str, text: str) -> None:
        anchor: Any = js.document.createElement("a")
        anchor.href = "data:application/json," + js.window.encodeURIComponent(text)
        anchor.download = name
        anchor.click()
