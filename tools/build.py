"""The static site: the checkout's files, plus what makes them start quickly.

All but the page, the worker and the manifest sits in a folder named after its content. A page can
therefore never be given a file of another release, whatever a host or a browser has cached.
"""

import base64
import hashlib
import html
import json
import re
import shutil
import tomllib
from pathlib import Path

from tools.compress import write_copies
from tools.content.bundles import needs, start_files
from tools.content.languages import folders
from tools.minify import MINIFIERS, minify_css, minify_js, minify_python
from tools.shake import shake
from tools.shell import ROOT, TOOLS, files_in, fingerprint

_WORKER = ROOT / "assets/js/service-worker.js"
_MANIFEST = ROOT / "assets/manifest.webmanifest"
_RESCUE = ROOT / "assets/js/rescue.js"
_AT_THE_TOP = (_WORKER, _MANIFEST)  # browsers know these by their address, so it must not change
_SHIPPED = ("main.py", "assets/built", "assets/icons", "assets/js", "assets/vendor")
_LANGUAGES = "assets/built/languages/"
_BUNDLE = "start.py"
_LOADER = TOOLS / "start_loader.py"
# For hosts that read such a file: Netlify and Cloudflare Pages.
_HEADERS = """/{release}/*
  Cache-Control: public, max-age=31536000, immutable
/
  Cache-Control: no-cache
/index.html
  Cache-Control: no-cache
/sw.js
  Cache-Control: no-cache
/manifest.webmanifest
  Cache-Control: no-cache
"""
_PRELOADS = (
    ("assets/js/boot.js", 'rel="preload" as="script"'),
    ("assets/vendor/micropython/*.wasm", 'rel="preload" as="fetch" crossorigin'),
    ("assets/vendor/pyscript/core*.js", 'rel="modulepreload"'),
    ("assets/vendor/pyscript/error-*.js", 'rel="modulepreload"'),
    ("assets/vendor/micropython/*.mjs", 'rel="modulepreload"'),
    ("assets/js/bridge.js", 'rel="modulepreload"'),
    (_BUNDLE, 'rel="preload" as="fetch" crossorigin'),
    ("main.py", 'rel="preload" as="fetch" crossorigin'),
)


def release_name() -> str:
    sources = ("index.html", "main.py", "pyscript.toml", "game", "assets", "styles")
    recipe = (Path(__file__), TOOLS / "shake.py", _LOADER, *MINIFIERS)
    return "release-" + fingerprint(files_in(*(ROOT / name for name in sources), *recipe))


def build(site: Path) -> None:
    release = site / release_name()
    shutil.rmtree(site, ignore_errors=True)
    for file in files_in(*(ROOT / name for name in (*_SHIPPED, *start_files()))):
        if file not in (*_AT_THE_TOP, _RESCUE):
            _write(release / file.relative_to(ROOT), _minified(file))
    _join_language_files(release)
    page = _page(release, _bundle_start_files(release))
    _write(site / "sw.js", _worker(release, page))
    _write(site / _MANIFEST.name, _manifest(release).encode())
    shutil.copy(ROOT / "assets/vendor/NOTICES.txt", site)
    _write(site / "index.html", page.encode())
    write_copies(site)
    _write(site / "_headers", _HEADERS.format(release=release.name).encode())


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def _minified(file: Path) -> bytes:
    if file.suffix == ".py":
        return minify_python(file.read_text(encoding="utf-8"), file.name).encode()
    if file.suffix == ".mjs" or file.parent.name == "js":
        return minify_js(file)
    if file.match("pyscript/core-*.js"):
        code = [each.read_text("utf-8") for each in (ROOT / "main.py", *ROOT.glob("game/**/*.py"))]
        return shake(file.read_text(encoding="utf-8"), code).encode()
    return file.read_bytes()


def _join_language_files(release: Path) -> None:
    """The languages' script and styles ride in the boot script and the main sheet."""
    script, boot = release / _LANGUAGES / "start.js", release / "assets/js/boot.js"
    _write(boot, script.read_bytes() + boot.read_bytes())
    styles = minify_css(ROOT / "styles/main.css").decode()
    _write(
        release / "styles/main.css",
        re.sub(r'(?<=[("])fonts/', f"../{_LANGUAGES}fonts/", styles).encode(),
    )
    script.unlink()
    (release / _LANGUAGES / "start.css").unlink()


def _bundle_start_files(release: Path) -> str:
    """Move pyscript.toml's `[files]` into one file, and return the matching JSON settings."""
    config = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
    targets = {source[2:]: target[2:] for source, target in config["files"].items()}
    parts = [
        f"\f{targets[path]}\f".encode() + (release / path).read_bytes() for path in needs(targets)
    ]
    shutil.rmtree(release / "game")
    _write(release / _BUNDLE, b"".join(parts))
    main = release / "main.py"  # its first line was the docstring, and is now empty
    loader = re.sub("\n+", "\n", _minified(_LOADER).decode())
    _write(main, f"exec({loader!r},{{}})".encode() + main.read_bytes())
    config["files"] = {f"./{release.name}/{_BUNDLE}": f"./{_BUNDLE}"}
    return json.dumps(config).replace("./assets/", f"./{release.name}/assets/")


def _page(release: Path, config: str) -> str:
    links = [
        f'<link {attributes} href="{file.relative_to(release.parent).as_posix()}" />\n'
        for pattern, attributes in _PRELOADS
        for file in sorted(release.glob(pattern))
    ]
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    for old, new in (
        (f'<script src="{_LANGUAGES}start.js"></script>', ""),
        (f'="assets/{_MANIFEST.name}', f'="{_MANIFEST.name}'),
        *((f'="{top}', f'="{release.name}/{top}') for top in ("assets/", "styles/", "main.py")),
        ('boot.js">', 'boot.js" data-offline-worker="sw.js">'),
        ('config="pyscript.toml"', f'config="{html.escape(config)}"'),
        # Under a policy in <meta>, Chrome does not look ahead of a script that it is waiting for.
        ("<script src", "".join(links) + "<script src"),
    ):
        page = page.replace(old, new)
    return _with_rescue(_with_hashes(re.sub(r"\n\s*", "\n", page), release.parent))


def _with_hashes(page: str, site: Path) -> str:
    """Not on what `fetch` will ask for: it would not use a preload whose hash it does not give."""

    def vouch(tag: re.Match[str]) -> str:
        return f'{tag[0]} integrity="sha256-{_sha256((site / tag[1]).read_bytes())}"'

    return re.sub(
        r'(?:<script src|"(?:stylesheet|modulepreload|script)" href)="([^"]+)"', vouch, page
    )


def _with_rescue(page: str) -> str:
    notice = json.dumps(folders()[0].facts["notices"]["no-script"])
    script = minify_js(_RESCUE).decode().strip().replace("NO_SCRIPT", notice)
    page = page.replace("script-src", f"script-src 'sha256-{_sha256(script.encode())}'")
    return page.replace("<link", f"<script>{script}</script><link", 1)


def _worker(release: Path, page: str) -> bytes:
    files = [
        (file.relative_to(release).as_posix(), _sha256(file.read_bytes()))
        for file in files_in(release)
    ]
    values = {"RELEASE": release.name, "FILES": files, "PAGE": page}
    head = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in values.items())
    return head.encode() + _WORKER.read_bytes()


def _sha256(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def _manifest(release: Path) -> str:
    text = _MANIFEST.read_text(encoding="utf-8")
    return text.replace('"../"', '"./"').replace('"icons/', f'"{release.name}/assets/icons/')
