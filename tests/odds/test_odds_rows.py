"""How rows are read for odds, where they could be read two ways."""

from pathlib import Path

import pytest

import wildhand as wh

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


@pytest.mark.parametrize(("bare", "marked"), [("7c 7d 2h", "(7c 7d) 2h"), ("2h", "(x x) 2h")])
def test_a_row_with_no_parentheses_beside_one_with_them(bare, marked):
    first, second = (
        wh.odds(["A: (As Ah) Kd", f"B: {row}"], game="follow-the-queen", trials=2000, seed=1)
        for row in (bare, marked)
    )
    assert first == second


def test_a_finished_row_that_leaves_out_its_extra_card_is_judged_as_a_showdown_judges_it():
    rows = ["A: (As Ah) 4d 2c 3c 5c (Kd)", "B: (Qs Qd) Kc 5d 6d 9h (Td)"]
    result = wh.odds(rows, game="baseball")
    assert result.trials == 1
    assert {player.name: player.equity for player in result.players} == wh.showdown(
        rows, game="baseball"
    ).payouts


def test_a_sample_that_never_saw_a_long_shot_does_not_claim_to_be_exact():
    position = {"rows": ["A: As Ah", "B: Kd Kc"], "game": "holdem", "board": "Ad 7c 2h"}
    truth, sampled = wh.odds(**position).players[1], wh.odds(**position, trials=300, seed=1).players[1]
    assert sampled.equity == 0 < truth.equity < sampled.stderr


def test_a_card_given_twice_loses_its_suit_and_the_odds_say_so(cli):
    text = "Game: holdem\nAl: (Ah 9h)\nBo: (Kd 9h)\nFlop: 2h 7h Kc\nAl checks\nBo checks"
    found = wh.odds_at(wh.replay(text)[0], 2, seed=1)
    truth = wh.odds(["Al: Ah 9?", "Bo: Kd 9?"], game="holdem", board="2h 7h Kc", seed=2)
    assert found.players[0].equity == pytest.approx(truth.players[0].equity, abs=0.003)
    assert found.notes == ("A card that is given twice has its suit taken as unknown: 9h.",)
    result = cli("odds", "--from", EXAMPLES / "follow-the-queen.txt", "--street", 5, "--as", "You")
    assert (result.exit_code, "taken as unknown: 9c" in result.stdout) == (0, True)


def test_quick_odds_take_fewer_deals_and_stay_exact_where_few_remain():
    (hand,) = wh.replay((EXAMPLES / "baseball.txt").read_bytes())
    quick, usual = (wh.odds_at(hand, 3, quick=is_quick, seed=1) for is_quick in (True, False))
    assert (quick.trials * 40, wh.odds_at(hand, 7, quick=True).exact) == (usual.trials, True)
    assert quick.players[0].equity == pytest.approx(usual.players[0].equity, abs=4 * quick.players[0].stderr)


def test_a_rank_that_the_deck_lacks_is_refused_even_with_no_suit():
    with pytest.raises(wh.PositionError, match=r"no 2\?"):
        wh.odds(["A: A K 2", "B: Q J 9"], game="lou")
