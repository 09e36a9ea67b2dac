import json
import re
import shutil
from pathlib import Path

import pytest

import wildhand as wh
from wildhand_cli.chances import percent
from wildhand_cli.wording import agreeing, wild_words

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
BASEBALL, QUEEN = EXAMPLES / "baseball.txt", EXAMPLES / "follow-the-queen.txt"
ACES_AND_KINGS = """
variant = "NT"
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [20, 20]
players = ["Al", "Bo"]
actions = ["d dh p1 AsAh", "d dh p2 KdKc", "p2 cbr 20", "p1 cc", "d db 2c7h9s", "d db Jd", "d db 4d"]
"""


def squeezed(text):
    return " ".join(text.split())


def test_the_commentary_gives_boards_wilds_opener_bets_pot_and_result_in_order(cli):
    result = cli("replay", BASEBALL)
    told, at = squeezed(result.stdout), 0
    for wanted in (
        "Mongo deals.",
        "Sixth Street Schlomo gets an extra card, 2c.",
        "Moishe (Kd 8s) Ks Kc Ah 3d* showing three kings",
        "Wild: threes and nines. Moishe should open.",
        "You raise to 4.00. Cassandra, Mongo and Moishe call 2.00. Pot: 68.00",
        "eight-high straight flush 3s=8d 7d 9c=6d 5d 4d",
        "high half (42.00)",
        "You 17.00 84.00 +67.00",
        "[wrong-opener]",
    ):
        at = told.index(wanted, at)
    assert result.exit_code == 0
    assert "Ledger" not in told


def test_a_moving_wild_and_a_pot_that_is_only_a_floor_are_told(cli):
    result = cli("replay", QUEEN)
    assert result.exit_code == 0
    assert re.search(
        "5s makes fives wild.*Qd leaves nothing wild. The 7s makes sevens wild.*is at least 34.00",
        squeezed(result.stdout),
    )


def test_set_needs_no_game(cli):
    assert "The pot is 32.00, and it is carried." in cli("replay", BASEBALL, "--set", "rain=on").stdout
    result = cli("replay", BASEBALL, "--set", "rian=on")
    assert (result.exit_code, "did you mean 'rain'" in result.stderr) == (2, True)


@pytest.mark.parametrize("game", wh.games(), ids=lambda game: game.name)
def test_every_game_is_told_in_whole_sentences(cli, game):
    hands = list(wh.deal(game, 4, hands=5, seed=2, stacks=6))
    told = cli("replay", "-", stdin=wh.write_up(hands)).stdout
    assert told.count("\n  Pot: ") == sum(len(hand.streets) for hand in hands)
    assert told.count("No findings.") == len(hands)
    assert not re.search(r"\||None|\{| \.( |$)| $|leaves betting out", told, re.MULTILINE)
    for name, net in wh.ledger(hands).nets.items() if len(hands) > 1 else ():
        assert re.search(rf"{name} +\+?{net}\n", told.partition("Ledger")[2])


def test_check_lists_findings_and_fails_only_on_errors(cli):
    warned, failed = cli("check", BASEBALL), cli("check", QUEEN)
    assert (warned.exit_code, failed.exit_code) == (0, 1)
    assert len(warned.stdout.splitlines()) == 3
    for line in warned.stdout.splitlines():
        assert re.fullmatch(rf"{re.escape(str(BASEBALL))}:\d+: warning: .+ \[wrong-opener\]", line)
    assert failed.stdout.count("[duplicate-card]") == 4


@pytest.mark.parametrize("command", ["replay", "check"])
def test_bad_files_are_named_and_do_not_stop_the_rest(cli, tmp_path, command):
    bad = {"binary.txt": bytes(range(256)), "prose.txt": b"No cards here.", "broken.phh": b"\nvariant = NT"}
    for name, data in bad.items():
        (tmp_path / name).write_bytes(data)
    (tmp_path / "empty").mkdir()
    files = [tmp_path / name for name in (*bad, "missing.txt", "empty")]
    result = cli(command, *files, QUEEN, "--json")
    data = json.loads(result.stdout)
    assert (result.exit_code, list(data)) == (2, ["hands", "ledger", "failed"])
    assert [hand["file"] for hand in data["hands"]] == [str(QUEEN)]
    assert [failure["file"] for failure in data["failed"]] == list(map(str, files))
    assert result.stderr.splitlines() == [f"wildhand: {failure['message']}" for failure in data["failed"]]
    assert all(failure["message"].count(failure["file"]) == 1 for failure in data["failed"])
    assert "broken.phh:2: PHH must be valid TOML" in result.stderr


def test_a_folder_gives_its_hands_in_order_at_any_depth(cli, tmp_path):
    for name in ("b.txt", "a.MD", "deeper/c.txt", ".hidden/d.txt", "photo.png"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(BASEBALL, tmp_path / name)
    data = json.loads(cli("replay", tmp_path, "--json").stdout)
    assert [Path(hand["file"]).name for hand in data["hands"]] == ["a.MD", "b.txt", "c.txt"]
    assert data["ledger"]["nets"]["You"] == "201.00"


def test_a_file_past_the_limit_is_refused(cli, tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(17 << 20)
    result = cli("check", tmp_path / "huge.txt")
    assert (result.exit_code, "larger than the limit of 16 MB" in result.stderr) == (2, True)


def test_verbs_agree_with_the_players():
    phrase = "calls|call and is|are all in"
    assert [agreeing(names, phrase) for names in (["Al"], ["YOU"], ["I"], ["Al", "Bo", "Cy"])] == [
        "Al calls and is all in",
        "YOU call and are all in",
        "I call and am all in",
        "Al, Bo and Cy call and are all in",
    ]
    assert (wild_words(["2", "Js"]), wild_words([])) == ("deuces and the Js", "nothing")


def test_odds_stand_beside_each_player_and_repeat(cli):
    result = cli("replay", "-", "--odds", stdin=ACES_AND_KINGS)
    told = squeezed(result.stdout)
    assert "Al 81.3% (As Ah) Bo 18.7% (Kd Kc)" in told
    assert told.index("Al 100.0%") > told.index("River")
    assert cli("replay", "-", "--odds", stdin=ACES_AND_KINGS).stdout == result.stdout


def test_odds_are_in_the_json_only_when_asked_for(cli):
    plain, with_odds = (
        json.loads(cli("replay", "-", "--json", *flag, stdin=ACES_AND_KINGS).stdout)
        for flag in ([], ["--odds"])
    )
    assert "odds" not in plain["hands"][0]["streets"][0]
    shares = [street["odds"]["players"][0]["equity"] for street in with_odds["hands"][0]["streets"]]
    assert (shares[0], shares[-1]) == (pytest.approx(0.812555, abs=1e-6), 1)


def test_a_street_that_cannot_be_dealt_says_why_it_has_no_odds(cli):
    result = cli("replay", "-", "--odds", stdin=ACES_AND_KINGS.replace("db 4d", "db As"))
    assert (result.exit_code, result.stdout.count("No odds here: "), "81.3%" in result.stdout) == (0, 1, True)


def test_the_page_charts_the_odds(cli):
    page = cli("replay", "-", "--odds", "--html", "-", stdin=ACES_AND_KINGS).stdout
    assert page.count("<circle") == 8
    assert "<title>Al, Preflop: 81.3%</title>" in page
    assert "<svg" not in cli("replay", "-", "--html", "-", stdin=ACES_AND_KINGS).stdout


def test_a_share_is_never_rounded_to_a_certainty():
    assert [percent(share) for share in (0, 0.0001, 0.5, 0.9999, 1)] == [
        "0.0%",
        "<0.1%",
        "50.0%",
        ">99.9%",
        "100.0%",
    ]
