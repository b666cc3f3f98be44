import os

import pytest

from tools.shell import Failure, program


def test_a_missing_npm_gets_one_line(monkeypatch):
    monkeypatch.setenv("PATH", os.devnull)
    with pytest.raises(Failure, match=r"^npm was not found: install Node.js [^\n]+$"):
        program("npm")
