"""The first line of the built `main.py`. It runs on MicroPython, and loads `start.py`.

That file is the start-up files, each after those that it imports: its path and its text, each after
a form feed. Importing them would mean writing each to the browser's make-believe disk, finding it
there and reading it back, which takes nearly as long as compiling it. MicroPython cannot make a
module object, so a class stands in for one.
"""

import json
import os
import sys

sys.modules["json"] = json  # or each `import json` would first search the disk for another


def _package(folder: str) -> object:
    """A real one: the importer takes whatever holds a late module for a module object."""
    name = folder.replace("/", ".")
    if name not in sys.modules:
        os.mkdir(folder)
        __import__(name)
    return sys.modules[name]


def _load(path: str, text: bytes) -> None:
    if path.endswith(".py"):
        folder, _, name = path[:-3].rpartition("/")
        names: dict[str, object] = {}
        exec(compile(text, path, "exec"), names)
        module = type(name, (), names)
        setattr(_package(folder), name, module)
        sys.modules[path[:-3].replace("/", ".")] = module  # type: ignore[assignment]
    else:
        with open(path, "wb") as file:
            file.write(text)


_package("game")
with open("start.py", "rb") as bundle:  # with no size, it would read 256 bytes at a time
    parts = bundle.read(os.stat("start.py")[6]).split(b"\f")
for place in range(1, len(parts), 2):
    _load(parts[place].decode(), parts[place + 1])
