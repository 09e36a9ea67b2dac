"""Less usual ways to write a hand, each of which must replay cleanly, and slips that must not spread."""

import pytest

import wildhand as wh
from replays import example, faults, one_hand, with_line

STUD = """Game: dime-store
Ante: 1
Stakes: 1/2

Al: (x x) Kd bets 1
Bo: (Ah Ad) 8c calls 1
Cy: (x x) 7s calls 1

Al: (x x) Kd 9c calls 1
Bo: (Ah Ad) 8c 5s bets 1
Cy: (x x) 7s 6s calls 1

Al: (x x) Kd 9c Kh bets 2
Bo: (Ah Ad) 8c 5s 2d calls 2
Cy: (x x) 7s 6s Qs calls 2

Sixth Street
Al: (x x) Kd 9c Kh 3c bets 2
Bo: (Ah Ad) 8c 5s 2d Jd calls 2
Cy: (x x) 7s 6s Qs 4c calls 2
Pot is 13 plus 2 from three players = 19

River
Al checks
Bo bets 2
Cy calls
Al calls

Al: 9d Ks Kd 9c Kh 3c 2h full house
Bo: Ah Ad 8c 5s 2d Jd Ac four aces
Cy: 2s Js 7s 6s Qs 4c 8s flush
Bo wins 25"""


@pytest.mark.parametrize(
    ("line", "old", "new"),
    [
        (1, "Game: dime-store", "Lou's big Dime Store hand"),
        (5, "bets 1", "1"),
        (5, "bets 1", "bets 1 * with nothing much but hope and habit"),
        (6, "calls 1", "calls 1 (aces)"),
        (25, "Bo bets 2", "Bo: A?A? 8c 5s 2d Jd (Ac) bets 2"),
        (25, "Bo bets 2", "Bo: (Ah Ad) 8c 5s 2d Jd Ac bets 2"),
        (28, "", "Al (a dentist) is the tightest player here."),
        (28, "", "The pot was 60 in the last hand."),
        (29, "full house", "full house, loses"),
        (30, "four aces", "four A♠"),
        (31, "flush", "Q flush"),
    ],
)
def test_a_clean_hand_stays_clean(line, old, new):
    text = with_line(STUD, line, old, new)
    hand = one_hand(text.replace("(Ah Ad)", "A?A?") if "?" in new else text)
    assert (hand.winners, hand.pot, faults(hand)) == (("Bo",), 25, [])


@pytest.mark.parametrize(
    ("line", "old", "new", "code"),
    [
        (5, "Kd", "Kz", "unread-line"),
        (10, "5s", "5z", "unread-line"),
        (6, "calls 1", "$8", "wrong-amount"),
        (7, "calls 1", "checks", "illegal-action"),
        (7, "calls 1", "checks 1", "illegal-action"),
        (32, "wins 25", "wins with 4 aces and collects $27", "wrong-amount"),
        (18, " 9c", "", "wrong-card-count"),
        (19, "Jd", "Jd 6h", "wrong-card-count"),
        (20, "4c", "4c 6h", "wrong-card-count"),
        (21, "13", "12", "wrong-pot"),
        (32, "Bo wins 25", "Al wins 25 with four aces", "wrong-winner"),
    ],
)
def test_one_slip_costs_the_winner_nothing(line, old, new, code):
    hand = one_hand(with_line(STUD, line, old, new))
    assert (hand.winners, hand.pot, faults(hand)) == (("Bo",), 25, [(line, code)])


def test_swapped_calls_are_out_of_turn():
    assert faults(one_hand(STUD.replace("Cy calls\nAl calls", "Al calls\nCy calls"))) == [(26, "out-of-turn")]


def test_stakes_alone_do_not_cap_a_spread_games_raises():
    raises = "Al bets 2\nBo raises to 4\nCy raises to 6\nAl calls\nBo calls"
    assert faults(one_hand(f"Game: dime-store\nStakes: 1/2\nAl Kd\nBo 8c\nCy 7s\n{raises}")) == []


def test_a_game_header_after_a_titled_hand_starts_another():
    hands = wh.replay(STUD.replace("Game: dime-store", "Dime Store") + "\n" + STUD)
    assert ([hand.pot for hand in hands], faults(*hands)) == ([25, 25], [])


@pytest.mark.parametrize(
    "row",
    ["Al 9 9 Q 5 K 8 A pair of nines", "Al 9 9 Q 5 K 8 2 pair of nines", "Al 9 9 Q 5 K 8 2 2 nines"],
)
def test_a_name_after_cards_with_no_suits(row):
    hand = one_hand(f"Game: seven-card-stud\n{row}\nBo 3 3 4 4 6 6 J")
    assert (len(hand.players[0].cards), faults(hand)) == (7, [])


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("holdem.txt", "Flop: Js 8d 3c", "Flop\nJs 8d 3c"),
        ("holdem.txt", "Flop: Js 8d 3c", "The flop comes Js 8d 3c."),
        ("holdem.txt", "Turn: 2h", "Turn (2h)"),
        ("dime-store-draw.txt", "throws 8s 2d and gets", "swaps 8s 2d for"),
        ("dime-store-draw.txt", "throws 8s 2d and gets", "keeps Kh Kd 5c, draws"),
        ("dime-store-draw.txt", "Noor throws 8s 2d and gets 4c 4h", "Noor hopes for the best."),
        ("five-twenty-five.txt", "Finn hits 6", "Finn hits and gets a 6"),
        ("guts.txt", "Board:", "Table:"),
        ("lou.txt", "Hearts are trump", "Cal declares hearts as trump"),
        ("lou.txt", "In: Ann, Cal\nOut: Bea", "Ann and Cal are in. Bea is out."),
        ("lou.txt", "Round 2", "Ann deals faster than Cal.\nRound 2"),
    ],
)
def test_other_words_for_the_same_play(name, old, new):
    text = example(name)
    assert old in text
    hands = wh.replay(text.replace(old, new))
    assert [hand.players for hand in hands] == [hand.players for hand in wh.replay(text)]
    assert faults(*hands) == []


def test_a_draw_may_be_shown_by_the_new_hand_in_a_betting_row():
    first = "Al (Kh 9d 9c 5s 3d) checks\nBo (Qs Js 8s 7h 3c) checks"
    hand = one_hand(f"Game: five-card-draw\n{first}\nDraw\nAl (Kh 9d 9c 4c 2d) bets 1\nBo calls\nAl wins 2")
    assert (hand.pot, hand.winners, faults(hand)) == (2, ("Al",), [])


@pytest.mark.parametrize(
    ("name", "line", "old", "new", "code"),
    [
        ("holdem.txt", 12, "3c", "3z", "unread-line"),
        ("lou.txt", 27, "9d", "9z", "unread-line"),
    ],
)
def test_a_mistyped_card_is_reported_wherever_it_stands(name, line, old, new, code):
    assert faults(*wh.replay(with_line(example(name), line, old, new))) == [(line, code)]
