import json
from pathlib import Path

import pytest

import wildhand as wh

BASEBALL = Path(__file__).resolve().parents[2] / "examples" / "baseball.txt"
FLOP = ("Al: As Ks", "Bo: Qh Qd", "--board", "Qs 7s 2d", "--game", "holdem")


def test_json_is_the_librarys_result(cli):
    flags = (
        "--game",
        "baseball",
        "--set",
        "rain=on",
        "--wild",
        "2",
        "--dead",
        "Kc",
        "--trials",
        999,
        "--seed",
        4,
    )
    run = cli("odds", "-", *flags, "--threads", 2, "--json", stdin="Al: (As Kd) 5h\nBo:\n")
    game = wh.get_game("baseball", rain=True)
    expected = wh.odds(["Al: (As Kd) 5h", "Bo:"], game=game, wild="2", dead="Kc", trials=999, seed=4)
    assert json.loads(run.stdout) == expected.to_dict()


def test_the_table_of_chances(cli):
    run = cli("odds", *FLOP)
    lines = [" ".join(line.split()) for line in run.stdout.splitlines()]
    assert lines[0] == "Texas Hold'em: exact, from 990 deals"
    assert lines[2:5] == ["Player Equity Wins high Ties", "Al 25.56% 25.56% -", "Bo 74.44% 74.44% -"]
    assert "four of a kind - 4.44%" in lines
    assert run.stderr == ""


def test_what_is_assumed_is_said(cli):
    said = cli("odds", "Al: (As) Qd", "Bo:", "--game", "chase-the-queen", "--trials", 1000).stdout
    for words in ("1,000 trials", "Wild: queens", "Policy: Players take", "Called off: ", "Error"):
        assert words in said
    assert "is called off." in cli("odds", "Al: (x x) Qs", "Bo:", "--game", "baseball-with-rain").stdout


def test_a_position_from_a_write_up(cli):
    run = cli(
        "odds", "--from", BASEBALL, "--street", 5, "--as", "you", "--trials", 999, "--seed", 1, "--json"
    )
    (hand,) = wh.replay(BASEBALL.read_bytes())
    assert json.loads(run.stdout) == wh.odds_at(hand, 5, seen_by="You", trials=999, seed=1).to_dict()


def test_one_hand_of_several(cli):
    hands = list(wh.deal(["razz", "holdem"], 3, hands=2, seed=1))
    text, street = wh.write_up(hands), hands[1].streets[0].number
    flags = ("odds", "--from", "-", "--street", street, "--trials", 9, "--json")
    assert json.loads(cli(*flags, "--hand", 2, stdin=text).stdout)["game"] == hands[1].game
    assert "has 2 hands" in cli(*flags, stdin=text).stderr


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ((), "give a ROW"),
        ((*FLOP, "--street", 5), "--street needs --from"),
        ((*FLOP, "--trials", 0), "trials"),
        ((*FLOP, "--dead", "As"), "As is given twice"),
        (("--from", BASEBALL), "5 (Fifth Street)"),
        (("--from", BASEBALL, "--street", 5, "--dead", "As"), "--dead cannot go with --from"),
        (("--from", BASEBALL, "--street", 5, "--as", "Mungo"), "did you mean 'Mongo'"),
        (("--from", "missing.txt", "--street", 5), "missing.txt"),
    ],
)
def test_bad_input_exits_with_2_and_the_cause(cli, args, cause):
    run = cli("odds", *args)
    assert (run.exit_code, run.stdout) == (2, "")
    assert cause in run.stderr
