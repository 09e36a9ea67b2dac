"""`showdown`, `games`, `rules` and `deal`."""

import json
from pathlib import Path

import pytest

HOUSE_FILE = Path(__file__).resolve().parents[2] / "examples" / "deuces-buy.toml"
ROWS = ["You: (Ad 2d) 5d 9c Kc Qh (4d) both", "Bo: (As 2c) 3h 5c Jd Jh (4s) low"]


def test_showdown_says_who_wins_and_why(cli):
    output = cli("showdown", *ROWS, "--game", "baseball", "--set", "both-tie=loses", "--pot", "$8").stdout
    assert "You went both ways and only tied the low" in output
    assert output.endswith("Bo wins 8.00\n")
    assert "9c=3d" in output


def test_showdown_reads_rows_from_standard_input(cli):
    result = cli("showdown", "-", "--game", "baseball", "--json", stdin="\r\n".join(ROWS).encode("utf-16"))
    assert json.loads(result.stdout)["payouts"] == {"You": "0.75", "Bo": "0.25"}


def test_games_lists_names_aliases_and_options(cli):
    games = {game["name"]: game for game in json.loads(cli("games", "--json").stdout)["games"]}
    assert games["night-baseball"]["aliases"] == ["no-peek-baseball"]
    assert games["baseball-with-rain"]["options"]["rain"] is True
    assert all(name in cli("games").stdout for name in games)


def test_games_are_grouped_by_family_and_searched(cli):
    def found(*words):
        return [game["name"] for game in json.loads(cli("games", *words, "--json").stdout)["games"]]

    assert found("Chicago") == ["chicago", "high-chicago", "low-chicago"]
    assert found("mexican sweat") == ["no-peek"]
    assert found("omaha", "six") == ["six-card-omaha"]
    assert found("leg")[0] == found("earns a leg")[0] == "three-legged-race"
    starts = [line[:8].rstrip() for line in cli("games", "cross").stdout.splitlines()]
    assert starts == ["Common c", "  fiery-", "  iron-c", "  tic-ta"]
    assert (found("bridge"), cli("games", "bridge").stdout[:15]) == ([], "No game matches")


def test_rules_follow_a_file_and_flags(cli):
    rules = " ".join(json.loads(cli("rules", HOUSE_FILE, "--set", "rain=on", "--json").stdout)["rules"])
    assert "An up 2 earns another card" in rules
    assert "An up Qs calls the hand off" in rules


def test_a_dealers_choice_night(cli):
    arguments = [
        "deal",
        "baseball",
        "lou",
        "--players",
        "Mary Ann,José,Cy",
        "--hands",
        4,
        "--seed",
        1,
        "--json",
    ]
    night = json.loads(cli(*arguments, "--set", "rain=on").stdout)
    assert {hand["game"]: hand["options"] for hand in night["hands"]} == {
        "baseball": {"rain": "on"},
        "lou": {},
    }
    assert set(night["ledger"]["nets"]) == {"Mary Ann", "José", "Cy"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["showdown", *ROWS, "--game", "basebal"], "did you mean 'baseball'"),
        (["showdown", *ROWS, "--set", "rain=on"], "needs --game"),
        (["showdown", *ROWS, "--game", "baseball", "--set", "rain"], "OPTION=VALUE"),
        (["showdown", "Al: As As 2c 3c 4c", "Bo: 2d 3d 4d 5d 7h"], "As is given twice"),
        (["rules", "missing.toml"], "missing.toml: cannot be read"),
        (["rules", "baseball", "--set", "locked=sidepot"], "did you mean 'side-pot'"),
        (["deal", "lou", "--players", "8"], "2 to 7 players"),
        (["deal", "lou", "--players", "many"], "--players takes a number"),
        (["deal", "lou", "razz", "--set", "trunp=turned"], "did you mean 'trump'"),
    ],
)
def test_bad_input_exits_with_2_and_its_cause(cli, arguments, cause):
    result = cli(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
