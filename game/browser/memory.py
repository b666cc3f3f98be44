"""MicroPython fails an allocation that is larger than its whole heap so far.

The heap does grow on each failure. In Python that failure can be caught; while a string is
crossing over from JavaScript it cannot. So fail here first, on purpose.
"""

from pyscript.js_modules import bridge

_BYTES_PER_CHARACTER = 3
_room = 300_000


def make_room(size: int) -> None:
    """Grow the heap until one block of `size` bytes fits."""
    global _room
    for _ in range(8):
        if size <= _room:
            return
        try:
            _room = len(bytearray(size))
        except MemoryError:
            continue


def make_room_for_text(length: int) -> None:
    make_room(length * _BYTES_PER_CHARACTER)


def long_text(holder: object, name: str) -> str:
    """A JavaScript object's string property, of any length."""
    make_room_for_text(bridge.lengthOf(holder, name))
    return bridge.textOf(holder, name)
