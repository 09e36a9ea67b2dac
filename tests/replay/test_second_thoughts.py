"""Sentences that fit only on a second try, and the checks that keep such a try honest."""

import pytest

from replays import faults, nets, one_hand

HOLDEM = """Limit hold'em, $1/$2, blinds $0.50/$1. Al is the small blind and Bo the big blind.
Al has Kc Kd and Bo has 9h 8h. Al calls and Bo checks.
The flop is 2s 7d Jc. Bo checks, Al bets $1, Bo calls.
The turn is the 3c. Both check. The river is the Qd. Both check.
"""
STUD = """Seven-card stud, $1/$2. Everyone antes $1, and Cy deals.
Al has Ks Kd down and the 2c up. Bo shows the 9h and Cy the Jd.
Al brings it in for $0.50, Bo bets $1, {}, and Al calls.
Fourth street: Al 5d, Bo 4s. Bo checks, Al bets $1 and Bo folds.
Al wins the $5 pot.
"""
HIGH_LOW = """Baseball, high-low with a declare, $1/$2. Cy deals and antes $1.
Al (3s 9d) Qs, Bo (Ah Ad) Kc, Cy (6h 7s) 5d. Everyone checks.
Fourth: Al 2h, Bo Kd, Cy 2s. Everyone checks.
Fifth: Al 3h, Bo Tc, Cy 8h. Everyone checks.
Sixth: Al 5s, Bo Jh, Cy Qd. Everyone checks.
Seventh: Al 6s, Bo 7c, Cy Jc. Everyone checks.
The declare was Al both, Bo high, Cy low. Al bets $2 and they both call.
"""


@pytest.mark.parametrize(
    "ending",
    [
        "Al wins the $4 pot.",
        "Al wins the $4 pot.\nIt began as a $2 pot.",
        "Al lays out the Kc Kd and drops his kicker beside them.",
    ],
)
def test_talk_after_the_river_changes_nothing(ending):
    hand = one_hand(HOLDEM + ending)
    assert (nets(hand), faults(hand)) == ({"Al": "2.00", "Bo": "-2.00"}, [])


def test_a_pot_that_the_hand_never_had_is_still_wrong_below_the_result():
    assert faults(one_hand(HOLDEM + "Al wins the $4 pot.\nIt began as a $3.50 pot.")) == [(6, "wrong-pot")]


def test_a_hand_that_is_shown_and_then_folded_is_in_doubt():
    assert faults(one_hand(HOLDEM + "Al, to our surprise, laid out the Kc Kd and then simply gave up.")) == [
        (5, "unsure-reading")
    ]


@pytest.mark.parametrize("fold", ["Cy folds", "Cy throws away his jack", "Cy pitches her cards"])
def test_where_nothing_is_discarded_to_throw_cards_away_is_to_fold(fold):
    hand = one_hand(STUD.format(fold))
    assert (nets(hand), hand.findings) == ({"Al": "3.00", "Bo": "-2.00", "Cy": "-1.00"}, ())


def test_both_after_a_name_in_a_list_of_declarations_is_both_ways():
    hand = one_hand(HIGH_LOW)
    assert (nets(hand), faults(hand)) == ({"Al": "5.00", "Bo": "-2.00", "Cy": "-3.00"}, [])


@pytest.mark.parametrize(
    "said", ["The deal came round to Cy, and the dealer antes $1.", "Cy deals, his $1 ante."]
)
def test_the_dealer_antes_alone(said):
    hand = one_hand(
        f"Seven-card stud, $1/$2. {said}\nCy shows the Jd, Al the 2c and Bo the 9h.\n"
        "Al brings it in for $0.50, Bo calls, Cy bets $1, and Al and Bo fold."
    )
    assert (nets(hand), faults(hand)) == ({"Al": "-0.50", "Bo": "-0.50", "Cy": "1.00"}, [])


def test_a_card_that_is_spelt_out_beside_itself_is_one_card():
    hand = one_hand(HOLDEM.replace("the 3c", "the 5c (five of clubs)"))
    assert (hand.winners, faults(hand)) == (("Al",), [])


def test_three_pair_is_two_pair():
    text = HOLDEM.replace("Kc Kd", "Jd 7c").replace("Qd", "2d")
    assert faults(one_hand(text + "Al has three pair.")) == []


def test_a_wild_that_makes_a_hand_is_no_rule():
    hand = one_hand("Deuces wild. " + HOLDEM + "Al's kings plus the wild = king high trips.")
    assert hand.options["wild"] == "2"


def test_one_more_time_is_no_sum():
    hand = one_hand(HOLDEM.replace("Qd. Both check.", "Qd. Bo bets $2 and Al calls one more time."))
    assert (nets(hand), faults(hand)) == ({"Al": "4.00", "Bo": "-4.00"}, [])


def test_a_told_call_is_never_swapped_for_a_fold_to_make_a_sum_fit():
    text = HOLDEM.replace("Qd. Both check.", "Qd. Al bets $2 and Bo calls.") + "Al wins the $4 pot."
    assert faults(one_hand(text))


def test_ranks_with_no_suits_are_a_players_hole_cards():
    text = HOLDEM.replace("Kc Kd", "pocket kings").replace("9h 8h", "a nine and an eight")
    hand = one_hand(text + "Al wins the $4 pot.")
    assert (nets(hand), faults(hand)) == ({"Al": "2.00", "Bo": "-2.00"}, [])


TO_THE_RIVER = """1/2 no-limit hold'em. Cy is on the button, Al is the small blind and Bo is the big blind.
Al has Ah Kd. Bo has Qs Qc.
Cy folds, Al raises to $6 and Bo calls.
The flop is 2c 7d 9h. Al bets $10 and Bo calls.
The turn is 3s. Al checks and Bo checks.
The river is 4d. """


@pytest.mark.parametrize(
    "ending",
    [
        "Al bets $10. Bo should have folded. Bo calls.\nAl wins $32.",
        "Al bets $10 and Bo, who should have folded, calls.\nAl wins $32.",
        "Al checks and Bo checks. Al would have bet $10 and Bo would have called.\nBo wins $52.",
        "Last week Al bet $10 here and Bo called. Tonight both check.\nBo wins $52.",
        "Al checks and Bo checks.\nBo wins $32. Afterwards Cy showed us Ah Kd.",
    ],
)
def test_no_second_reading_explains_a_mistake_away(ending):
    assert faults(one_hand(TO_THE_RIVER + ending))


@pytest.mark.parametrize(
    "bet",
    [
        "Al bets, with $40 behind, and Bo calls.",
        "Al bets into $32 and Bo calls.",
        "With $32 out there, Al bets and Bo calls.",
        "Al bets, eyeing the $32, and Bo calls.",
    ],
)
def test_a_pot_or_a_stack_is_not_the_size_of_a_bet(bet):
    assert faults(one_hand(f"{TO_THE_RIVER}{bet}\nBo wins.")) == [(6, "unread-line")]


@pytest.mark.parametrize(
    "ending",
    [
        "Al bets $10 and Bo calls. A pair of queens was enough for Bo.",
        "Al bets $10. That was enough for Bo to call.\nBo shows Qs Qc.",
        "Al bets $10 and Bo threw his money in. Bo shows Qs Qc.",
        "Al bets $10 and Bo tossed his chips across. Bo shows Qs Qc.",
    ],
)
def test_words_that_only_sound_like_a_fold_cost_nobody_the_pot(ending):
    hand = one_hand(TO_THE_RIVER + ending)
    assert faults(hand) or nets(hand)["Bo"] == "26.00"


def test_a_caller_is_never_unseated_to_make_a_sum_fit():
    text = TO_THE_RIVER.replace("Cy folds", "Cy calls").replace("and Bo calls", "and Bo and Cy call")
    assert faults(one_hand(text.replace("Al checks and Bo checks", "All check") + "All check.\nBo wins $32."))


def test_ones_own_ante_is_not_the_only_one():
    hand = one_hand(STUD.format("Cy folds").replace("Everyone antes $1", "I grumble about my $1 ante"))
    assert (nets(hand), faults(hand)) == ({"Al": "3.00", "Bo": "-2.00", "Cy": "-1.00"}, [])
