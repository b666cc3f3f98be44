import re

import pytest

from tools.shake import shake
from tools.shell import Failure
from tools.vendor import PYSCRIPT

SCRIPT = next(PYSCRIPT.glob("core-*.js")).read_text(encoding="utf-8")
BRIDGE = "from pyscript.js_modules import bridge"


def test_the_built_site_has_only_the_modules_that_give_it_the_bridge(host_folder):
    (script,) = host_folder.rglob("pyscript/core-*.js")
    modules = re.findall(r'"(\w+)\.py":', script.read_text(encoding="utf-8"))
    assert sorted(modules) == ["__init__", "context", "ffi", "util"]


@pytest.mark.parametrize(
    "source",
    ["from pyscript import when", "import pyscript", "def f():\n    from pyscript.web import page"],
)
def test_any_other_import_keeps_the_whole_package(source):
    assert shake(SCRIPT, [BRIDGE]) != SCRIPT
    assert shake(SCRIPT, [BRIDGE, source]) == SCRIPT


def test_a_script_of_another_shape_stops_the_build():
    with pytest.raises(Failure, match="has changed"):
        shake(SCRIPT.replace('"context.py"', '"magic.py"'), [BRIDGE])
