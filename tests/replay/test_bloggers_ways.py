"""Titles, prose and layouts as other writers have them."""

import pytest

import wildhand as wh
from replays import example, faults, one_hand

ROWS = """Mary Ann (xx) Ks bets $1
Bo (xx) 7d calls $1
A (xx) 8c folds
"""
SHOWDOWN = """Game: dime-store
Al: As Kd 5h 6h 7h 8h 9c ten-high straight
Bo: 2s 2d 2h Kc Ks 3c 4d full house
"""


@pytest.mark.parametrize(
    ("title", "game"),
    [
        ("Friday Night Baseball", "baseball"),
        ("Seven-Card Stud High-Low", "stud-hi-lo"),
        ("Night Baseball", "night-baseball"),
        ("Chicago Poker Blog\nHow to play Baseball", "baseball"),
        ("Home > Games > Stud\nBaseball", "baseball"),
        ("Poker Corner: Baseball", "baseball"),
        ("Following the Queen\nBaseball is my usual game.", "follow-the-queen"),
        ("Follow the Queen\nDeal 7-card stud, with a twist.", "follow-the-queen"),
    ],
)
def test_the_game_in_a_title(title, game):
    assert one_hand(f"{title}\n{ROWS}").game == game


@pytest.mark.parametrize(
    "prose",
    [
        "The dealer puts up $2 for everyone.",
        "Some people play $5/$10, but ours is a $1/$2 game with a $2 dealer ante.",
        "The dealer antes\n$2 for the table.",
    ],
)
def test_the_ante_in_prose(prose):
    hand = one_hand(f"Baseball\n{prose}\n{ROWS}")
    assert (hand.pot, faults(hand)) == (4, [])


@pytest.mark.parametrize(
    "prose",
    [
        "Second deal",
        "Fourth Street: Bo gets no help",
        "Mary Ann bets $1. Bo calls. A folds.",
        "Bo was dealt a 7d and then immediately\nlost interest in the game.",
        "The player to watch here is the one with the\nthree 8s.",
    ],
)
def test_prose_beside_the_rows_changes_nothing(prose):
    hand = one_hand(f"Baseball\n{ROWS}{prose}\nMary Ann (xx) Ks 2d bets $1\nBo (xx) 7d 5c folds")
    assert (hand.pot, hand.winners, len(hand.players), faults(hand)) == (2, ("Mary Ann",), 3, [])


@pytest.mark.parametrize("claim", ["Pot is … = $5.00", "The pot has grown to $5."])
def test_a_wrong_pot_in_other_words(claim):
    assert faults(one_hand(f"Baseball\n{ROWS}{claim}")) == [(5, "wrong-pot")]


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("ten-high straight", "straight flush", [(2, "wrong-hand")]),
        ("ten-high straight", "straight using the wild 5", []),
        ("Bo:", "Nothing surprising there.\nBo:", []),
        ("full house", "full house\nWhat a finish. Al wins the pot.", [(4, "wrong-winner")]),
    ],
)
def test_a_showdown_alone_is_checked(old, new, found):
    assert faults(one_hand(SHOWDOWN.replace(old, new))) == found


def test_any_one_heading_may_be_missing():
    lines = example("baseball.txt").split("\n")
    headings = [at for at, line in enumerate(lines) if line.lower().rstrip(")").endswith(("street", "river"))]
    assert len(headings) > 3
    for at in headings:
        hand = one_hand("\n".join(lines[:at] + lines[at + 1 :]))
        assert (hand.pot, [code for _, code in faults(hand)]) == (84, ["wrong-opener"] * 3)


def test_a_street_by_seat_may_follow_one_in_order_with_no_heading():
    hand = one_hand(
        "Game: dime-store\nAl 7d\nBo Ks\nCy 8c\nBo Ks checks\nCy 8c bets 1\nAl 7d calls\nBo Ks calls\n"
        "Al 7d 2c calls\nBo Ks 3c bets 1\nCy 8c 4d calls"
    )
    assert (hand.pot, faults(hand)) == (6, [])


@pytest.mark.parametrize("remark", ["# Ouch.", "(nice card)", "So far so good."])
def test_a_remark_among_the_seats_starts_no_street(remark):
    hand = one_hand(
        f"Game: dime-store\nAl 7d {{calls}}\nBo Ks {{bets 1}}\n{remark}\nCy 8c {{calls}}\n"
        "Al 7d 2c {calls}\nBo Ks 3c {bets 1}\nCy 8c 4d {calls}"
    )
    assert (hand.pot, faults(hand)) == (6, [])


def test_a_player_whose_one_row_stands_among_prose_is_seated():
    hand = one_hand("Baseball\n" + ROWS.replace("\n", "\nNot much of a card.\n").replace("A (", "Cy ("))
    assert [player.name for player in hand.players] == ["Mary Ann", "Bo", "Cy"]


def test_the_same_cards_dealt_again_after_a_win_are_another_hand():
    text = "Baseball\nAl (As 2d) Ks bets 1\nBo 7d calls\nAl (As 2d) Ks 8c bets 1\nBo 7d 2c folds\nAl wins 2\n"
    hands = wh.replay(text * 2)
    assert ([hand.pot for hand in hands], faults(*hands)) == ([2, 2], [])


@pytest.mark.parametrize("dash", ["\x96", "~", "??", "\u25a1"])
def test_any_damaged_dash_between_down_cards(dash):
    hand = one_hand("Baseball\n" + ROWS.replace("(xx)", f"(x {dash} x)"))
    assert (hand.pot, faults(hand)) == (2, [])


def test_a_numbered_player_may_be_shortened_to_the_number():
    hand = one_hand("Baseball\nPlayer 1: (xx) Ks\nPlayer 2: (xx) 7d\n1: (xx) Ks bets 1\n2: (xx) 7d folds")
    assert (hand.winners, len(hand.players), faults(hand)) == (("Player 1",), 2, [])
