"""A whole four-player hand of seven-card stud, shuffle to payout, on `Table` and in pokerkit."""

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
