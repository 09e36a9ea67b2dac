"""Input past each limit is refused with its cause, by a process that has only 1 GB of memory."""

import os
import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(
    "ASAN_OPTIONS" in os.environ or sys.platform != "linux", reason="needs a cap on memory that works"
)

HAND = "Game: razz\nAl: (As Kd) 5h\nBo: (2c 2d) 7h\n"
PHH = "variant = 'NT'\nstarting_stacks = [9, 9]\nactions = []\n"
ROWS = ["Al: As Ah", "Bo: Kd Kc"]


def refusal(*arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))

    command = [sys.executable, "-m", "wildhand_cli", *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap, check=False, timeout=120)
    assert (result.returncode, "Traceback" in result.stderr) == (2, False)
    assert len(result.stderr) < 500
    return result.stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lambda: HAND + "a" * 20_001, "20,000 characters"),
        (lambda: HAND + "\n" * 250_001, "limit of 250,000"),
        (lambda: HAND + "# so\n" * 10_001, "10,000"),
        (lambda: HAND + "".join(f"Player {n}: (x x) x\n" for n in range(40)), "players"),
        (lambda: "Ante: 9999999999999\n" + HAND, "largest amount"),
        (lambda: "".join(f"[{n}]\n{PHH}" for n in range(20_001)), "20,000 hands"),
    ],
    ids=["line", "lines", "one game", "players", "amount", "PHH hands"],
)
def test_a_write_up_past_a_limit(tmp_path, text, cause):
    path = tmp_path / "hand.txt"
    path.write_text(text(), encoding="utf-8")
    assert cause in refusal("check", path)


@pytest.mark.parametrize(("command", "name"), [("check", "a.txt"), ("check", "a.phhs"), ("rules", "a.toml")])
def test_a_file_larger_than_memory(tmp_path, command, name):
    path = tmp_path / name
    with path.open("wb") as file:
        file.truncate(3 << 30)
    assert "16 MB" in refusal(command, path)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["odds", *ROWS, "--trials", 10**12], "trials"),
        (["odds", *ROWS, "--threads", 10**6], "threads"),
        (["showdown", *[f"P{n}: x x" for n in range(27)]], "26 players"),
        (["showdown", *ROWS, "--board", "2c3c4c", "--pot", "9" * 9999], "largest amount"),
        (["showdown", *ROWS, "--board", "2c3c4c", "--pot", "inf"], "not an amount"),
        (["deal", "holdem", "--players", 10**12], "2 to 23"),
        (["deal", "holdem", "--hands", 10**12], "10,000"),
    ],
    ids=["trials", "threads", "rows", "pot", "infinity", "players", "hands"],
)
def test_a_flag_past_a_limit(arguments, cause):
    assert cause in refusal(*arguments)
