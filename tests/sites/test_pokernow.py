import csv
import io

import pytest

import wildhand as wh

AL, BO, CY = '"Al @ a1"', '"Bo, Jr. @ b2"', '"Cy @ c3"'
HAND = f"""-- starting hand #1 (id: x1)  (No Limit Texas Hold'em) (dealer: {AL}) --
Player stacks: #1 {AL} (100) | #2 {BO} (100) | #10 {CY} (100)
Your hand is A♠, K♦
{BO} posts a small blind of 1
{CY} posts a big blind of 2
{AL} raises to 6
{BO} folds
{CY} calls 6
Flop:  [K♥, 10♣, 2♦]
{CY} checks
{AL} checks
Turn: K♥, 10♣, 2♦ [9♠]
{CY} checks
{AL} checks
River: K♥, 10♣, 2♦, 9♠ [3♥]
{CY} checks
{AL} checks
{AL} shows a A♠, K♦.
{AL} collected 13 from pot with Pair, K's (combination: K♦, K♥, A♠, 10♣, 9♠)
-- ending hand #1 --"""


def log(entries, newest_first=True):
    text, rows = io.StringIO(), [[entry, "2025-03-07", n] for n, entry in enumerate(entries.split("\n"))]
    csv.writer(text).writerows([["entry", "at", "order"], *(rows[::-1] if newest_first else rows)])
    return text.getvalue()


def result(entries, **how):
    [hand] = wh.replay(log(entries, **how))
    return {p.name: float(p.net) for p in hand.players}, [finding.code for finding in hand.findings]


def changed(*pairs):
    text = HAND
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


@pytest.mark.parametrize("newest_first", [True, False])
def test_a_log_is_read_in_either_order(newest_first):
    assert result(HAND, newest_first=newest_first) == ({"Al": 7, "Bo, Jr.": -1, "Cy": -6}, [])


@pytest.mark.parametrize(
    ("pairs", "nets"),
    [
        ((f"(dealer: {AL})", "(dead button)"), [7, -1, -6]),
        (
            (
                f"{AL} raises",
                f"{AL} posts a missing small blind of 1\n{AL} posts a missed big blind of 2\n{AL} raises",
                "d 13",
                "d 14",
            ),
            [7, -1, -6],
        ),
        (
            (
                f"{AL} raises to 6\n{BO} folds\n{CY} calls 6",
                f"{AL} posts a straddle of 6\n{BO} folds\n{CY} calls 6\n{AL} checks",
            ),
            [7, -1, -6],
        ),
        (
            (f"{BO} posts", f"{AL} posts an ante of 1\n{BO} posts an ante of 1\n{BO} posts", "d 13", "d 15"),
            [8, -2, -6],
        ),
        (("#1 --", f"#1 --\n{CY} shows a 4♣.\nUndealt cards: K♥, 10♣, 2♦ [4♦]"), [7, -1, -6]),
        ((f"{AL} raises to 6\n{BO} folds", f"{BO} folds\n{AL} raises to 6"), [7, -1, -6]),
    ],
    ids=["dead button", "missed blinds", "straddle", "antes", "shown afterwards", "folds out of turn"],
)
def test_what_real_logs_hold(pairs, nets):
    assert result(changed(*pairs)) == (dict(zip(["Al", "Bo, Jr.", "Cy"], nets, strict=True)), [])


def test_a_bomb_pot_has_no_first_round():
    first_round = HAND[HAND.index(f"{BO} posts") : HAND.index("Flop")]
    posts = "".join(f"{name} posts a bet of 5 (bomb pot bet)\n" for name in (BO, CY, AL))
    text = changed(first_round, posts, "2♦]\n", f"2♦]\n{BO} folds\n", "d 13", "d 15")
    assert result(text) == ({"Al": 10, "Bo, Jr.": -5, "Cy": -5}, [])


def test_running_it_twice():
    board = "Flop:  [K♥, 10♣, 2♦]\nTurn: K♥, 10♣, 2♦ [9♠]\nRiver: K♥, 10♣, 2♦, 9♠ [3♥]"
    again = "Flop (second run):  [Q♥, 4♣, 5♦]\nRiver (second run): Q♥, 4♣, 5♦, 8♠ [J♥]"
    text = f"""{HAND[: HAND.index(f"{AL} raises")]}{AL} raises to 100 and go all in
{BO} folds
{CY} calls 100 and go all in
{AL} shows a A♠, K♦.
{CY} shows a Q♠, Q♦.
{board}
{again}
{AL} collected 101 from pot
{CY} collected 100 from pot on the second run
-- ending hand #1 --"""
    assert result(text) == ({"Al": 1, "Bo, Jr.": -1, "Cy": 0}, [])


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("collected 13", "collected 12", "wrong-amount"),
        (f"{AL} collected", f"{BO} collected", "wrong-winner"),
        ("shows a A♠", "shows a A♥", "changed-card"),
        ("[3♥]", "[K♥]", "duplicate-card"),
        ("calls 6", "calls 5", "wrong-amount"),
        ("calls 6", "calls six", "unread-line"),
    ],
)
def test_an_altered_entry_is_found(old, new, code):
    assert result(changed(old, new))[1] == [code]


def test_two_players_of_one_name_keep_their_ids():
    assert result(HAND.replace("Cy @", "al @"))[0] == {"Al @ a1": 7, "Bo, Jr.": -1, "al @ c3": -6}


def test_a_log_that_is_cut_off_loses_only_its_oldest_hand():
    text = log(f"{HAND}\n{HAND}")
    lost, whole = wh.replay(text[: text.rindex("Flop")].encode("utf-16")[:-1])
    assert ([finding.code for finding in lost.findings], lost.players) == (["unread-line"], ())
    assert (whole.winners, whole.findings) == (("Al",), ())


def test_a_player_who_changes_name_is_one_in_the_ledger():
    hands = wh.replay(log(f"{HAND}\n{HAND.replace('Al @', 'Alan @')}"))
    assert hands[1].winners == ("Alan",)
    assert wh.ledger(hands).nets == {"Al": 14, "Bo, Jr.": -2, "Cy": -12}


def test_a_spreadsheet_may_have_moved_the_columns():
    moved = io.StringIO()
    csv.writer(moved, delimiter=";").writerows(["", *row[::-1]] for row in csv.reader(io.StringIO(log(HAND))))
    assert wh.replay(moved.getvalue()) == wh.replay(log(HAND))
