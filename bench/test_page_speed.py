"""A night's page with odds, from the command line."""

import os
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

import wildhand as wh
from wildhand_cli.main import main

GAMES = [
    "baseball",
    "chicago",
    "fiery-cross",
    "five-card-draw",
    "five-twenty-five",
    "follow-the-queen",
    "holdem",
    "lou",
    "old-man-baseball",
]


@pytest.fixture
def night(tmp_path):
    hands = [hand for game in GAMES for hand in wh.deal(game, 5, seed=1)]
    (tmp_path / "night.txt").write_text(wh.write_up(hands))
    return tmp_path / "night.txt"


def test_a_night_with_odds_against_the_release(race, release, release_folder, night):
    arguments = ["replay", str(night), "--odds", "--html", os.devnull]
    # The release's own commands, and Click from here. Its commentary must not reach the pipe that answers.
    paths = [str(release_folder.parent / "cli"), str(Path(click.__file__).parents[1])]
    setup = f"import contextlib, io, sys; sys.path += {paths}; from wildhand_cli.main import main"
    work = f"with contextlib.redirect_stdout(io.StringIO()): main({arguments}, standalone_mode=False)"
    theirs = release(f"with contextlib.suppress(SystemExit):\n    {work}", setup)

    def ours():
        assert CliRunner().invoke(main, arguments).exit_code == 0

    race(f"A page with odds, {len(GAMES)} games", ours, "0.1.0", theirs, target=3, rounds=1)
