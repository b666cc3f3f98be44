"""The static site: the checkout's files, plus what makes them start quickly.

All but the page sits in a folder named after its content. A page can therefore never be given
a file of another release, whatever a host or a browser has cached.
"""

import gzip
import html
import io
import json
import shutil
import tarfile
import tomllib
from pathlib import Path

from tools.minify import minify_python, minify_web
from tools.shell import ROOT, TOOLS, files_in, fingerprint

_BUNDLE = "start.tar.gz"
_PRELOADS = (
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
    recipe = (Path(__file__), TOOLS / "minify.py")
    return "release-" + fingerprint(files_in(*(ROOT / name for name in sources), *recipe))


def build(site: Path) -> None:
    release = site / release_name()
    shutil.rmtree(site, ignore_errors=True)
    for file in files_in(ROOT / "main.py", ROOT / "game", ROOT / "assets"):
        if file.suffix != ".pyi":
            _write(release / file.relative_to(ROOT), _minified(file))
    styles = minify_web(ROOT / "styles/main.css", "--bundle", "--external:../assets/*")
    _write(release / "styles/main.css", styles)
    config = _bundle_start_files(release)
    _write(site / "index.html", _page(release, config).encode())
    shutil.copy(ROOT / "assets/vendor/NOTICES.txt", site)


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def _minified(file: Path) -> bytes:
    if file.suffix == ".py":
        return minify_python(file.read_text(encoding="utf-8")).encode()
    if file.suffix == ".mjs" or file.parent.name == "js":
        return minify_web(file)
    if file.suffix == ".json":
        data = json.loads(file.read_bytes())
        return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    return file.read_bytes()


def _bundle_start_files(release: Path) -> dict[str, object]:
    """Move pyscript.toml's `[files]` into one archive, and return the matching configuration."""
    config = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        # Shallow paths first: PyScript makes only one level of folders at a time.
        for source, target in sorted(config["files"].items(), key=lambda pair: pair[1].count("/")):
            content = (release / source).read_bytes()
            member = tarfile.TarInfo(target.removeprefix("./"))
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
            (release / source).unlink()
    _write(release / _BUNDLE, gzip.compress(archive.getvalue(), mtime=0))
    config["files"] = {f"./{_BUNDLE}": "./*"}
    text = json.dumps(config, separators=(",", ":"))
    for start in ("./assets/", f"./{_BUNDLE}"):
        text = text.replace(start, f"./{release.name}/{start[2:]}")
    moved: dict[str, object] = json.loads(text)
    return moved


def _page(release: Path, config: dict[str, object]) -> str:
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    for start in ("assets/", "styles/", "main.py"):
        page = page.replace(f'="{start}', f'="{release.name}/{start}')
    page = page.replace('config="pyscript.toml"', f'config="{html.escape(json.dumps(config))}"')
    links = [
        f'  <link {attributes} href="{file.relative_to(release.parent).as_posix()}" />\n  '
        for pattern, attributes in _PRELOADS
        for file in sorted(release.glob(pattern))
    ]
    return page.replace("</head>", "".join(links) + "</head>")
