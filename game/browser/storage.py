"""`localStorage`, through the bridge: touching it throws when it is blocked or full."""

from pyscript.js_modules import bridge

from game.browser.memory import make_room_for_text


class LocalStorage:
    def get(self, key: str) -> str | None:
        make_room_for_text(bridge.storedLength(key))
        return bridge.readStored(key)

    def set(self, key: str, text: str) -> bool:
        return bridge.writeStored(key, text)

    def keys(self, start: str) -> list[str]:
        return [key for key in bridge.storedKeys(start).split("\n") if key]

    def remove(self, key: str) -> None:
        bridge.removeStored(key)
