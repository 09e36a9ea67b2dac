"""However a story says who won, or what a hand is, the replay is held against it."""

import pytest

from replays import faults, nets, one_hand

# Tom's kings beat Beth's queens for $48.
HOLDEM = """Hold'em, $1/$2 no-limit. Tom is on the button with Ah Kh, and Beth is the big blind with Qc Qd.
Tom raises to $6 and Beth calls. The flop is Kd 7c 2s. Beth checks, Tom bets $8, Beth calls.
The turn is the 9h, and both check. The river is the 3d. Beth bets $10 and Tom calls.
"""
# Al has the high, with the odd nickel, and Cy the low.
SPLIT = """Five/Twenty-Five. Cy deals and antes 25 cents.
Al has the Th down and the 9s up, Bo the 7d down and the 6c up, and Cy the 2h down and the 3c up.
Al draws the 6h, and Bo and Cy pass. Al bets 10 cents, Bo folds and Cy calls.
They both pass. Both check. They both pass again. Both check. Al passes and both check.
"""


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("Kings take the $48.", "Queens take the $48."),
        ("A pair of kings, $48 pot.", "A pair of queens, $48 pot."),
        ("Kings good.", "Queens good."),
        ("Kings beat queens.", "Queens beat kings."),
        ("The $48 pot went to Tom.", "The $48 pot went to Beth."),
        ("The pot is Tom's.", "The pot is Beth's."),
        ("Pot $48, Tom.", "Pot $48, Beth."),
        ("$48 slid his way.", "$48 slid her way."),
        ("Tom +24, Beth -24", "Tom +20, Beth -20"),
    ],
)
def test_a_loose_ending_is_checked(right, wrong):
    assert faults(one_hand(HOLDEM + right)) == []
    hand = one_hand(HOLDEM + wrong)
    assert (faults(hand), hand.winners) == ([(4, "unread-line")], ("Tom",))


@pytest.mark.parametrize(
    "ending",
    [
        "Beth stared at the $48 for a long time.",
        "Beth's queens lose a $48 pot.",
        "Beth shows her queens, pot $48.",
        "That is Beth's last call of the night, with $48 in the pot.",
        "A flush never came.",
    ],
)
def test_a_loser_beside_the_pot_is_not_said_to_win_it(ending):
    assert faults(one_hand(HOLDEM + ending)) == []


@pytest.mark.parametrize(
    ("shares", "found"),
    [
        ("25 cents for Al and 20 cents for Cy.", []),
        ("High Al $0.25, low Cy $0.20.", []),
        ("High Cy $0.25, low Al $0.20.", [(5, "unread-line")]),
    ],
)
def test_each_share_is_checked_against_the_name_beside_it(shares, found):
    hand = one_hand(SPLIT + shares)
    assert (nets(hand), faults(hand)) == ({"Al": "0.15", "Bo": "0.00", "Cy": "-0.15"}, found)


STUD = """Seven-card stud, $1/$2. Everyone antes $1, and Cy deals.
Al has Ks Kd down and the 2c up. Bo shows the 9h and Cy the Jd. Al brings it in, Bo calls and Cy folds.
On fourth street Bo gets the 4s and Al the Kh, for {}. Al bets $1 and Bo folds.
"""


def test_a_hand_that_is_named_in_passing_must_be_in_the_cards():
    assert faults(one_hand(STUD.format("three kings"))) == []
    assert faults(one_hand(STUD.format("three jacks"))) == [(3, "unread-line")]


@pytest.mark.parametrize("name", ["Queens!", "Queen high, playing the board."])
def test_a_part_of_a_hand_is_no_wrong_name_for_it(name):
    cards = "Qc Qd" if name == "Queens!" else "Qc 4d"
    text = HOLDEM.replace(" with Qc Qd", "").replace("9h", "7h" if name == "Queens!" else "9h")
    assert faults(one_hand(f"{text}She shows {cards}. {name}")) == []


def test_a_finding_that_is_made_twice_is_still_made():
    text = HOLDEM.replace("Beth calls. The flop", "Beth calls the $170. The flop")
    assert faults(
        one_hand(text + "Tom's king and her jack decide nothing, but each had a jack. Tom wins $48.")
    )
