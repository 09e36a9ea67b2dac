"""The native plan repeats some of the table's logic, so the two play the same decks and must agree."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import pytest
from wildhand._rules.game import rules_of
from wildhand._table.engine import Engine
from wildhand._table.moves import Ask, Move
from wildhand._table.shoe import Shoe
from wildhand._table.state import Setup

import wildhand as wh
from randomplay import random_game
from wildhand._core.cards import JOKERS, UNKNOWN
from wildhand._drivers.odds import native, playout
from wildhand._drivers.odds.history import from_hand
from wildhand._drivers.odds.plan import compile_plan
from wildhand._drivers.odds.policy import needs_the_table
from wildhand._drivers.odds.position import from_rows
from wildhand._drivers.odds.results import chances
from wildhand._drivers.odds.turns import turns_of
from wildhand._formats.rows import read_seat_rows
from wildhand._odds import Dealer
from wildhand._table.record import played_hand

NATIVE = [
    game.name
    for game in wh.games()
    if not needs_the_table(from_rows(read_seat_rows("A:\nB:"), game, None, None, None))
]


def crowded_game(name, rng):
    """Random house rules, often with enough extra cards to run the deck short."""
    game = random_game(name, rng)
    if "extra_card_on" in game.options and rng.random() < 0.3:
        game = wh.get_game(game, extra_card_on=rng.choice(["2,7,Q", "Q,K", "4s,4h,Jd"]))
    if "turn" in game.options:
        return wh.get_game(game, turn="one-each", extra_card="up")
    return crowded_game(name, rng) if "draw" in game.options.get("base", "") else game


def play(game, rng, street):
    """Up to the street players fold and roll as they please; from then on they follow the policy."""
    players = rng.choice([2, 3, 4, game.max_players, game.max_players])
    engine = Engine(rules_of(game), Setup(tuple(f"P{seat}" for seat in range(players))))
    shoe = Shoe(rules_of(game).deck, rng)
    shoe.serve(engine)
    while request := engine.request:
        so_far = len(engine.state.streets) - 1
        if request.ask is Ask.FACE:
            move = Move(rng.choice(request.kinds) if so_far <= street else "down")
        elif request.ask in (Ask.BET, Ask.FEE) and so_far < street and rng.random() < 0.06:
            move = Move("fold")
        else:
            move = Move("pay" if request.ask is Ask.FEE else "skip")
        engine.apply(move)
        shoe.serve(engine)
    return engine


def same_deck(engine, position, deck):
    """The plan's cards, with the unknown ones in the order in which the table brought them out."""
    out, known = [], set(position.cards) - set(JOKERS)
    jokers_known = sum(card in JOKERS for card in position.cards)
    for entry in (entry for street in engine.state.streets for entry in street.entries):
        is_dead = entry.seat is not None and position.holders[entry.seat].folded
        if entry.kind in ("deal", "extra-card", "board", "turn") and entry.text != "unseen":
            out += [(card, is_dead) for card in entry.cards if card not in known]
    if jokers_known and sum(card in JOKERS for card, _ in out) > jokers_known:
        return None  # Which of the two was the known one?
    spare = iter(card for card in deck.unseen if card in JOKERS)
    drawn = [card for card, is_dead in out if not is_dead and not (jokers_known and card in JOKERS)]
    drawn = [next(spare) if card in JOKERS else card for card in drawn]
    return [*deck.told, *drawn, *(card for card in deck.unseen if card not in drawn)]


def parts_won(hand):
    parts = Counter()
    for award in hand.awards:
        for name in award.payouts:
            parts[name] += Fraction(1, len(award.payouts) * len(hand.awards))
    return [float(parts[player.name]) for player in hand.players]


def random_positions(name, count, streets):
    rng = Random(name)
    for _ in range(count):
        game, street = crowded_game(name, rng), rng.choice(streets)
        engine = play(game, rng, street)
        hand = played_hand(engine, game)
        if street < len(hand.streets) and hand.outcome != "uncontested":
            viewer = rng.choice([None, rng.choice(hand.players).name])
            yield engine, hand, hand.streets[street].number, viewer


@pytest.mark.parametrize("name", NATIVE)
def test_the_plan_and_the_table_agree_deal_by_deal(name):
    compared = 0
    for engine, hand, street, viewer in random_positions(name, 70, [0, 0, 1, 2, 3, 4]):
        position = from_hand(hand, street, viewer)
        plan = compile_plan(position, turns_of(position))
        if not (deck := same_deck(engine, position, plan.deck)):
            continue
        dealer = Dealer(plan)
        dealer.play(deck)
        tally = native.tally_of([dealer], position)
        called_off, players = chances(position, tally, exact=True)
        assert called_off == (hand.outcome == "called-off"), (hand.options, street)
        assert [player.equity for player in players] == parts_won(hand), (hand.options, street)
        for ours, theirs in zip(players, hand.players, strict=True):
            if ours.categories:
                assert ours.categories[theirs.high.category] == 1
            if ours.low_categories and theirs.low and theirs.low.value:
                assert ours.low_categories.get(theirs.low.category, ours.low_categories.get("no_low")) == 1
        compared += 1
    assert compared > 30


@pytest.mark.parametrize("name", NATIVE)
def test_samples_fall_within_their_error_of_the_enumeration(name, monkeypatch):
    monkeypatch.setattr(native, "MOST_ENUMERATED", 40_000)
    monkeypatch.setattr(native, "usual_trials", lambda plan: 1)
    trials, compared = 20_000, 0
    last = max(len(play(wh.get_game(name), Random(seed), 0).state.streets) for seed in range(6))
    for _, hand, street, _ in random_positions(name, 100, [last - 3, last - 2, last - 2]):
        exact = wh.odds_at(hand, street)
        if not exact.exact or exact.called_off > 0.9:
            continue
        sampled = wh.odds_at(hand, street, trials=trials, seed=1)
        assert abs(sampled.called_off - exact.called_off) < 2.5 / sqrt(trials)
        for true, estimate in zip(exact.players, sampled.players, strict=True):
            assert abs(true.equity - estimate.equity) <= 5 * estimate.stderr + 5 / trials, hand.options
        if (compared := compared + 1) == 6:
            break
    assert compared == 6


@pytest.mark.parametrize("extra_card", ["up", "down"])
def test_turning_one_each_is_the_same_in_the_plan_and_on_the_table(extra_card):
    game = wh.get_game("night-baseball", extra_card=extra_card, rain=True)
    rows, dead = (
        ["Al: As 2d 9c Kh Kd 6c", "Bo: 3h 7s 7d 2c 8h 5s"],
        "Ac Ad 2h 2s 3c 3d 4c 4d 5c 5d 5h 6d 6h 6s",
    )
    dead += " 7c 7h 8c 8d 8s 9d 9h Tc Td Th Ts Jc Jd Jh Js Qc Qd Qh Kc"
    position = from_rows(read_seat_rows(rows), game, None, None, dead)
    assert UNKNOWN in position.cards
    on_the_table = chances(position, playout.enumerate_all(position, 10_000), exact=True)
    result = wh.odds(rows, game=game, dead=dead)
    assert result.exact
    assert (result.called_off, result.players) == on_the_table
