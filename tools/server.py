"""A static server for one folder, on this computer only.

The wheel ships this file as `hangman.server`, so it uses the standard library alone.
"""

import argparse
import contextlib
import errno
import functools
import gzip
import hashlib
import os
import threading
import webbrowser
from collections.abc import Callable, Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

# Fixed, because the browser keeps saves by address.
DEFAULT_PORT = 8426

# Our own table: the system's may call a module "text/plain", which browsers refuse to run.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_ALREADY_COMPRESSED = (".png", ".woff2")


class SiteServer(ThreadingHTTPServer):
    """Serves `site`. `before_page` runs each time the page itself is asked for."""

    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # on Windows this would share a busy port

    def __init__(self, site: Path, port: int, before_page: Callable[[], None] | None = None):
        super().__init__(("127.0.0.1", port), _Handler)
        self.site = site.resolve()
        self.before_page = before_page
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def read(self, target: str) -> tuple[str, bytes] | None:
        """The suffix and content of the file at a request's path, if it is inside the site."""
        try:
            path = unquote(urlsplit(target).path)
            if path.endswith("/"):
                path += "index.html"
            if self.before_page and path == "/index.html":
                self.before_page()
            file = (self.site / path.lstrip("/")).resolve()
            return (file.suffix, file.read_bytes()) if file.is_relative_to(self.site) else None
        except (OSError, ValueError):
            return None


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SiteServer

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab was closed mid-download
            super().handle()

    def do_GET(self) -> None:
        found = self.server.read(self.path)
        if not found:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        suffix, body = found
        tag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'
        is_unchanged = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if is_unchanged else HTTPStatus.OK)
        self.send_header("ETag", tag)
        self.send_header("Cache-Control", "no-cache")
        self.send_header("Content-Type", _TYPES.get(suffix, "text/plain; charset=utf-8"))
        if "gzip" in self.headers.get("Accept-Encoding", "") and suffix not in _ALREADY_COMPRESSED:
            body = _compress(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command == "GET" and not is_unchanged:
            self.wfile.write(body)

    do_HEAD = do_GET  # noqa: N815

    def log_message(self, format: str, *args: object) -> None:
        """Players need no request log."""


@functools.lru_cache(maxsize=256)
def _compress(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)


@contextlib.contextmanager
def running(site: Path) -> Iterator[SiteServer]:
    """A server in the background, on any free port."""
    with SiteServer(site, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="default: %(default)s")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")


def serve(
    site: Path, options: argparse.Namespace, before_page: Callable[[], None] | None = None
) -> None:
    """Serve until interrupted."""
    try:
        server = SiteServer(site, options.port, before_page)
    except (OSError, OverflowError) as error:
        is_busy = getattr(error, "errno", None) == errno.EADDRINUSE
        problem = "is busy" if is_busy else f"cannot be used ({error})"
        raise SystemExit(f"Port {options.port} {problem}: choose another with --port.") from None
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Hangman is at {server.url} (Ctrl+C stops it)", flush=True)
        if not options.no_open:
            webbrowser.open(server.url)
        server.serve_forever()


def main() -> None:
    """The installed `hangman` command."""
    parser = argparse.ArgumentParser(prog="hangman", description="Play Hangman in your browser.")
    add_options(parser)
    serve(Path(__file__).parent / "site", parser.parse_args())
