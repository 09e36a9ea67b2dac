import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import wildhand as wh
from wildhand_cli import page
from wildhand_cli.page.markup import tag

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")


@pytest.fixture
def hand(tmp_path):
    return Path(shutil.copy(EXAMPLES / "baseball.txt", tmp_path / "hand.txt"))


def test_text_and_attributes_are_escaped_and_markup_is_not():
    made = tag("p.a", "<&>", [tag("b", "x"), None], title='"', hidden=None)
    assert made == '<p class="a" title="&quot;">&lt;&amp;&gt;<b>x</b></p>'


def test_the_page_tells_the_hand_and_keeps_the_folder_to_itself(cli, hand, tmp_path):
    result = cli("replay", hand, "--html", tmp_path / "out.html", "--json")
    text = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert json.loads(result.stdout)["hands"][0]["pot"] == "84.00"
    for wanted in (
        "default-src 'none'",
        ">84.00<",
        "3 of spades, wild, face down",
        "wrong-opener",
        "hand.txt",
    ):
        assert wanted in text
    assert tmp_path.name not in text
    assert not re.search("https?:|src=|url\\(", text)
    assert cli("replay", hand, "--html", "-").stdout == text


@pytest.mark.parametrize("game", wh.games(), ids=lambda game: game.name)
def test_every_game_has_a_step_for_each_street_and_one_for_the_result(cli, game):
    hands = list(wh.deal(game, 3, hands=2, seed=1))
    text = cli("replay", "-", "--html", "-", stdin=wh.write_up(hands)).stdout
    assert text.count('<section class="step" id=') == sum(len(hand.streets) + 1 for hand in hands)
    assert "<h2>Ledger</h2>" in text


@posix_only
@pytest.mark.parametrize("link", [None, os.symlink, os.link])
def test_an_input_is_never_overwritten_by_any_name(cli, hand, tmp_path, link):
    before, out = hand.read_bytes(), tmp_path / "page.html" if link else f"{tmp_path}/./hand.txt"
    if link:
        link(hand, out)
    for given in (hand, tmp_path):
        result = cli("replay", given, "--html", out)
        assert (result.exit_code, hand.read_bytes()) == (2, before)
        assert "is one of the inputs" in result.stderr


def test_standard_input_and_house_rules_count_as_inputs(cli, hand, tmp_path):
    notes = hand.rename(tmp_path / "notes")
    with notes.open("rb") as stdin:
        command = [sys.executable, "-m", "wildhand_cli", "replay", "-", "--html", notes]
        assert b"is one of the inputs" in subprocess.run(command, stdin=stdin, capture_output=True).stderr
    rules = shutil.copy(EXAMPLES / "deuces-buy.toml", tmp_path)
    assert "is one of the inputs" in cli("replay", notes, "--game", rules, "--html", rules).stderr


def test_a_write_up_taken_for_the_output_is_kept(cli, hand):
    before = hand.read_bytes()
    result = cli("replay", "--html", hand, EXAMPLES / "follow-the-queen.txt")
    assert (result.exit_code, hand.read_bytes()) == (2, before)


def test_a_failure_half_way_leaves_the_old_page_and_nothing_else(cli, hand, tmp_path, monkeypatch):
    def full_disk(_hands):
        yield "<!DOCTYPE html>"
        raise OSError(28, "No space left on device")

    out = tmp_path / "out.html"
    out.write_text("old")
    monkeypatch.setattr(page, "page", full_disk)
    result = cli("replay", hand, "--html", out)
    assert (result.exit_code, out.read_text(), set(tmp_path.iterdir())) == (2, "old", {hand, out})
    assert "out.html: cannot be written: no space left" in result.stderr


def test_no_page_is_written_when_no_hand_was_read(cli, hand, tmp_path):
    out = tmp_path / "out.html"
    assert (cli("replay", tmp_path / "missing.txt", "--html", out).exit_code, out.exists()) == (2, False)
    assert (cli("replay", tmp_path / "missing.txt", hand, "--html", out).exit_code, out.exists()) == (2, True)
    assert "cannot be written" in cli("replay", hand, "--html", tmp_path / "nowhere" / "out.html").stderr


@posix_only
def test_a_link_is_followed_and_permissions_are_kept(cli, hand, tmp_path):
    real, link = tmp_path / "real.html", tmp_path / "link.html"
    real.touch(0o640)
    link.symlink_to(real)
    assert cli("replay", hand, "--html", link).exit_code == 0
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o640)
    assert real.read_bytes().endswith(b"</html>\n")
