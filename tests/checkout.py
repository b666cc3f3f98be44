"""Copies of the checkout, and commands that serve a game, for tests of set-up and release."""

import contextlib
import re
import shutil
import subprocess

from tools.shell import PACKAGES, ROOT

SOURCES = ("index.html", "main.py", "pyscript.toml", "pyproject.toml", "README.md", ".gitignore")


def copy_checkout(target):
    """The sources as they are now, with the packages that are already installed."""
    ignore = shutil.ignore_patterns("node_modules", ".venv", "__pycache__")
    for folder in ("assets", "game", "styles", "tools"):
        shutil.copytree(ROOT / folder, target / folder, ignore=ignore)
    for name in SOURCES:
        shutil.copy(ROOT / name, target)
    (target / "tools/node_modules").symlink_to(PACKAGES)
    return target


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


@contextlib.contextmanager
def started(*command, **options):
    """Run a serving command on any free port, and give the address that it prints."""
    command = (*command, "--no-open", "--port", "0")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            found = (re.search(r"http://127\.0\.0\.\d+:\d+/", line) for line in process.stdout)
            yield next(filter(None, found))[0]
        finally:
            process.terminate()
