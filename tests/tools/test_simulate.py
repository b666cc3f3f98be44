import pytest

from tools.content.languages import folders
from tools.simulate import simulate


@pytest.mark.parametrize("folder", folders(), ids=lambda folder: folder.code)
def test_a_run_rewards_skill(folder):
    figures = simulate(folder, 40)
    assert figures["frequencies"].past_third <= 0.1
    assert figures["solver"].finished > 0.5
    assert figures["clue"].finished == 1 and figures["clue"].points < 0.5
