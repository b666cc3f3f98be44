import json
import re

import pytest
from game.language import LANGUAGES, strings_path

from game.pack import pack_path, read_pack
from game.round import PARTS
from tests.fakes import read_file
from tools.shell import ROOT

FIGURES = json.loads(read_file("assets/figures.json"))


def strings(language):
    return json.loads(read_file(strings_path(language)))


def placeholders(templates):
    return {key: sorted(re.findall(r"{\w*}", text)) for key, text in templates.items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_string_with_the_same_placeholders(language):
    assert placeholders(strings(language)) == placeholders(strings("en"))
    assert strings(language)["language"] == language
    assert f"    {language}: {{" in read_file("assets/js/boot.js")
    for entry in read_pack(read_file(pack_path(language))):
        assert "category." + entry.topic in strings(language)


def test_every_key_that_the_code_names_exists():
    code = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "game").rglob("*.py"))
    code = re.sub(r'\bel\(\s*"[^"]*"', "", code)  # selectors look like keys
    groups = "|".join({key.split(".")[0] for key in strings("en")})
    named = set(re.findall(rf'"((?:{groups})\.[\w.-]*\w)"', code))
    assert named and named - set(strings("en")) == set()


@pytest.mark.parametrize("figure", FIGURES, ids=lambda figure: figure["id"])
def test_a_figure_has_six_parts_its_wording_and_known_paints(figure):
    assert tuple(figure["parts"]) == PARTS
    for language in LANGUAGES:
        assert placeholders(figure["words"][language]) == placeholders(FIGURES[0]["words"]["en"])
    tokens = re.findall(r"--([\w-]+):", read_file("styles/tokens.css"))
    for shapes in [figure["scene"], *figure["parts"].values()]:
        for shape in shapes:
            assert {shape[key] for key in ("fill", "stroke") if key in shape} <= set(tokens)
