"""MicroPython's heap: when it is swept, and how it is made to grow.

An allocation that is larger than the whole heap so far fails, and the heap then grows. In Python
that failure can be caught; while a string is crossing over from JavaScript it cannot. So fail here
first, on purpose.
"""

import gc

from pyscript.js_modules import bridge

_BYTES_PER_CHARACTER = 3
_BYTES_BETWEEN_SWEEPS = 600_000
_room = 300_000


def sweep_when_idle() -> None:
    """Left to itself it collects garbage every 16 kB, which is inside nearly every key press."""
    gc.threshold(_BYTES_BETWEEN_SWEEPS)  # type: ignore[attr-defined]
    bridge.afterInput(gc.collect)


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
