"""The first release, from its commit: for the tests of compatibility, and as a yardstick."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path

from tools.shell import PACKAGES, ROOT, run

COMMIT = "77564f1"

# Today's packages include all of that release's, so they only need to pass for its own.
_BUILD = """
from tools import vendor, build, shell
(shell.PACKAGES / ".stamp").write_text(shell.fingerprint([shell.TOOLS / "package-lock.json"]))
vendor.prepare_assets()
build.build(shell.ROOT / "dist")
"""


def unpack_release(target: Path) -> Path:
    archive = subprocess.run(("git", "archive", COMMIT), cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(target, filter="data")
    return target


def build_release(target: Path) -> Path:
    """Returns its site."""
    packages = unpack_release(target) / "tools" / "node_modules"
    packages.mkdir()
    for package in PACKAGES.glob("[!.]*"):
        (packages / package.name).symlink_to(package)
    run(sys.executable, "-c", _BUILD, cwd=target)
    return target / "dist"
