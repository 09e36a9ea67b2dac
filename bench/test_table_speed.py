"""`Table`: a stud hand from shuffle to payout against pokerkit, and views and copies against the release."""

import pytest

import wildhand as wh

HANDS = 50
PLAYERS, STACK, ANTE, BRING_IN, SMALL, BIG = 4, 200, 1, 2, 4, 8


def test_stud_hand(race):
    pokerkit = pytest.importorskip("pokerkit")
    automations = tuple(pokerkit.Automation)
    game = wh.get_game("seven-card-stud", ante=ANTE, bring_in=BRING_IN, stakes=(SMALL, BIG), chip=1)

    # On both sides the first player who may bet does so, and all call to a showdown.
    def ours():
        for seed in range(HANDS):
            table = wh.Table(game, PLAYERS, seed=seed, stacks=STACK)
            while pending := table.pending:
                table.apply(next((a for a in pending.actions if a.kind == "bet"), pending.actions[0]))
            assert table.result.pot == PLAYERS * (ANTE + 2 * SMALL + 3 * BIG)

    def theirs():
        for _ in range(HANDS):
            state = pokerkit.FixedLimitSevenCardStud.create_state(
                automations, True, ANTE, BRING_IN, SMALL, BIG, STACK, PLAYERS
            )
            while state.status:
                if max(state.bets):
                    state.check_or_call()
                else:
                    state.complete_bet_or_raise_to()
            assert sum(state.stacks) == PLAYERS * STACK

    race("Four-player stud hand on Table", ours, "pokerkit", theirs, target=25, items=HANDS, rounds=7)


# Each side runs the same source. All call down, and each decision reads a view.
HOLDEM = """
for seed in range(20):
    table = wh.Table(game, 6, seed=seed, stacks=200)
    while pending := table.pending:
        view = table.view(pending.player)
        {reads}
        table.apply(view.pending.actions[0])
    assert {ending}
"""
EVERY_FIELD = "view.cards, view.board, view.pot, view.wild, view.players, view.stacks, view.events"
LATE_IN_A_HAND = """
table = wh.Table("seven-card-stud", 6, seed=1)
while table.view().street != "Seventh Street":
    actions = table.pending.actions
    table.apply(next((action for action in actions if action.kind == "bet"), actions[0]))
"""


def as_ours(work, setup):
    names, code = {"wh": wh}, compile(work, "work", "exec")
    exec(setup, names)
    return lambda: exec(code, names)


@pytest.mark.parametrize(
    ("how", "reads", "ending", "target"),
    [
        ("cards and pot read", "view.cards, view.board, view.pot", "view.street == 'River'", 20),
        ("cards, pot and result read", "view.cards, view.board, view.pot", "table.result.winners", None),
        ("everything read", EVERY_FIELD, "table.result.winners", None),
    ],
    ids=["cards", "result", "everything"],
)
def test_holdem_with_views(race, release, how, reads, ending, target):
    work, setup = HOLDEM.format(reads=reads, ending=ending), "game = wh.get_game('holdem')"
    name = f"Six-handed hold'em with views, {how}"
    race(name, as_ours(work, setup), "the release", release(work, setup), target=target, items=20, rounds=60)


def test_copy(race, release):
    work, setup = "for _ in range(100): copy(table)", f"from copy import copy{LATE_IN_A_HAND}"
    ours, theirs = as_ours(work, setup), release(work, setup)
    race("Copy of a table late in a stud hand", ours, "the release", theirs, target=50, items=100, rounds=9)
