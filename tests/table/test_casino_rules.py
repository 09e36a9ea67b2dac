"""The table follows the 2023 WSOP live-action rules, and a replay accepts other houses' too."""

import pickle

import pytest

import wildhand as wh
from tableplay import finish, legal, payouts, play, table, won

STUD = ("As Ah 2c 5d", "Ks Kh 9d 9h", "Qs Qh Td 4c")
EQUAL = ("As 2s Kd Qd", "Ah 2h Kc Qc")
BOARD = "3c 4d 8s Ks 9h"


def limit(*stacks, **options):
    return table("five-card-draw", players=len(stacks), stacks=stacks, stakes="20/40", ante=0, **options)


@pytest.mark.parametrize(
    ("stacks", "script", "raise_to"),
    [
        ((5, 500, 500), "bet 5", 20),
        ((9, 500, 500), "bet 9", 20),
        ((10, 500, 500), "bet 10", 30),
        ((5, 500, 500), "bet 5, raise 20", 40),
        ((500, 25, 500), "bet 20, raise 25", 40),
        ((500, 25, 500), "bet 20, raise 25, raise 40", 60),
        ((500, 30, 500), "bet 20, raise 30", 50),
        ((5, 8, 500, 500), "bet 5, raise 8", 20),
        ((500, 25, 31, 500), "bet 20, raise 25, raise 31", 51),
    ],
)
def test_less_than_half_a_bet_is_completed(stacks, script, raise_to):
    assert legal(play(limit(*stacks), script)) == ["call", "fold", f"raise {raise_to}.00"]


def test_a_short_all_in_does_not_reopen_the_betting():
    assert legal(play(limit(500, 25, 500), "bet 20, raise 25, call")) == ["call", "fold"]
    assert legal(play(limit(500, 5, 500), "check, bet 5, call")) == ["call", "fold"]


def test_completing_the_first_bet_is_not_a_raise():
    at = play(limit(5, 500, 500, max_raises=1), "bet 5, raise 20, raise 40")
    assert legal(at) == ["call", "fold"]


def test_a_short_bring_in_is_called_in_full():
    at = play(table("stud", *STUD, stacks=[2, 99, 99], stakes="10/20", bring_in=3), "Al bring-in")
    assert (at.pending.to_pay, legal(at)) == (3, ["call", "fold", "bet 10.00"])
    assert [award.amount for award in finish(at).awards] == [6, 4]


@pytest.mark.parametrize(("game", "bets"), [("stud", [1, 2]), ("razz", [1]), ("stud-hi-lo", [1])])
def test_an_open_pair_allows_the_big_bet_only_for_high(game, bets):
    at = play(table(game, *STUD), "bring-in, call, call")
    assert [action.amount for action in at.pending.actions if action.kind == "bet"] == bets


@pytest.mark.parametrize("stacks", [(9000, 100, 9000, 9000), (30, 9000, 9000, 9000), (30, 100, 9000, 9000)])
def test_short_blinds_count_in_full_toward_the_pot_limit(stacks):
    at = table("omaha", players=4, stacks=stacks, blinds="100/200")
    assert at.pending.max_amount == 700
    assert play(at, "raise 700").pending.max_amount == 2400


def test_after_the_flop_the_pot_limit_is_the_real_pot():
    at = play(table("omaha", players=3, stacks=(9000, 100, 9000), blinds="100/200"), "call, call")
    assert at.pending.max_amount == 500


@pytest.mark.parametrize(("pot", "each"), [(10, [5, 5]), (11, [6, 5]), (12, [6, 6]), (13, [7, 6])])
def test_equal_hands_split_both_halves_as_one(pot, each):
    rows = [f"Al: {EQUAL[0]}", f"Bo: {EQUAL[1]}"]
    paid = payouts(rows, "omaha-hi-lo", pot=pot, board=BOARD, chip=1)
    assert list(paid.values()) == [f"{amount}.00" for amount in each]


def test_three_equal_hands_get_one_odd_chip_at_most():
    at = table("omaha-hi-lo", *EQUAL, "Ad 2d Kh Qh", then=BOARD, carried=3, blinds="1/2", chip=1)
    assert won(finish(at)) == {"Al": "3.00", "Bo": "3.00", "Cy": "3.00"}


@pytest.mark.parametrize(("kind", "largest"), [("pot", 10**12), ("none", 8 * 10**11)])
def test_a_raise_past_the_largest_amount_is_never_offered(kind, largest):
    at = table("omaha", players=3, limit=kind, blinds="200000000000/400000000000")
    while at.pending.actions[-1].kind == "raise":
        at.apply(at.pending.actions[-1])
    assert max(event.total or 0 for event in at.view().events) == largest


def test_a_pickled_table_keeps_the_casino_rules():
    assert legal(pickle.loads(pickle.dumps(play(limit(5, 500, 500), "bet 5"))))[-1] == "raise 20.00"


DRAW = (
    "Game: five-card-draw\nStakes: 20/40\nStacks: Al 5, Bo 500, Cy 500\n"
    "Al bets 5\nBo raises to {0}\nCy calls {0}"
)
SHORT_BRING_IN = (
    "Game: stud\nStakes: 10/20\nBring-in: 3\nAl: (x x) 2c\nBo: (x x) 9d\nCy: (x x) Td\n"
    "Al brings it in for 1, all in\nBo calls {0}\nCy calls {0}"
)
RAZZ = (
    "Game: razz\nStakes: 2/4\nBring-in: 1\nAl: (x x) Kc\nBo: (x x) 9d\nAl brings it in for 1\nBo calls\n"
    "Fourth Street\nAl: (x x) Kc Kd\nBo: (x x) 9d 2c\nBo bets {0}\nAl calls"
)
POT = "Game: omaha\nStakes: 100/200\nStacks: Al 9000, Bo 100, Cy 9000\nCy raises to {0}\nAl calls"
HI_LO = (
    f"Game: omaha-hi-lo\nBlinds: 2/5\nOptions: chip=1\nAl: {EQUAL[0]}\nBo: {EQUAL[1]}\nBo calls\nAl checks\n"
    "Flop: 3c 4d 8s\nAl checks\nBo checks\nTurn: Ks\nAl checks\nBo checks\n"
    "River: 9h\nAl checks\nBo checks\n{0}"
)


def replayed(text, amount):
    [hand] = wh.replay(text.format(amount))
    return hand, [finding.code for finding in hand.findings if finding.severity != "note"]


@pytest.mark.parametrize(
    ("text", "pots", "wrong"),
    [
        (DRAW, {20: 45, 25: 55}, 30),
        (SHORT_BRING_IN, {3: 7, 1: 3}, 2),
        (RAZZ, {2: 6, 4: 10}, 3),
        (POT, {700: 1500, 600: 1300}, 900),
    ],
)
def test_a_replay_takes_the_casinos_betting_or_the_houses(text, pots, wrong):
    for amount, pot in pots.items():
        hand, faults = replayed(text, amount)
        assert (hand.pot, faults) == (pot, [])
    assert "wrong-amount" in replayed(text, wrong)[1]


def test_a_replay_takes_the_casinos_odd_chips_or_the_houses():
    by_halves = "Al wins the high, 3\nBo wins the high, 2\nAl wins the low, {}\nBo wins the low, {}"
    endings = {"": 5, "Al wins 5": 5, "Al wins 6": 6, by_halves.format(2, 3): 5, by_halves.format(3, 2): 6}
    for ending, amount in endings.items():
        hand, faults = replayed(HI_LO, ending)
        assert (hand.players[0].won, faults) == (amount, [])
    assert replayed(HI_LO, "Al wins 7")[1] == ["wrong-amount"]
