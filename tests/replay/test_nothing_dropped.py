"""A text is read right, or the replay says what it did not read. It is never wrong in silence."""

import json
from decimal import Decimal

import pytest

import wildhand as wh
from replays import faults, nets, one_hand

DRAW = "Game: five-card-draw / Al: Kh Kd 5c 8s 2d / Bo: As 2h 7h 9h Jh"
STUD = "Stud / Al: (x x) 2d / Bo: (x x) 9s / Cy: (x x) Ks"
PAT = "Al stands pat / Bo stands pat / Al checks / Bo checks"
CROSS = """Fiery Cross, middle card wild. Bo dealt and anted a quarter.
Al: Ks Kd 4c 9d
Bo: 7h 8h 2s Jd
Al bets a dime, everyone calls.
Left card: 6h
checks all around
Top card: Kh
checks all around
Right card: 5h
checks all around
Bottom card: 3d
checks all around
Center: Tc
checks all around"""


def played(text):
    return one_hand(text.replace(" / ", "\n"))


@pytest.mark.parametrize(
    ("text", "winners", "pot"),
    [
        (f"{DRAW} / Al stands pat / Bo discards As and draws 4h", ("Bo",), 0),
        (f"{DRAW} / Al bets 1 / Bo raised to 2 / Al raised to 3 / Bo calls", (), 6),
        (f"{DRAW} / Al checks / Bo bets 10 / Then Al raises to 30 / Bo calls / Pot: 60", (), 60),
        (
            f"{DRAW} / Al bets 2 / Bo thinks it over for a good long while and then raises / to 4 / Al calls",
            (),
            8,
        ),
        (f"{DRAW} / Al: b1 / Bo: c / {PAT}", ("Al",), 2),
        (f"Dollar ante all around. / {STUD} / Al bets 1 / Bo folds / Cy folds", ("Al",), 3),
        (f"Ante: 1 each / {STUD} / Al bets 1 / Bo folds / Cy folds / Al wins 2 (net)", ("Al",), 3),
        ("2/5 hold'em / Al: Ah Kd / Bo: Qs Qc / Bo raises to 15 / Al folds", ("Bo",), 10),
        (f"{STUD} / Al bets $1, both call.", (), 3),
        (f"{STUD} / Al bets $1 / everyone calls", (), 3),
        (f"{DRAW} / Al bets 6 / Bo 3-bets to 18 / Al calls", (), 36),
        (f"{STUD} / Al bets 1 / Bo calls / Cy raises to 10 / Al mucks / Bo mucks", ("Cy",), 3),
        (f"{STUD} / Al bets 1 / Bo mucks / Cy raises to 2 / Al folds", ("Cy",), 2),
        ("Stud / Al: xx xx 2d / Bo: xx xx 9s / Al bets 1 / Bo raises to 2 / Al folds", ("Bo",), 2),
        ("Stud / Al: (As Ks) 2d 3d 4d 9c Jh / Bo: (Ah Ad) 2c 3c 4c 9d Qh / Pot: 20", ("Bo",), 20),
        (
            "Game: five-card-draw / Options: chip=1 / Ante: 1 from the dealer / Al: As Ks 9d 5c 2h"
            " / Bo: Ah Kh 9c 5d 2s / Al wins 1",
            ("Al", "Bo"),
            1,
        ),
    ],
)
def test_these_are_read(text, winners, pot):
    hand = played(text)
    assert (set(hand.winners) <= set(winners), hand.pot, faults(hand)) == (True, pot, [])
    assert hand.winners[:1] == winners[:1]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (f"{DRAW} / Al bets 1 / Bo calls / Al stands pat / Bo stands pat / Al bets 2 / Zed folds", [9]),
        (f"Quarter to play. / {STUD} / Al bets 1 / Bo folds / Cy folds", [1]),
        (f"It is the usual ante. / {STUD} / Al bets 1 / Bo folds / Cy folds", [1]),
        (f"Five players, $1 ante each. / {STUD} / Al bets 1 / Bo folds / Cy folds", [1]),
        ("Hold'em / Dealer: Al / Al: Ah Kd / Bo: Qs Qc / Al raises to 6 / Bo shoves / Al calls", [6]),
    ],
)
def test_these_are_reported_at_their_lines_and_nobody_is_blamed(text, lines):
    assert faults(played(text)) == [(line, "unread-line") for line in lines]


def test_no_turn_is_supplied_where_unread_words_could_say_otherwise():
    hand = played(f"{STUD} / Al bets 1 / Bo digs deep. / Cy calls / Al: (x x) 2d 3c / Cy: (x x) Ks 4d")
    assert (faults(hand), hand.pot_complete) == ([(6, "unread-line")], False)
    assert not any("must have" in found.message for found in hand.findings)


def test_a_mistake_that_no_unread_line_could_explain_is_still_found():
    hand = played(f"{DRAW.replace('Jh', 'Kh')} / Al bets 1 / Bo, sighing, calls. / {PAT} / Pot: 7 / Bo wins")
    assert (3, "duplicate-card") in faults(hand)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Stud / Al: As Ks 2d 3d 4d 9c / Bo: Ah Kh 2c 3c 4c 9d Qh / Bo wins", (2, "wrong-card-count")),
        (
            "Night Baseball / Al: (As Ks 2d 5d 6d 8c Jh Td) / Bo: (Ah Kh 2c 5c 6c 8d Qh) / Bo wins",
            (2, "wrong-card-count"),
        ),
        ("Stud / Al: (As Ks) 2d 3d 4d 9c (Jh) (flush) / Bo: (Ah Ad) 2c 3c 4c 9d (Qh)", (2, "wrong-hand")),
        (f"{DRAW} / Al checks / Bo checks / {PAT} / Al wins (three kings)", (10, "wrong-hand")),
    ],
)
def test_one_mistake_gives_one_error(text, fault):
    assert faults(played(text)) == [fault]


def test_a_joker_may_be_drawn_again_after_a_reshuffle():
    game = wh.get_game("five-card-draw", jokers=2, max_draw=5)
    again = 0
    for seed in range(60):
        table = wh.Table(game, 8, seed=seed)
        while pending := table.pending:
            kinds, cards = [action.kind for action in pending.actions], table.view(pending.player).cards
            table.apply(wh.Action("discard", cards=cards) if "discard" in kinds else "check")
        text = wh.write_up([table.result])
        again += sum(
            "Joker" in line.partition("draws")[2] for line in text.partition("shuffled")[2].split("\n")
        )
        assert one_hand(text).findings == ()
    assert again


def test_a_table_may_head_a_column_as_the_hole_cards():
    hand = played(
        "Baseball (high only) / | Player | Hole | 3rd | 4th | 5th | 6th | River | / |---|---|"
        " / | Al | Ks Kd | 9h | 2c | 7d | Jh | 5s | / | Cy | 5h 6h | Th | Jc | folded | | |"
    )
    assert hand.streets[0].players[1].faces == ("down", "down", "up")


def test_a_cross_is_turned_in_the_order_told():
    hand = one_hand(CROSS)
    assert [(street.name, street.board) for street in hand.streets[1:4]] == [
        ("Left", ("x", "x", "6h")),
        ("Top", ("Kh", "x", "6h")),
        ("Right", ("Kh", "x", "6h", "5h")),
    ]
    assert (hand.winners, hand.players[1].high.category, faults(hand)) == (("Bo",), "straight_flush", [])
    again = one_hand(wh.write_up([hand]))
    assert ([street.name for street in again.streets], nets(again)) == (
        [s.name for s in hand.streets],
        nets(hand),
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("PokerStars Hand #1:  Hold'em No Limit ($1/$2 USD)\nAl: folds", "line 1: this is a PokerStars"),
        ("\n***** Hand History for Game 1 *****", "line 2: this is a partypoker"),
        ("Full Tilt Poker Game #1: Table Shed", "Full Tilt"),
        ('{"ohh": {"spec_version": "1.4.6"}}', "Open Hand History"),
        ("entry,at,order\n", "Poker Now"),
        (f"{DRAW} / Al bets 2000000000000", "line 4: the largest amount"),
        ("Hold'em / Hero calls / Hero folds", "only the rows of 'Hero'"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(wh.WildhandError, match=cause):
        played(text)


def test_forty_correct_write_ups(shared):
    folder = shared / "write-ups"
    for name, right in json.loads((folder / "right.json").read_text("utf-8")).items():
        hand = one_hand((folder / name).read_bytes())
        assert faults(hand) == [], name
        assert sorted(player.net for player in hand.players) == sorted(
            map(Decimal, right["nets"].values())
        ), name
