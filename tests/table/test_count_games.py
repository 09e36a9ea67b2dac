"""Five/Twenty-Five and its kin."""

import pytest

import wildhand as wh
from tableplay import events, finish, legal, payouts, play, table, won

FIVE = "five-twenty-five"


def test_one_card_down_one_up_then_hits_and_betting():
    at = table(FIVE, "Ac Ad", "Tc 9d", then="3h 5h")
    assert (at.view().players[0].cards, legal(at)) == (("x", "Ad"), ["hit", "pass"])
    assert play(at, "Al hit, Bo hit").pending.kind == "bet"
    play(at, "check, check" + ", pass, pass, check, check" * 3)
    assert won(at.result) == {"Al": "0.25"}


@pytest.mark.parametrize(("passes", "is_frozen"), [("total", True), ("in-a-row", False)])
def test_three_passes_freeze_a_player(passes, is_frozen):
    at = table(FIVE, players=2, passes=passes)
    for choice in ("pass", "pass", "hit", "pass"):
        play(at, f"Al {choice}, Bo hit, check, check")
    assert at.pending.player == ("Bo" if is_frozen else "Al")


def test_the_hand_ends_when_the_deck_is_out():
    result = finish(table(FIVE, players=5))
    assert (len(events(result, "hit")), result.outcome, result.board) == (42, "showdown", ())


@pytest.mark.parametrize(
    ("game", "options", "winners"),
    [
        (FIVE, {}, {"Bo", "Di"}),
        ("three-thirty-three", {}, {"Al", "Ed"}),
        ("seven-forty-seven", {}, {"Cy", "Flo"}),
        (FIVE, {"targets": "7/33"}, {"Cy", "Ed"}),
    ],
)
def test_targets(game, options, winners):
    rows = [
        "Al: 2c Kc Kd",
        "Bo: 2d 3d",
        "Cy: 3h 4h",
        "Di: Tc Td 5c",
        "Ed: Th 9c 8c 6c",
        "Flo: Ts 9d 9h 9s 8d 2h",
    ]
    assert set(payouts(rows, game, **options)) == winners


@pytest.mark.parametrize(("under", "winner"), [("tie-break", "Bo"), ("always", "Al")])
def test_under(under, winner):
    rows = ["Al: (2c) Kd", "Bo: (5c) Qd", "Cy: (Tc) Td 5h"]
    assert payouts(rows, FIVE, under=under) == {winner: "5.00", "Cy": "5.00"}


def test_over_the_low_target():
    rows = ["Al: (5c) Qd", "Bo: (Tc) Td 5h"]
    assert payouts(rows, FIVE) == {"Al": "5.00", "Bo": "5.00"}
    assert payouts(rows, FIVE, over_low="plays-high") == {"Bo": "10.00"}


@pytest.mark.parametrize(
    ("rival", "rule"),
    [("6c Kd", "the closest total wins"), ("5c Kd", "under beats over"), ("4d Kd", "more cards beat fewer")],
)
def test_the_deciding_rule_is_named(rival, rule):
    low = wh.showdown(["Al: 2c 2d Kc", f"Bo: {rival}"], game=FIVE).awards[1]
    assert (low.share, list(low.payouts), low.reason.endswith(rule)) == ("low", ["Al"], True)


def test_equal_totals_in_as_many_cards_split_and_suits_are_not_needed():
    assert payouts(["Al: (2) 3", "Bo: (A) 4", "Cy: (10) 10 5"], FIVE) == {
        "Al": "2.50",
        "Bo": "2.50",
        "Cy": "5.00",
    }
