"""What a server asks of a table: whose click it was, saving, leaving, and the next hand."""

import copy
import gc
import json
import pickle
import re
from decimal import Decimal
from pathlib import Path

import pytest

import wildhand as wh
from tableplay import check_down, finish, play, table, won

STORED = Path(__file__).parents[1] / "project" / "stored" / "saved-tables-1.json"


def test_a_second_click_does_not_act_for_the_next_seat():
    at = wh.Table("holdem", 3, seed=1)
    call = at.pending.actions[0]
    at.apply(call, player="Cy")
    for again in (call, at.pending.actions[0], "call", {"kind": "call"}):
        with pytest.raises(wh.IllegalActionError, match="it is Al's turn, not Cy's"):
            at.apply(again, player="Cy")
    with pytest.raises(wh.PositionError, match="nobody is named 'Zed'"):
        at.apply("call", player="Zed")
    assert at.history == (("Cy", wh.Action("call")),)


def test_a_refusal_out_of_turn_tells_nothing_of_the_cards():
    at = check_down(wh.Table("five-card-draw", 2, deck="As Kd"), "draw")
    for card in ("As", "Kd"):
        with pytest.raises(wh.IllegalActionError, match="it is Al's turn"):
            at.apply(f"discard {card}", player="Bo")


@pytest.mark.parametrize(
    "data",
    [
        {},
        {"kind": 1},
        {"kind": "call", "seat": 1},
        {"kind": "raise", "amount": []},
        {"kind": "fold", "cards": 5},
    ],
    ids=str,
)
def test_a_faulty_action_from_json_is_refused(data):
    with pytest.raises(wh.WildhandError):
        wh.Table("holdem", 3).apply(data)


def test_undo_takes_back_the_last_move_even_of_a_finished_deal():
    at = wh.Table("holdem", 2, seed=1, stacks=50)
    before = at.view("Bo")
    with pytest.raises(wh.IllegalActionError, match="no move to take back"):
        at.undo()
    twin = copy.copy(play(at, "fold"))
    assert at.undo() == ("Bo", wh.Action("fold"))
    assert (at.result, at.history, at.view("Bo"), twin.result.winners) == (None, (), before, ("Al",))


def test_x_in_the_deck_is_any_other_card():
    firsts = [wh.Table("holdem", 2, seed=seed, deck="As x x Kd") for seed in range(200)]
    assert {(at.view("Al").cards[0], at.view("Bo").cards[1]) for at in firsts} == {("As", "Kd")}
    assert len({at.view("Al").cards[1] for at in firsts} - {"As", "Kd"}) > 40
    assert wh.Table("holdem", 2, deck="AsKs X Qs").view("Bo").cards == ("Ks", "Qs")
    with pytest.raises(wh.DuplicateCardError):
        wh.Table("holdem", 2, deck="As x As")
    with pytest.raises(wh.PositionError, match="has 52 cards, not 53"):
        wh.Table("holdem", 2, deck=["x"] * 53)


def test_the_last_view_has_the_result_with_only_what_was_shown():
    at = play(table("holdem", "As Ah", "Ks Kh", "Qs Qh", then="2c 7d 9h 3s 4d"), "fold")
    assert at.view("Al").result is None
    whole, seen = finish(at), at.view("Al").result
    assert [player.cards for player in seen.players] == [("As", "Ah"), ("Ks", "Kh"), ("x", "x")]
    assert (seen.winners, seen.awards, seen.players[1].high) == (("Al",), whole.awards, whole.players[1].high)
    unshown = play(table("holdem", "As Ah", "Ks Kh"), "fold").view("Bo").result
    assert (unshown.players[0].cards, unshown.players[0].high, unshown.players[0].holds) == (
        ("x", "x"),
        None,
        {},
    )
    assert not re.search("As|Ah| aces", json.dumps(unshown.to_dict()))


def test_a_view_leads_to_no_table_or_deck():
    at = wh.Table("holdem", 2, seed=123456789, deck="As Ks Ah Kh")
    for view in (at.view("Al"), play(at, "fold").view("Al")):
        found, waiting = {}, [view]
        while waiting:
            each = waiting.pop()
            if id(each) not in found and not isinstance(each, type | wh.Game):
                found[id(each)] = each
                is_function = hasattr(each, "__closure__")
                waiting += (each.__closure__ or ()) if is_function else gc.get_referents(each)
        kinds = {type(each).__name__ for each in found.values()}
        assert "Machine" in kinds
        assert not kinds & {"Table", "Shoe", "Sitting", "StreetLog"}
        for machine in (each for each in found.values() if type(each).__name__ == "Machine"):
            assert machine.seats[1].cards == (77, 77)
        assert not re.search(b"Ks|Kh|123456789", pickle.dumps(view, 0))


def test_leaving_out_of_turn_keeps_the_turn_and_forfeits_the_bets():
    at = play(wh.Table("holdem", 3, seed=1, stacks=50), "call")
    at.leave("Cy")
    at.leave("Cy")
    assert (at.pending.player, at.history[1:]) == ("Al", (("Cy", wh.Action("leave")),))
    at.leave("Bo")
    at.leave("Al")
    assert at.result.winners == ("Al",)
    assert at.result.players[2].net < 0


@pytest.mark.parametrize(
    ("game", "moves", "burned"),
    [
        ("five-card-guts", "in, in, in, discard, discard", 3),
        ("five-card-guts", "in, in, out", 3),
        ("five-card-guts", "in, in", 0),
        ("five-card-guts", "in", 0),
    ],
)
def test_one_who_leaves_burns_once_all_know_that_they_are_in(game, moves, burned):
    at = play(wh.Table(game, 3, seed=1), moves)
    at.leave("Bo")
    assert finish(at).players[1].burned == burned
    assert not burned or at.next_deal().view().pot >= burned


def test_one_who_leaves_does_not_burn_if_they_could_still_have_folded():
    text = 'format = 2\nsteps = ["deal 2 down", "in or out", "bet"]\nevents = ["losers match the pot"]'
    at = play(wh.Table(wh.define_game(text), 3, seed=1), "in, in, in")
    at.leave("Cy")
    hand = finish(at)
    assert hand.players[2].burned == 0 < sum(player.burned for player in hand.players)


def test_a_pass_goes_round_one_who_has_left():
    game = wh.define_game('format = 2\nsteps = ["deal 2 down", "pass 1 left", "bet"]')
    at = play(table(game, "As Ah", "Ks Kh", "Qs Qh"), "give As, give Ks")
    at.leave("Bo")
    assert [player.cards for player in finish(play(at, "give Qs")).players] == [
        ("Ah", "Qs"),
        ("Ks", "Kh"),
        ("Qh", "As"),
    ]


def money(at):
    view = at.view()
    return sum(view.stacks.values()) + (0 if at.result else view.pot)


def test_the_deal_moves_left_and_the_stacks_carry_over():
    at = wh.Table("holdem", 3, seed=1, stacks=50)
    with pytest.raises(wh.IllegalActionError, match="not over"):
        at.next_hand()
    nets = {player.name: player.net for player in finish(at).players}
    following = at.next_hand("razz")
    assert (following.game.name, following.players) == ("razz", ("Bo", "Cy", "Al"))
    assert {player.name: player.stack - 50 for player in finish(following).players} == nets
    assert following.result == finish(wh.Table.from_dict(at.to_dict()).next_hand("razz"))
    assert at.next_hand(without=["Al"]).players == ("Cy", "Bo")


def test_those_with_no_money_sit_out_until_one_is_left():
    at = table("holdem", "As Ah", "Ks Kh", "Qs Qh", then="2c 7d 9h 3s 4d", stacks=[50, 1, 50])
    assert set(won(finish(at))) == {"Al"}
    assert at.next_hand().players == ("Cy", "Al")
    with pytest.raises(wh.PositionError, match="needs 2 players with money, and has 1"):
        at.next_hand(without="Cy")


def test_those_left_out_of_a_restart_come_back_and_a_pot_rides_on():
    game = wh.define_game(
        'format = 2\nsteps = ["deal 1 down", "bet", "deal 1 up", "bet"]\n'
        'events = ["up queen of spades calls the hand off"]'
    )
    at = play(wh.Table(game, 3, stacks=20, deck="x x x Qs"), "fold, check, check")
    assert money(at.next_hand()) == 60
    restart = wh.Table.from_dict(at.next_deal(deck="2c 3c 4c 5c").to_dict())
    assert (restart.players, finish(restart).carried) == (("Bo", "Cy"), 0)
    assert (restart.next_hand().players, money(restart.next_hand())) == (("Bo", "Cy", "Al"), 60)


def saved():
    return play(wh.Table("holdem", 3, seed=1, stacks=Decimal("50.25")), "call, call").to_dict()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data.pop("format"), "no format number"),
        (lambda data: data.update(format=2), "needs a newer wildhand"),
        (lambda data: data.pop("seed"), "'seed' is missing"),
        (lambda data: data.update(seed="2"), "altered: 'seed'"),
        (lambda data: data.update(pot=5), "altered: 'pot'"),
        (lambda data: data.update(checks=None), "'checks'"),
        (lambda data: data.update(deck={1, 2}), "altered: 'deck'"),
        (lambda data: data["moves"].pop(), "altered: 'moves'"),
        (lambda data: data["setup"]["stacks"].__setitem__(0, "500.00"), "altered: 'setup'"),
        (lambda data: data["game"]["options"].update(ante="5"), "altered: 'game'"),
    ],
)
def test_a_damaged_save_is_refused_with_the_cause(change, cause):
    data = saved()
    change(data)
    with pytest.raises(wh.FileError, match=cause):
        wh.Table.from_dict(data)


def test_a_save_whose_checks_hold_must_still_be_legal():
    data, other = saved(), wh.Table("holdem", 4).to_dict()
    data["setup"], data["checks"]["setup"] = other["setup"], other["checks"]["setup"]
    with pytest.raises(wh.FileError, match="move 2: it is Di's turn"):
        wh.Table.from_dict(data)
    with pytest.raises(wh.FileError, match="not str"):
        wh.Table.from_dict(json.dumps(saved()))


@pytest.mark.parametrize(
    "case", json.loads(STORED.read_text(encoding="utf-8")), ids=lambda case: case["name"]
)
def test_a_stored_table_plays_on_to_the_same_end(case):
    at = wh.Table.from_dict(case["saved"])
    assert [list(at.view(name).cards) for name in at.players] == case["cards"]
    play(at, case["then"])
    assert {player.name: str(player.net) for player in at.result.players} == case["nets"]
    following = at.next_hand()
    assert {name: list(following.view(name).cards) for name in following.players} == case["next"]
