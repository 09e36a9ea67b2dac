"""Stacks, blinds and sums as stories give them, and the terms that a story leaves in doubt."""

import pytest

from replays import faults, nets, one_hand

HOLDEM = "Game: hold'em\nBlinds: 1/2\nPlayers: Al, Bo, Cy\nDealer: Cy\n"
ALL_IN = """Cy raises to 6
Al folds
Bo goes all in for 60
Cy calls
Board: 2c 7d 9h Js 3s
Bo shows As Ad
Cy shows Ks Kd"""
STEAL = "Cy raises to 6, Al folds and Bo folds."
DRAW = "Al is the small blind and Bo the big blind. Cy raises to $1.50, Al folds and Bo folds."


@pytest.mark.parametrize(
    "talk", ["Cy is up $30 tonight.", "Bo sits in seat 9.", "Notes of 14 March.", "Bo moved in next door."]
)
def test_a_number_in_talk_is_no_stack(talk):
    hand = one_hand(f"{HOLDEM}{talk}\n{ALL_IN}")
    assert (nets(hand)["Bo"], faults(hand)) == ("61.00", [])


@pytest.mark.parametrize("stack", ["Cy has $30.", "Cy (button) $30", "Cy is playing $30 deep."])
def test_a_short_stack_calls_for_less(stack):
    hand = one_hand(f"{HOLDEM}{stack}\n{ALL_IN}")
    assert (nets(hand)["Bo"], faults(hand)) == ("31.00", [])


def test_a_bare_sum_that_opens_the_betting_is_no_stack():
    hand = one_hand(f"{HOLDEM}Cy puts in 20\nAl folds\nBo calls\nFlop: 2c 7d 9h\nBo bets 10\nCy folds")
    assert (nets(hand)["Bo"], faults(hand)) == ("21.00", [])


def test_a_snap_fold_is_no_call():
    hand = one_hand(f"{HOLDEM}Cy raises to 6. Al snap-folds. Bo folds.")
    assert (nets(hand)["Al"], faults(hand)) == ("-1.00", [])


@pytest.mark.parametrize("blinds", ["with both blinds at a dollar", "with two $1 blinds"])
def test_equal_blinds(blinds):
    hand = one_hand(f"No-limit hold'em, {blinds}. Cy deals to Al and Bo.\n{STEAL}")
    assert (nets(hand)["Cy"], faults(hand)) == ("2.00", [])


@pytest.mark.parametrize("stakes", ["25c/50c blinds, no limit", "25c/50c no limit"])
def test_draw_poker_with_blinds(stakes):
    hand = one_hand(f"Five card draw, {stakes}.\n{DRAW}")
    assert (nets(hand), faults(hand)) == ({"Al": "-0.25", "Bo": "-0.50", "Cy": "0.75"}, [])


@pytest.mark.parametrize(("bet", "rise", "net"), [("a quarter", "fifty", "0.60"), ("10", "20", "20.10")])
def test_a_bare_number_is_in_cents_after_a_bet_in_cents(bet, rise, net):
    hand = one_hand(
        f"Five card draw, dime ante each. Al bets {bet}, Bo raises to {rise} and Al calls.\n"
        f"Al draws one and Bo draws one. Al checks, Bo bets {bet} and Al folds."
    )
    assert (nets(hand)["Bo"], faults(hand)) == (net, [])


@pytest.mark.parametrize("term", ["There is a $2 big blind ante.", "A $5 straddle is on."])
def test_a_forced_bet_that_cannot_be_played_is_reported(term):
    play = "Al calls and Bo folds. Cy raises to $20 and Al folds." if "straddle" in term else STEAL
    hand = one_hand(f"1/2 no-limit hold'em. Cy deals to Al and Bo.\n{term}\n{play}")
    assert faults(hand) == [(2, "unread-line")]


@pytest.mark.parametrize("term", ["No big blind ante tonight.", f"No straddle for {'9' * 400}x."])
def test_one_that_is_ruled_out_is_not(term):
    assert faults(one_hand(f"{HOLDEM}{term}\n{ALL_IN}")) == []


@pytest.mark.parametrize(
    ("ante", "expected"), [("Quarter ante", [(1, "unsure-rule")]), ("Quarter ante each", [])]
)
def test_who_antes_must_be_said_where_the_game_asks_only_the_dealer(ante, expected):
    hand = one_hand(
        f"Follow the Queen on Cy's deal. {ante}.\n"
        "Al shows the Kd, Bo the 5c and Cy the 8h. Al bets a dollar and the other two fold."
    )
    assert faults(hand) == expected


def test_a_side_pot_that_the_replay_lacks_is_reported():
    hand = one_hand(
        "1/2 no-limit hold'em. Cy deals to Al and Bo. Cy calls, Al calls and Bo checks.\n"
        "The flop is 2c 7d 9h and all check. The turn is the Js and all check. "
        "The river is the 3s and all check.\n"
        "Al has As Ad, Bo has Ks Kd and Cy has Qs Qd. There was also a side pot."
    )
    assert faults(hand) == [(3, "unread-line")]


def test_players_who_were_in_take_no_turn_by_it():
    hand = one_hand(
        "Razz, dime ante, quarter bring-in, 50 cents and a dollar. Only Al, Bo, Cy and Di were in.\n\n"
        "Al had a king up so he paid the quarter. Bo completed to 50 cents with a 4, Cy folded a 7, "
        "Di folded her queen, and Al folded."
    )
    assert (nets(hand)["Di"], faults(hand)) == ("-0.10", [])


def test_ranks_alone_make_no_flush_in_lowball():
    hand = one_hand(
        "2-7 single draw, blinds $1/$2. Al raises to $6 on the button and Bo calls. "
        "Both stand pat and both check.\n"
        "Bo has 7-7-5-3-2 and Al has J-9-6-4-3, so Al wins."
    )
    assert (hand.winners, faults(hand)) == (("Al",), [])


@pytest.mark.parametrize(("winner", "count"), [("Bo", 0), ("Cy", 1)])
def test_who_the_pot_goes_to_is_checked(winner, count):
    assert len(faults(one_hand(f"{HOLDEM}{ALL_IN}\nThe pot goes to {winner}."))) == count
