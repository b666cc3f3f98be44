"""The offline worker's patience, which no browser test meets: their host is this computer."""

import subprocess

import pytest

from tools.shell import ROOT, program


@pytest.mark.parametrize(
    ("hostname", "host", "answer"),
    [
        ("school.test", "quick", "fresh"),
        ("school.test", "slow", "cached"),
        ("school.test", "cut", "cached"),
        ("127.0.0.1", "slow", "fresh"),
        ("localhost", "slow", "fresh"),
    ],
)
def test_the_page_is_the_host_s_unless_the_line_is_bad(hostname, host, answer):
    command = (program("node"), "tests/tools/worker.mjs", hostname, host)
    assert subprocess.check_output(command, cwd=ROOT, text=True).strip() == answer
