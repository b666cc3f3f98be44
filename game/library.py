"""Files and modules that load when first needed.

Asking for something that is not here starts its download and raises `NotYet`. Each arrival calls
`on_arrival`, and the caller asks again for whatever it wants *by then*. A reply only ever fills
this cache, so a slow one cannot bring back an older choice.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from game.ports import Host

    Value = TypeVar("Value")

_PATIENCE_SECONDS = 20


class NotYet(Exception):
    """It is on its way."""


class Unavailable(Exception):
    """It could not be downloaded, or what came was not it."""


class Library:
    def __init__(self, host: "Host", on_arrival: "Callable[[], None]") -> None:
        self._host = host
        self._on_arrival = on_arrival
        self._asked: set[str] = set()
        self._texts: dict[str, str | None] = {}
        self._values: dict[str, Any] = {}

    def request(self, path: str) -> None:
        """Start a download without waiting, so that several can run side by side."""
        if path in self._asked:
            return
        self._asked.add(path)

        def arrive(text: str | None) -> None:
            # Some hosts, and captive portals, answer any address with a web page.
            self._texts[path] = text if text and not text.startswith("<") else None
            self._on_arrival()

        self._host.download(path, _PATIENCE_SECONDS, arrive)

    def load(self, path: str, read: "Callable[[str], Value]") -> "Value":
        """The file as `read` understands it. It is read once."""
        if path not in self._values:
            try:
                self._values[path] = read(self._text(path))
            except ValueError:
                self._texts[path] = None
                raise Unavailable from None
            del self._texts[path]
        value: Value = self._values[path]
        return value

    def modules(self, *names: str) -> "list[Any]":
        """The named modules, downloaded along with the `game` modules that they import."""
        missing = [name for name in names if name not in sys.modules]
        for name in missing:
            self.request(_module_path(name))
        for name in missing:
            source = self._text(_module_path(name))
            self.modules(*_imports(source))
            self._host.install(_module_path(name), source)
            __import__(name)
        return [sys.modules[name] for name in names]

    def forget(self, path: str) -> None:
        self._asked.discard(path)
        self._texts.pop(path, None)
        self._values.pop(path, None)

    def forget_failures(self) -> None:
        for path in [path for path, text in self._texts.items() if text is None]:
            self.forget(path)

    def _text(self, path: str) -> str:
        self.request(path)
        if path not in self._texts:
            raise NotYet
        text = self._texts[path]
        if text is None:
            raise Unavailable
        return text


def _module_path(name: str) -> str:
    return name.replace(".", "/") + ".py"


def _imports(source: str) -> list[str]:
    return [line.split()[1] for line in source.split("\n") if line.startswith("from game.")]
