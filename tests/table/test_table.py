import copy
import pickle
import random
from decimal import Decimal

import pytest

import wildhand as wh
from randomplay import random_action
from tableplay import check_down, finish, play, table


def test_a_seed_reproduces_a_deal():
    first, again, other = (finish(wh.Table("baseball", 4, seed=seed)) for seed in (7, 7, 8))
    assert first == again != other


def test_a_view_shows_own_down_cards_and_everyones_up_cards():
    at = table("baseball", "Ac Ad 7h", "3c Kd 9s")
    assert [seat.cards for seat in at.view("Al").players] == [("Ac", "Ad", "7h"), ("x", "x", "9s")]
    assert at.view("Al").players[1].is_wild == (False, False, True)
    assert (at.view("Al").pending, at.view("Bo").pending) == (None, at.pending)


def test_a_view_does_not_betray_another_players_own_wilds():
    with_king, without = (table("kings-and-little-ones", "Ac Ad 7h", f"{c} 5d 2s") for c in ("Kc", "Qc"))
    assert with_king.view("Al") == without.view("Al")
    assert with_king.view("Bo").wild == ("2", "K")


def test_an_uncontested_winner_does_not_show():
    assert play(table("baseball", "Ac Ad 7h", "3c Kd 9s"), "fold").view("Bo").players[0].cards == (
        "x",
        "x",
        "7h",
    )


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("call", "Bo may check, fold or bet, not 'call'"),
        ("bet 3", r"Bo may bet 1\.00, not 3\.00"),
        ("bet 100", r"Bo has only 9\.00"),
        ("bet nan", "not an amount"),
        ("bet -1", "negative"),
        ("check 1", "takes no amount"),
        ("discard Zz", "Zz"),
        ("high", "not 'high'"),
        ("skip", "not 'skip'"),
        ("", "Bo may check"),
        (wh.Action("bet", Decimal("1.001")), "finer than a cent"),
        (wh.Action("fold", cards=("As",)), "takes no cards"),
        (None, "not NoneType"),
    ],
)
def test_an_illegal_action_names_its_cause_and_changes_nothing(action, cause):
    at = table("baseball", "Ac Ad 7h", "3c Kd 9s", stacks=10)
    before = at.view("Bo")
    with pytest.raises(wh.WildhandError, match=cause):
        at.apply(action)
    assert at.view("Bo") == before
    assert finish(at) == finish(table("baseball", "Ac Ad 7h", "3c Kd 9s", stacks=10))


def test_nothing_can_be_done_after_the_end_and_no_deal_follows_before_it():
    at = wh.Table("razz", 2)
    assert at.result is None
    with pytest.raises(wh.IllegalActionError, match="not over"):
        at.next_deal()
    with pytest.raises(wh.IllegalActionError, match="is over"):
        check_down(at).apply("check")


@pytest.mark.parametrize(
    ("players", "arguments", "cause"),
    [
        (8, {}, "Lou takes 2 to 7 players, not 8"),
        (1, {}, "2 to 7"),
        ("Al", {}, "list of names"),
        (2.5, {}, "whole number"),
        (["Al", "AL"], {}, "two players are named"),
        (["Al", " "], {}, "needs a name"),
        (["Al", "B\x1b[2J"], {}, "control character"),
        (2, {"stacks": [1]}, "2 players but 1 stacks"),
        (2, {"stacks": {"Zed": 1}}, "nobody is named 'Zed'"),
        (2, {"stacks": float("inf")}, "not an amount"),
        (2, {"seed": "x"}, "seed"),
        (2, {"deck": "2c"}, "no 2c"),
        (2, {"deck": "As As"}, "As"),
    ],
)
def test_a_table_that_cannot_be_is_refused(players, arguments, cause):
    with pytest.raises(wh.WildhandError, match=cause):
        wh.Table("lou", players, **arguments)


def test_a_player_with_no_money_is_not_dealt_in_where_side_pots_are_played():
    with pytest.raises(wh.PositionError, match="Al has no money"):
        wh.Table("razz", 2, stacks=[0, 5])


def test_a_stranger_has_no_view():
    with pytest.raises(wh.PositionError, match="the players are Al and Bo"):
        wh.Table("lou", 2).view("Zed")


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda at: pickle.loads(pickle.dumps(at))])
def test_a_copy_plays_on_alone(duplicate):
    at, rng = wh.Table("chicago", 4), random.Random(1)
    for _ in range(9):
        at.apply(random_action(at, rng))
    twin = duplicate(at)
    result = finish(twin)
    assert at.pending
    assert finish(at) == result


def test_results_pickle_and_hash():
    at = check_down(wh.Table("baseball", 3, seed=1), until="declare")
    results = [at.game, at.pending, at.view("Al"), finish(at), wh.ledger([at.result])]
    assert set(pickle.loads(pickle.dumps(results))) == set(results)
