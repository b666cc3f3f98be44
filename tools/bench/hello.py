"""The yardstick: PyScript's stock hello page, on the same runtime as the game.

It has the three files of a new PyScript project. `inline.html` is the same page with its settings
in the tag, which saves it two round trips.
"""

import shutil
from pathlib import Path

from tools.vendor import MICROPYTHON, PYSCRIPT

_INTERPRETER = "./micropython/micropython.mjs"
_PAGE = """<!doctype html>
<meta charset="utf-8">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body id="greeting">
<script type="mpy" src="main.py" config='{config}'></script>
"""


def build_hello(site: Path) -> None:
    shutil.copytree(PYSCRIPT, site / "pyscript")
    shutil.copytree(MICROPYTHON, site / "micropython")
    files = {
        "index.html": _PAGE.format(config="pyscript.toml"),
        "inline.html": _PAGE.format(config=f'{{"interpreter": "{_INTERPRETER}"}}'),
        "main.py": 'from pyscript import display\n\ndisplay("Hello, world!")\n',
        "pyscript.toml": f'interpreter = "{_INTERPRETER}"\n',
    }
    for name, text in files.items():
        (site / name).write_text(text)
