"""The first line of the built `main.py`. It runs on MicroPython, and loads `start.py`.

That file is the start-up files, each after those that it imports: a form feed, its path on a line,
then its text. Importing them would mean writing each to the browser's make-believe disk, finding it
there and reading it back, which takes nearly as long as compiling it. MicroPython cannot make a
module object, so a class stands in for one.
"""

import sys


def _register(path: str, names: dict[str, object]) -> None:
    folder, _, name = path.rpartition("/")
    package = folder.replace("/", ".")
    if package and package not in sys.modules:
        _register(folder, {"__path__": folder})  # where late modules will be looked for
    module = sys.modules[path.replace("/", ".")] = type(name, (), names)  # type: ignore[assignment]
    if package:
        setattr(sys.modules[package], name, module)


def _load(path: str, _: str, text: str) -> None:
    if path.endswith(".py"):
        names: dict[str, object] = {"__name__": path[:-3].replace("/", ".")}
        exec(compile(text, path, "exec"), names)
        _register(path[:-3], names)
    else:
        with open(path, "w") as file:
            file.write(text)


with open("start.py") as bundle:
    for part in bundle.read().split("\f")[1:]:
        _load(*part.partition("\n"))
