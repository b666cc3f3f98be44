"""The address bar. Parameters that are not the game's are left as they are."""

import js

from game.browser.memory import long_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import Address

_LIST_PREFIX = "#list="


class AddressBar:
    def __init__(self) -> None:
        self._shown: Address | None = None

    def read(self) -> "Address":
        fragment = long_text(js.location, "hash")
        query = js.URLSearchParams.new(js.location.search)
        self._shown = None
        return {
            "mode": query.get("mode"),
            "lang": query.get("lang"),
            "source": query.get("source"),
            "edit": query.get("edit"),
            "list": fragment[len(_LIST_PREFIX) :] if fragment.startswith(_LIST_PREFIX) else None,
        }

    def show(self, address: "Address") -> None:
        if address == self._shown:
            return
        # Back returns to a list that the player left; other changes are not worth a step.
        is_a_step = self._shown is not None and self._shown["list"] != address["list"]
        is_a_step = is_a_step and js.navigator.userActivation.isActive
        self._shown = address
        url = js.URL.new(js.location.href)
        for name in ("mode", "lang", "source", "edit"):
            if address[name] is None:
                url.searchParams.delete(name)
            else:
                url.searchParams.set(name, address[name])
        url.search = url.search.replace("edit=", "edit")
        url.hash = "" if address["list"] is None else _LIST_PREFIX + address["list"]
        if is_a_step:
            js.history.pushState(None, "", url)
        elif url.href != js.location.href:
            js.history.replaceState(None, "", url)
