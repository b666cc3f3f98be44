"""Third-party files for the site, made from the pinned npm packages into git-ignored folders."""

import re
import shutil
from pathlib import Path

from tools.content import prepare_content
from tools.content.languages import DICTIONARY, FONT_CUTTER
from tools.dictionary import generate
from tools.notices import notices
from tools.qrcodegen import ORIGINAL, prepare_qrcodegen
from tools.shell import PACKAGES, ROOT, TOOLS, Failure, make, program, run

VENDOR = ROOT / "assets" / "vendor"
PYSCRIPT = PACKAGES / "@pyscript" / "core" / "dist"
MICROPYTHON = PACKAGES / "@micropython" / "micropython-webassembly-pyscript"

_LOCK = TOOLS / "package-lock.json"
# MicroPython's script is Emscripten's debug build. These parts are not in a release build.
_DEBUG_AIDS = (
    (rb"(?<=function assert\(condition,text\))\{[^}]*\}", b"{}"),  # minifying then drops its calls
    (rb'\["writeI53ToI64",.*?\]\.forEach\(unexportedRuntimeSymbol\)', b""),
)


def prepare_assets() -> None:
    """After this, any static server on the checkout runs the game."""
    make(PACKAGES, [_LOCK], "Installing the pinned npm packages...", _install_packages)
    prepare_qrcodegen()
    fonts = [FONT_CUTTER, ROOT / "styles" / "fonts.css"]
    make(
        VENDOR,
        [_LOCK, Path(__file__), TOOLS / "notices.py", ORIGINAL, *fonts],
        "Copying PyScript, MicroPython and the font into assets/vendor...",
        _copy_runtime,
    )
    make(
        DICTIONARY,
        [_LOCK, TOOLS / "dictionary", ROOT / "game/blocklist.py"],
        "Generating the dictionary into assets/dictionary...",
        lambda: generate(PACKAGES, DICTIONARY),
    )
    prepare_content()


def _install_packages() -> None:
    flags = ("--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
    run(program("npm"), "ci", *flags, cwd=TOOLS)


def _copy_runtime() -> None:
    for folder in ("pyscript", "micropython"):
        (VENDOR / folder).mkdir()
    # There is a second TOML parser, for plugins that are turned off.
    toml = re.findall(r"toml-[\w-]+\.js", next(PYSCRIPT.glob("core-*.js")).read_text("utf-8"))[0]
    for pattern in ("core.js", "core-*.js", "error-*.js", toml):
        for file in PYSCRIPT.glob(pattern):
            # The source maps are not shipped, so neither are the pointers to them.
            code = re.sub(rb"//# sourceMappingURL=\S+", b"", file.read_bytes())
            (VENDOR / "pyscript" / file.name).write_bytes(code)
    shutil.copy(MICROPYTHON / "micropython.wasm", VENDOR / "micropython")
    glue = _without_debug_aids((MICROPYTHON / "micropython.mjs").read_bytes())
    (VENDOR / "micropython" / "micropython.mjs").write_bytes(glue)
    run(program("node"), FONT_CUTTER, ROOT / "styles" / "fonts.css")
    (VENDOR / "NOTICES.txt").write_text(notices(), encoding="utf-8")


def _without_debug_aids(script: bytes) -> bytes:
    for pattern, instead in _DEBUG_AIDS:
        script, count = re.subn(pattern, instead, script)
        if count != 1:
            raise Failure("micropython.mjs has changed: see _DEBUG_AIDS in tools/vendor.py.")
    return script
