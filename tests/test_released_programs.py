"""The first release's own tests of its public names, run against today's code."""

import shutil
import subprocess
import sys

from tools.released import unpack_release
from tools.shell import ROOT

AS_THEY_WERE = ("test_alphabet.py", "test_deck.py", "test_round.py", "lists")
# It takes link version 2 for one of the future.
OUTDATED = ("-k", "not test_a_newer_version_says_so")
# The released fakes are the program: its host has none of the methods that came later.
PROGRAM = """
from tests.fakes import FakeHost, FakeStorage, Player, read_file

storage = FakeStorage()
link = read_file("tests/fixtures/link-v1.txt").strip()
for language, address in (
    ("en", {}), ("ru", {"mode": "word"}), ("en", {"mode": "daily"}), ("en", {"list": link})
):
    player = Player(FakeHost(storage, seed=len(storage.items)), language, **address)
    assert player.screen["misses"] == 0 and "_" in player.screen["pattern"]
    player.miss(2)
    player.win()
    assert player.screen["result"]["answer"] == player.secret
    player.again()
    player.lose()
    assert player.screen["result"]["outcome"] == "lost"
assert (player.stats["wins"][2], player.stats["losses"]) == (4, 4), player.stats
assert Player(mode="daily").secret == "conductor"
player.session.choose_mode("quiz")
player.session.choose_language("ru")
player.host.settle()
assert player.session.press("q", "KeyQ") and "й" in player.screen["marks"]
"""


def test_programs_written_against_the_first_release_still_run(tmp_path):
    old = unpack_release(tmp_path / "old")
    for folder in ("game", "assets"):
        shutil.rmtree(old / folder)
        (old / folder).symlink_to(ROOT / folder)
    fakes = old / "tests/fakes.py"  # it took one constant from a module that was not public
    text = fakes.read_text(encoding="utf-8")
    fakes.write_text(text.replace("from game.save import KEY", "KEY = 'hangman:save'"), "utf-8")
    tests = [f"tests/unit/{name}" for name in AS_THEY_WERE]
    for command in (
        ("-c", PROGRAM),
        ("-m", "pytest", "-q", "-n0", "--noconftest", *tests, *OUTDATED),
    ):
        subprocess.run((sys.executable, *command), cwd=old, check=True)
