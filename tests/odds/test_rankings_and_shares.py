"""`ranking=`, a game's own declarations, rows at each stage of a game, and `eval --game`."""

import json

import pytest

import wildhand as wh
from playouts import equities

LOWBALL = ["Al: 7c 5d 4h 3s 2c", "Bo: Ac 2d 3h 4s 6c"]


def game(steps, **keys):
    lines = [f"{key} = {json.dumps(value)}" for key, value in {"steps": steps, **keys}.items()]
    return wh.define_game("\n".join(["format = 2", *lines]))


@pytest.mark.parametrize(
    ("ranking", "winner"), [("2-7", "Al"), ("low", "Bo"), (wh.get_ranking("high"), "Bo")]
)
def test_a_showdown_by_a_ranking(ranking, winner):
    for named in (None, "five-card-draw"):
        assert wh.showdown(LOWBALL, game=named, ranking=ranking).winners == (winner,)


def test_odds_by_a_ranking_deal_its_deck_and_its_hand():
    flop = wh.odds(["As Ks", "Qh Qd"], board="Qs 7s 7d", ranking="short-deck")
    assert (flop.exact, flop.trials) == (True, 29 * 28 // 2)
    # Only a diamond from the four to the queen makes a badugi.
    badugi = wh.odds(["Ah 2s 3c x", "Kd Qc Jh Ts"], ranking="badugi")
    assert (badugi.trials, badugi.players[0].equity) == (45, 9 / 45)


def test_a_ranking_is_refused_where_it_cannot_apply(cli):
    with pytest.raises(wh.GameError, match="this ranks 2"):
        wh.showdown(LOWBALL, game="baseball", ranking="badugi")
    with pytest.raises(wh.PositionError, match="no 5d"):
        wh.showdown(LOWBALL, ranking="short-deck")
    assert "did you mean" in cli("odds", *LOWBALL, "--ranking", "badugy").stderr
    assert json.loads(cli("showdown", *LOWBALL, "--ranking", "2-7", "--json").stdout)["winners"] == ["Al"]


def test_rows_declare_for_any_share():
    three = game(["deal 5 down", "declare"], pot=["high", "deuce-to-seven", "ace-to-six"])
    rows = [f"{LOWBALL[0]} Deuce-to-Seven", f"{LOWBALL[1]} ace-to-six", "Cy: Kc Kd 9h 9s 8c all"]
    assert wh.showdown(rows, game=three).payouts == {"Al": 0.5, "Bo": 0.5}


def test_a_pot_that_nobody_qualifies_for_counts_as_called_off():
    for options in ({}, {"natural_wins": True}):
        trips = wh.get_game(game(["deal 5 down"], pot=["high, trips or better"]), **options)
        result = wh.odds(["Ac Ad 2c 3d x", "Kc Qd 9h 7s 5c"], game=trips)
        assert (result.called_off, equities(result)) == (41 / 43, [1, 0])


@pytest.mark.parametrize(
    ("cards", "words"),
    [("As Ks Qs Js Ts 2c 3d", "pass and discard"), ("As Ks Qs Js Ts", "reveal"), ("(As Ks Qs) Js Ts", None)],
)
def test_rows_are_at_the_earliest_stage_that_fits(cards, words):
    trash = game(["deal 7 down", "pass 3 left", "discard 2", "reveal 1", "bet", "reveal 1"])
    policy = wh.odds([f"Al: {cards}", "Bo:"], game=trash, trials=10).policy
    assert policy.startswith(f"Players {words}") if words else policy is None


def test_a_hand_is_evaluated_as_a_game_plays_it(cli):
    hand = ("eval", "As Ks Qs Js", "--game", "omaha-hi-lo", "--board", "Ts 2d 3c 4h 9s")
    assert json.loads(cli(*hand, "--json").stdout)["holds"] == {
        "high": "ace high",
        "low": "no qualifying low",
    }
    assert "three kings" in cli("eval", "Kc Kd 9s 5h 2c", "--game", "baseball").stdout


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("As Ks Qs", "--game", "holdem"), "can have only 2"),
        (("As Ks", "--board", "2c 3c 4c"), "--board needs --game"),
        (("As Ks", "--game", "holdem", "--ranking", "low"), "--game cannot go with"),
    ],
)
def test_eval_refuses_what_a_game_cannot_judge(cli, args, cause):
    run = cli("eval", *args)
    assert (run.exit_code, cause in run.stderr) == (2, True)
