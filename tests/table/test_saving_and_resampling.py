"""Saving, undoing, resampling and leaving, in the catalogue's games and in games that nobody wrote."""

import copy
import json
import pickle
from collections import Counter
from random import Random

import pytest

import wildhand as wh
from random_games import random_game_text
from randomplay import random_action, random_game, random_stacks
from tableplay import check_down, finish, play, table
from wildhand._table.view import position_of

PASSING = wh.define_game(
    'format = 2\nsteps = ["deal 5 down", "pass 2 left", "pass 1 left", "bet", "reveal 4", "bet"]'
)
SOURCES = [game.name for game in wh.games()] + [f"random-{number}" for number in range(60)]


def sit_down(source, rng):
    is_random = source.startswith("random-")
    game = wh.define_game(random_game_text(rng)) if is_random else random_game(source, rng)
    players = rng.choice([2, min(4, game.max_players), min(8, game.max_players)])
    return wh.Table(game, players, seed=rng.getrandbits(32), stacks=random_stacks(game, players, rng))


def step(at, rng):
    if rng.random() < 0.02:
        at.leave(rng.choice(at.players))
    else:
        at.apply(random_action(at, rng))


def through_json(at):
    return wh.Table.from_dict(json.loads(json.dumps(at.to_dict(), sort_keys=True)))


def played_out(at, seed):
    at, rng = copy.copy(at), Random(seed)
    while at.pending:
        at.apply(random_action(at, rng))
    return at


def assert_conserves_money(hand):
    assert sum(player.won for player in hand.players) + hand.carried == hand.pot
    assert sum(player.paid for player in hand.players) + hand.carried_in == hand.pot


@pytest.mark.parametrize("source", SOURCES)
def test_loading_undoing_and_resampling_leave_the_view_alone(source):
    rng = Random(source)
    at, moments = sit_down(source, rng), []
    while at.pending:
        moments.append(copy.copy(at))
        step(at, rng)
    for moment in [*rng.sample(moments, min(3, len(moments))), at]:
        player = rng.choice([None, *moment.players])
        view, loaded, fresh = moment.view(player), through_json(moment), moment.resample(player, seed=1)
        assert loaded.view(player) == fresh.view(player) == through_json(fresh).view(player) == view
        assert played_out(loaded, 1).result == played_out(moment, 1).result
        assert played_out(through_json(fresh), 1).result == played_out(fresh, 1).result
        # Nothing in a view, private or not, tells the two tables apart.
        assert vars_of(fresh.view(player)) == vars_of(view)
        ended = played_out(moment, 2)
        for _ in range(min(3, len(ended.history) - len(moment.history))):
            ended.undo()
        if moment.pending:
            loaded.apply(random_action(loaded, rng))
            loaded.undo()
        assert loaded.view(player) == view
        assert played_out(loaded, 1).result == played_out(moment, 1).result
    again = wh.Table.from_dict((moments or [at])[0].to_dict())
    for player, action in at.history:
        again.apply(action.to_dict(), player=player)
    assert again.result == at.result


def vars_of(view):
    return pickle.loads(pickle.dumps(view)).__getstate__()


@pytest.mark.parametrize("source", SOURCES)
def test_leaving_at_any_moment_conserves_the_money(source):
    rng = Random(f"leaving {source}")
    at = sit_down(source, rng)
    while at.pending:
        if rng.random() < 0.3 or at.pending.kind != "bet":
            twin, holders = copy.copy(at), [seat.name for seat in at.view().players if not seat.folded]
            leavers = [name for name in rng.sample(holders, min(2, len(holders))) if rng.random() < 0.7]
            for name in leavers[: len(holders) - 1]:
                was_over = not twin.pending
                twin.leave(name)
                assert was_over or twin.view().players[twin.players.index(name)].folded
            gone = {name for name, action in twin.history if action.kind == "leave"}
            while twin.pending:
                assert twin.pending.player not in gone
                twin.apply(random_action(twin, rng))
            assert_conserves_money(twin.result)
            assert not gone & set(twin.result.winners)
        at.apply(random_action(at, rng))
    assert_conserves_money(at.result)


def hands(at):
    return [set(player.cards) for player in finish(at).players]


def assert_even(counts, kinds):
    """Within five standard deviations of the chi-squared distribution."""
    expected = counts.total() / kinds
    assert len(counts) == kinds
    assert sum((n - expected) ** 2 / expected for n in counts.values()) < kinds + 5 * (2 * kinds) ** 0.5


def test_unseen_cards_and_the_deck_are_dealt_evenly():
    at, holes, boards = wh.Table("holdem", 2, seed=1), Counter(), Counter()
    for seed in range(1000):
        hand = finish(at.resample("Al", seed=seed))
        holes.update(hand.players[1].cards)
        boards.update(hand.board)
    assert_even(holes, 50)
    assert_even(boards, 50)
    assert not set(at.view("Al").cards) & {*holes, *boards}


def test_a_resample_depends_on_the_view_and_its_seed_alone():
    one, other = (wh.Table("holdem", 2, deck="As x Ks x", seed=seed) for seed in (1, 2))
    assert hands(one.resample("Al", seed=3)) == hands(other.resample("Al", seed=3))
    assert hands(one.resample("Al")) != hands(one.resample("Al")) or hands(one.resample("Al")) != hands(one)


def passed_twice():
    at = table(PASSING, "As Ah 2c 3c 4c", "Ks Kh 2d 3d 4d", "Qs Qh 2h 3h 4h", "Js Jh 2s 3s 4s")
    return play(at, "give As Ah, give 2d 3d, give 2h 3h, give 2s 3s, give 2c, give As, give 4h, give 4s")


def test_a_passed_card_stays_where_it_could_be():
    at = passed_twice()
    places = Counter(
        next(seat for seat, hand in enumerate(hands(at.resample("Al", seed=seed))) if "As" in hand)
        for seed in range(500)
    )
    assert set(places) == {1, 2}
    assert places[2] == pytest.approx(100, abs=40)  # Bo passed on one card of five.


def test_a_view_does_not_tell_whether_a_passed_card_was_passed_on():
    at, other = passed_twice(), passed_twice()
    for _ in range(3):
        other.undo()
    play(other, "give Ks, give 4h, give 4s")
    assert vars_of(at.view("Al")) == vars_of(other.view("Al"))


def test_a_pickled_view_gives_the_position_as_its_player_knows_it():
    machine = position_of(pickle.loads(pickle.dumps(passed_twice().view("Al"))), Random(1))
    known = [{str(wh.Card(card)) for card in seat.cards if card < 54} for seat in machine.seats]
    assert known[0] == {"3c", "4c", "2s", "3s", "4s"}
    assert known[1] | known[2] == {"As", "Ah", "2c"}
    assert (known[3], machine.request.seat) == (set(), 0)


def test_a_discard_is_not_dealt_again_and_a_secret_choice_is_made_anew():
    at = check_down(wh.Table("five-card-draw", 2, deck="As x Ks x", seed=1), "draw")
    play(at, "discard As Ks")
    for seed in range(50):
        fresh = at.resample("Al", seed=seed)
        fresh.apply(fresh.pending.actions[-1])
        assert not {"As", "Ks"} & set.union(*hands(fresh))
    guts = play(wh.Table("two-card-guts", 3, seed=1), "in")
    assert {guts.resample("Bo", seed=seed).history[-1][1].kind for seed in range(20)} == {"in", "out"}
    assert {guts.resample("Al", seed=seed).history[-1][1].kind for seed in range(20)} == {"in"}


def test_a_player_who_did_not_follow_suit_has_none_of_it():
    game = wh.define_game('format = 2\nsteps = ["deal 13 down", "play 13 tricks"]')
    suits = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "cdhs"]
    at = play(table(game, *suits), "play 2c, play 2d, play 2h")
    with pytest.raises(wh.IllegalActionError):
        at.apply("play 3c")
    fresh = hands(at.resample(None, seed=1))
    assert not any(card.endswith("c") for card in fresh[1] | fresh[2])
    assert fresh != hands(at)
