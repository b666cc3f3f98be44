import contextlib
import threading

import pytest

from tools.build import build
from tools.server import SiteServer

pytest.register_assert_rewrite("tests.e2e.driver")


@pytest.fixture(scope="session")
def host_folder(tmp_path_factory):
    """A static host's root, with the built site under a sub-path."""
    folder = tmp_path_factory.mktemp("host")
    build(folder / "games" / "hangman")
    return folder


@pytest.fixture(scope="session")
def serve():
    """Start a server on a folder, and return it."""
    with contextlib.ExitStack() as stack:

        def start(folder):
            server = stack.enter_context(SiteServer(folder, 0))
            threading.Thread(target=server.serve_forever, daemon=True).start()
            stack.callback(server.shutdown)
            return server

        yield start
