"""`wildhand play`, through pipes and on a pseudo-terminal."""

import json
import os
import re
import select
import signal
import subprocess
import sys
import time

import pytest

import wildhand as wh

# Whatever is asked, one of these is a legal answer.
ANYTHING = "c\n1\n12\n123\nl\no\n" * 300


def saved(path):
    hands = wh.replay(path.read_bytes())
    assert [finding for hand in hands for finding in hand.findings if finding.severity != "note"] == []
    return hands


@pytest.mark.parametrize(
    "game", ["baseball", "anaconda", "two-card-guts", "lou", "indian-poker", "cold-hands"]
)
def test_a_night_is_played_to_its_end_and_saved(cli, tmp_path, game):
    path = tmp_path / "night.txt"
    run = cli(
        "play", game, "--players", 2, "--hands", 1, "--seed", 1, "--save", path, "--json", stdin=ANYTHING
    )
    night = json.loads(run.stdout)
    assert "leave the table" not in run.stderr
    assert wh.get_game(game).summary()[1] in run.stderr
    assert wh.ledger(saved(path)).to_dict() == night["ledger"]
    assert night["ledger"]["carried"] == "0.00"


def test_only_your_own_cards_are_shown(cli):
    text = cli("play", "holdem", "--seed", 5, "--players", 2, stdin="").stdout
    table = wh.Table("holdem", 2, seed=5)
    faces = [
        card[0] + "♣♦♥♠"["cdhs".index(card[1])] for name in table.players for card in table.view(name).cards
    ]
    before = text.partition("leave the table")[0]
    assert [face in before for face in faces] == [True, True, False, False]


def prompts(text):
    return re.findall(r"^ +((?:Pot|Pass|Discard) .*) > ", text, re.MULTILINE)


def test_a_wrong_key_asks_again_and_undo_goes_back(cli):
    typed = "zz\nundo\n9\n1 2\n\x1b[2J\n123\nundo\nrules\nq\n"
    text = cli("play", "anaconda", "--players", 2, "--seed", 1, stdin=typed).stdout
    asked = prompts(text)
    assert [prompt == asked[0] for prompt in asked] == [True] * 6 + [False, True, True]
    for said in ("no move of yours", "numbered 1 to 7", "You must give three cards", "Taken back: pass"):
        assert said in text
    assert "\x1b" not in text


def test_the_prompt_says_when_an_order_is_being_fixed(cli):
    text = cli("play", "pass-the-trash", "--players", 2, "--seed", 1, stdin="123\n12\n1\n").stdout
    assert re.findall("Turn up [^:]*", text) == ["Turn up 1 card", "Turn up 1 card after that"]


def test_a_hint_ranks_the_moves_and_enter_takes_the_best(cli):
    text = cli("play", "two-card-guts", "--seed", 2, stdin="?\n\n").stdout
    assert "(2♠ 4♥)" in text
    assert re.search(r"Hint, by gain: out \+0.00; in -\d", text)
    assert re.search(r"> \n  You[^.]* out\.", text)


def test_a_bet_takes_an_amount_and_check_never_pays(cli):
    run = cli("play", "holdem", "--set", "limit=none", "--seed", 1, "--players", 3, stdin="check\nr77\n")
    assert "not 'check'" in run.stdout
    assert "You raise to 77.00" in run.stdout


def test_on_your_deal_you_call_the_game(cli):
    run = cli("play", "cold-hands", "razz", "--players", "Ann,Ben", "--seed", 1, "--json", stdin="x\n2\n")
    assert "Your deal" in run.stderr
    first, second = json.loads(run.stdout)["hands"]
    assert (first["dealer"], second["dealer"], second["game"]) == ("Ben", "Ann", "razz")


def test_the_night_ends_when_the_money_does(cli):
    run = cli("play", "cold-hands", "--players", 2, "--stacks", 1, "--seed", 1, stdin="\n" * 50)
    assert "needs 2 players with money" in run.stdout


def test_what_would_spoil_the_night_is_refused_first(cli, tmp_path):
    (tmp_path / "old.txt").write_text("last week")
    for more, cause in [
        (["--save", tmp_path / "old.txt"], "exists"),
        (["--save", tmp_path / "no" / "night.txt"], "cannot be written"),
        (["anaconda", "--players", 9], "2 to 7 players"),
    ]:
        assert cause in cli("play", "holdem", *more).stderr
    assert (tmp_path / "old.txt").read_text() == "last week"


class Terminal:
    def __init__(self, *arguments, **environment):
        import pty

        self.ours, theirs = pty.openpty()
        plain = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "wildhand_cli", "play", *map(str, arguments)],
            env=plain | {"TERM": "xterm", "PYTHONIOENCODING": "utf-8"} | environment,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
        )
        os.close(theirs)
        self.seen = b""

    def wait_for_prompt(self):
        """False once the program has ended."""
        start = len(self.seen)
        while not self.seen[start:].endswith(b" > "):
            assert select.select([self.ours], [], [], 60)[0], self.seen
            try:
                text = os.read(self.ours, 4096)
            except OSError:
                text = b""
            if not text:
                os.close(self.ours)
                return False
            self.seen += text
        return True

    def type(self, keys):
        os.write(self.ours, keys.encode())


posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


@posix_only
def test_a_game_on_a_terminal(tmp_path):
    terminal = Terminal("baseball", "--hands", 1, "--seed", 3, "--save", tmp_path / "night.txt")
    while terminal.wait_for_prompt():
        terminal.type("c\n" if b"[c]" in terminal.seen.splitlines()[-1] else "l\n")
    assert terminal.process.wait() == 0
    text = terminal.seen.decode()
    assert re.search("\x1b\\[31m.[♦♥]", text)
    assert "\x1b[33m*" in text
    assert saved(tmp_path / "night.txt")[0].players[0].declared in ("low", None)
    assert "Ledger" in text


@posix_only
@pytest.mark.parametrize("how", ["Ctrl-C", "Ctrl-D"])
def test_leaving_a_terminal_keeps_the_night(tmp_path, how):
    terminal = Terminal(
        "anaconda", "--players", 2, "--seed", 1, "--save", tmp_path / "night.txt", NO_COLOR="1"
    )
    assert terminal.wait_for_prompt()
    if how == "Ctrl-C":
        time.sleep(0.3)  # Python misses a signal that comes between its prompt and its wait for the line.
        terminal.process.send_signal(signal.SIGINT)
    else:
        terminal.type("\x04")
    assert not terminal.wait_for_prompt()
    assert terminal.process.wait() == 0
    assert not re.search(b"\x1b|Traceback", terminal.seen)
    assert wh.ledger(saved(tmp_path / "night.txt")).nets["You"] >= -1
