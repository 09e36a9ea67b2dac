"""Discarding, passing and revealing, and any number of shares, in games that a user writes."""

import json

import pytest

import wildhand as wh
from tableplay import dealt, events, finish, legal, play, won


def table(steps, *hands, then="", stacks=None, **keys):
    lines = [f"{key} = {json.dumps(value)}" for key, value in {"format": 2, "steps": steps, **keys}.items()]
    game = wh.define_game("\n".join(lines))
    return wh.Table(game, len(hands), seed=0, deck=dealt(*hands, then=then), stacks=stacks)


def held(at):
    return [" ".join(at.view(name).cards) for name in at.players]


@pytest.mark.parametrize(
    ("way", "after"), [("left", ["Ad 4c", "Kd 2c", "Qd 3c"]), ("right", ["Ad 3c", "Kd 4c", "Qd 2c"])]
)
def test_a_pass_is_made_by_all_before_anyone_sees_what_comes(way, after):
    at = table(["deal 2 down", f"pass 1 {way}", "bet"], "Ad 2c", "Kd 3c", "Qd 4c")
    assert (at.pending.kind, legal(at)) == ("give", ["give Ad", "give 2c"])
    play(at, "give 2c, give 3c")
    assert held(at) == ["Ad 2c", "Kd 3c", "Qd 4c"]
    assert "give" not in [event.kind for event in at.view("Cy").events]
    assert held(play(at, "give 4c")) == after


def test_a_pass_skips_the_folded_and_is_seen_only_at_its_two_ends():
    at = table(["deal 2 down", "bet", "pass 1 left", "bet"], "Ad 2c", "Kd 3c", "Qd 4c", "Jd 5c")
    play(at, "bet 1, fold, call, call, give 2c, give 4c, give 5c")
    gifts = [(e.player, e.detail, e.cards) for e in at.view("Cy").events if e.kind == "give"]
    assert gifts == [("Al", "Cy", ("2c",)), ("Cy", "Di", ("4c",)), ("Di", "Al", ("x",))]


def test_revealed_cards_turn_together_and_decide_who_opens_and_what_follows():
    at = table(["deal 3 down", "reveal 1", "bet"], "Qc 2d 3d", "7h As Ks", "Kc 4d 5d", wild=["follow Q"])
    play(at, "reveal Qc, reveal 7h")
    assert {face for seat in at.view().players for face in seat.faces} == {"down"}
    play(at, "reveal Kc")
    assert [seat.cards for seat in at.view().players] == [(up, "x", "x") for up in ("Qc", "7h", "Kc")]
    assert (at.view().wild, at.pending.player) == (("7",), "Bo")


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ("reveal 9c", "Al cannot reveal the 9c, which is face up"),
        ("reveal Kd", "Al does not hold the Kd"),
        ("reveal Ad 2c", "Al must reveal one card"),
        ("reveal", "Al must reveal one card"),
        ("reveal x", "x stands for an unseen card"),
        ("discard Ad", "Al must choose reveal"),
    ],
)
def test_a_wrong_choice_of_cards_is_refused(action, message):
    at = table(["deal 2 down, 1 up", "reveal 1"], "Ad 2c 9c", "Kd 3c 8c")
    with pytest.raises(wh.IllegalActionError, match=message):
        at.apply(action)
    assert legal(at) == ["reveal Ad", "reveal 2c"]


def test_unseen_cards_are_chosen_blind_and_play_at_the_showdown():
    at = table(["deal 1 down, 2 unseen", "discard 1"], "Ad 2c As", "Kd Kc Ks")
    assert legal(at) == ["discard Ad", "discard x"]
    for guess in ("2c", "9h"):  # The refusal must not tell a right guess from a wrong one.
        with pytest.raises(wh.IllegalActionError, match=f"^Al does not hold the {guess}$"):
            at.apply(f"discard {guess}")
    result = play(at, "discard x, discard Kd").result
    assert [player.cards for player in result.players] == [("Ad", "As"), ("Kc", "Ks")]
    assert won(result) == {"Al": "2.00"}


def test_the_board_is_dealt_from_the_discards_once_draws_have_emptied_the_deck():
    game = wh.define_game('format = 2\nsteps = ["deal 7 down", "draw 7", "board 3"]')
    at = wh.Table(game, 7, seed=1)
    while at.pending:
        at.apply(at.pending.actions[-1])
    out = [*at.result.board, *(card for player in at.result.players for card in player.cards)]
    assert len(out) == len(set(out)) == 52
    assert events(at.result, "reshuffle")


def test_three_shares_and_one_that_nobody_wins():
    pot = ["high", "low, 8 or better", "lowest spade down"]
    hands = "Ac Ad Ah Kc Ks", "2c 3d 4h 6c 8d", "Qc Qd 9h 5s Tc"
    assert won(finish(table(["deal 5 down"], *hands, pot=pot))) == {"Al": "1.00", "Bo": "1.00", "Cy": "1.00"}
    result = finish(table(["deal 5 down"], hands[0], "2c 3d 4h 6c 9d", hands[2], pot=pot))
    assert won(result) == {"Al": "1.50", "Cy": "1.50"}
    assert result.rulings == ("nobody won the low third, so it goes to the high and the spade",)


def test_tricks_pay_side_pots_among_those_who_are_in_them():
    at = table(["deal 2 down", "bet", "play 2 tricks"], "Ac Ad", "Kc 2d", "3c 4d", stacks=[1, 9, 9])
    assert won(finish(play(at, "bet 1, call"))) == {"Al": "3.00", "Bo": "1.00", "Cy": "1.00"}


def test_a_huge_choice_lists_some_ways_and_takes_any():
    at = wh.Table(wh.define_game('format = 2\nsteps = ["deal 26 down", "discard 13"]'), 2, seed=1)
    assert len(at.pending.actions) == 5000
    cards = at.view("Al").cards
    at.apply(wh.Action("discard", cards=cards[13:]))
    assert at.view("Al").cards == cards[:13]
