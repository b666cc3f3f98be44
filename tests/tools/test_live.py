"""When `serve` builds again. `test_an_edit_shows_on_the_next_reload` does it for real."""

import pytest

from tools import live


@pytest.fixture
def site(monkeypatch, tmp_path):
    """Its one source is `tmp_path / "table.py"`, which the build imports."""
    (tmp_path / "table.py").write_text("ROWS = 1")
    build = f"import sys; sys.path[0] = {str(tmp_path)!r}; import table; print('rows', table.ROWS)"
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.setattr(live, "_BUILD", build)
    monkeypatch.setattr(live, "_sources", (tmp_path / "table.py").read_text)
    monkeypatch.setattr(live, "build", lambda folder: None)
    return live.LiveSite(tmp_path / "site")


def test_each_edit_is_built_once_with_the_code_as_it_is_now(site, tmp_path, capfd):
    for rows in (1, 2, 2, 3):
        (tmp_path / "table.py").write_text(f"ROWS = {rows}")
        site.refresh()
    lines = capfd.readouterr().out.splitlines()
    assert [line for line in lines if line.startswith("rows")] == ["rows 2", "rows 3"]


def test_a_broken_edit_is_explained_and_taking_it_back_builds_again(site, tmp_path, capfd):
    (tmp_path / "table.py").write_text("ROWS = int('x')")
    site.refresh()
    said = capfd.readouterr()
    assert "ValueError" in said.err and "could not be built" in said.out

    (tmp_path / "table.py").write_text("ROWS = 1")
    site.refresh()
    assert "rows 1" in capfd.readouterr().out
