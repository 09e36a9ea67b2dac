import json
import re
import shutil
from pathlib import Path

import pytest

import wildhand as wh
from wildhand_cli.chances import percent
from wildhand_cli.findings import merged, message, step_of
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
    hands = list(wh.deal(game, 4, hands=2, seed=2, stacks=6))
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
    five_aces = ACES_AND_KINGS.replace("2c7h9s", "AcAd9s").replace("db 4d", "db As")
    result = cli("replay", "-", "--odds", stdin=five_aces)
    assert (result.exit_code, result.stdout.count("No odds here: "), "81.3%" in result.stdout) == (0, 1, True)


def test_odds_own_up_to_a_side_pot(cli):
    assert "shares of the main pot" in cli("replay", EXAMPLES / "mixed-games.phhs", "--odds").stdout
    assert "main pot" not in cli("replay", "-", "--odds", stdin=ACES_AND_KINGS).stdout


def test_a_summary_is_the_replay_without_its_streets_and_like_notes_are_one(cli):
    whole, summary = cli("replay", QUEEN).stdout, cli("replay", QUEEN, "--summary").stdout
    assert whole.index("Follow the Queen") < whole.index("Wins: ") < whole.index("Third Street")
    assert whole.endswith(summary[summary.index("Showdown") :])
    assert "\nThird Street" in whole
    assert "\nThird Street" not in summary
    assert "14 and 23: note: no betting is given for third street and fourth street," in summary.lower()
    assert summary.count("[duplicate-card]") == 4


@pytest.mark.parametrize(
    ("messages", "told"),
    [
        (["A must have called", "B must have called"], ["A and B must have called"]),
        (["A must have called 1.00", "B must have called 2.00"], None),
        (["A is taken to fold", "B is taken to fold"], None),
        (["A's cards are hidden", "B's cards are hidden"], None),
    ],
)
def test_notes_are_merged_only_where_that_leaves_them_true_and_good_english(messages, told):
    (hand,) = wh.replay(QUEEN.read_bytes())
    notes = [wh.Finding(1, "note", "inferred", text) for text in messages]
    assert [each.finding.message for each in merged(hand, notes)] == (told or messages)


def test_nothing_is_said_of_money_and_suits_that_the_text_never_gave(cli):
    told = cli(
        "replay", "-", stdin="Game: holdem\nMe: (A 4)\nBo: (x x)\nFlop: 2 7 9\nTurn: K\nRiver: K"
    ).stdout
    assert not re.search(r"at least 0\.00|\?|Me's", told)
    assert "(A 4)" in told
    assert (
        message(wh.Finding(1, "note", "inferred", "Me's row leaves out You's A?"))
        == "my row leaves out your A"
    )


def test_a_wrong_pot_belongs_to_the_street_that_it_follows_or_to_the_result():
    text = """Game: five-card-draw
        Ante: 1
        Al: Kh Kd 5c 8s 2d
        Bo: As 2h 7h 9h Jh
        Al bets 1
        Bo calls
        Pot is 50
        Al stands pat
        Bo stands pat
        Al bets 2
        Bo calls
        Pot is 90"""
    (hand,) = wh.replay(text)
    assert [step_of(hand, finding) for finding in hand.findings if finding.code == "wrong-pot"] == [0, 2]


def test_positions_do_not_pay_one_another(cli):
    nameless = ACES_AND_KINGS.replace('players = ["Al", "Bo"]', "")
    told = cli("replay", "-", stdin=f"[1]{nameless}[2]{nameless}").stdout
    assert ("p2 pays" in told, "positions and not people" in told) == (False, True)


def test_a_share_is_never_rounded_to_a_certainty():
    assert [percent(share) for share in (0, 0.0001, 0.5, 0.9999, 1)] == [
        "0.0%",
        "<0.1%",
        "50.0%",
        ">99.9%",
        "100.0%",
    ]
