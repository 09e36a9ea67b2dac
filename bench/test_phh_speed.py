"""`check` on 300 real hands against pokerkit replaying them, both as whole processes."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

HANDS = Path(__file__).resolve().parents[2] / "shared" / "phh" / "pluribus.phhs"
POKERKIT = """
import sys
from pokerkit import HandHistory

with open(sys.argv[1], "rb") as file:
    for history in HandHistory.load_all(file):
        *_, state = history
        assert state.stacks == history.finishing_stacks
"""


def python(cache, *args):
    """Both sides run from compiled bytecode, as they do once installed."""
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(cache)}
    return lambda: subprocess.run([sys.executable, *args, HANDS], check=True, env=env)


def test_checking_a_file_of_hand_histories(race, tmp_path):
    pytest.importorskip("pokerkit")
    if not HANDS.is_file():
        pytest.skip("the reference folder ../shared is not here")
    ours, theirs = python(tmp_path, "-m", "wildhand_cli", "check"), python(tmp_path, "-c", POKERKIT)
    race("Check 300 PHH hands, whole process", ours, "pokerkit", theirs, target=3.5, rounds=7)
