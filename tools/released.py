"""The first release, from its commit: for the tests of compatibility, and as a yardstick."""

import shutil
import sys
import tempfile
from pathlib import Path

from tools.shell import PACKAGES, run

COMMIT = "77564f1"

# Today's packages include all of that release's, so they only need to pass for its own.
_BUILD = """
from tools import vendor, build, shell
(shell.PACKAGES / ".stamp").write_text(shell.fingerprint([shell.TOOLS / "package-lock.json"]))
vendor.prepare_assets()
build.build(shell.ROOT / "dist")
"""


def unpack_release(target: Path) -> Path:
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "release.zip")
        run("git", "archive", COMMIT, "--output", archive)
        shutil.unpack_archive(archive, target)
    return target


def build_release(target: Path) -> Path:
    """Returns its site."""
    packages = unpack_release(target) / "tools" / "node_modules"
    packages.mkdir()
    for package in PACKAGES.glob("[!.]*"):
        (packages / package.name).symlink_to(package)
    run(sys.executable, "-c", _BUILD, cwd=target)
    return target / "dist"
