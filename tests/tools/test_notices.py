import json
import re

from tools.notices import notices
from tools.vendor import PYSCRIPT, VENDOR


def test_all_that_is_bundled_in_the_shipped_pyscript_is_credited():
    maps = [PYSCRIPT / f"{file.name}.map" for file in (VENDOR / "pyscript").iterdir()]
    sources = "\n".join(name for each in maps for name in json.loads(each.read_bytes())["sources"])
    packages = set(re.findall(r".*node_modules/((?:@[\w-]+/)?[\w-]+)", sources))
    assert packages and packages <= set(re.findall(r"^(\S+) \d+\.\d+", notices(), re.MULTILINE))
    assert (
        "../src/3rd-party/" not in sources
    )  # copies of other packages, with licences of their own
