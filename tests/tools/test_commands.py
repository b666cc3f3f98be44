import http.client
import os
import subprocess
import sys

import pytest

from tools.shell import ROOT, Failure, program


def get(server, target):
    connection = http.client.HTTPConnection(*server.server_address)
    connection.request("GET", target)
    response = connection.getresponse()
    answer = response.status, response.headers["Content-Type"]
    connection.close()
    return answer


@pytest.fixture
def server(serve, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/code.mjs").write_text("")
    (tmp_path / "private.txt").write_text("private")
    (tmp_path / "site/shortcut.txt").symlink_to(tmp_path / "private.txt")
    return serve(tmp_path / "site")


def test_the_server_is_local_and_knows_modules(server):
    assert server.server_address[0] == "127.0.0.1"
    assert get(server, "/code.mjs?x=1") == (200, "text/javascript")


def test_the_server_serves_nothing_outside_the_site(server, tmp_path):
    outside = ("/../private.txt", "/%2e%2e/private.txt", f"/%2f{tmp_path}/private.txt")
    for target in (*outside, "/shortcut.txt", "/", "/%00"):
        assert get(server, target)[0] == 404


def test_a_busy_port_gets_one_line(server):
    port = server.server_port
    command = (sys.executable, "-m", "tools", "serve", "--no-open", "--port", str(port))
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert result.stderr == f"Port {port} is busy: choose another with --port.\n"


def test_a_missing_npm_gets_one_line(monkeypatch):
    monkeypatch.setenv("PATH", os.devnull)
    with pytest.raises(Failure, match=r"^npm was not found: install Node.js [^\n]+$"):
        program("npm")
