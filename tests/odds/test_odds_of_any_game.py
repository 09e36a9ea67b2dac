"""`deal`, `showdown` and `odds` against the table, in the catalogue and in games that nobody wrote."""

from collections import Counter
from contextlib import suppress
from itertools import islice
from random import Random

import pytest

import wildhand as wh
from playouts import checked_down, equities, parts_won
from random_games import random_game_text
from wildhand._drivers.odds import runs
from wildhand._games.game import rules_of
from wildhand._native import card_numbers
from wildhand._parts.steps import Discard, Draw, Face, HitUntilFrozen, KillRank, Pass, Reveal, TurnUntilBest
from wildhand._parts.triggers import CallsOff, ExtraCard
from wildhand._parts.wilds import Follow, OwnUpCard

BATCHES, GAMES_A_BATCH = 4, 25
each_batch = pytest.mark.parametrize("batch", ["catalogue", *range(BATCHES)])


def tables(batch):
    rng = Random(batch)
    made = (wh.define_game(random_game_text(rng, core=n % 2)) for n in range(GAMES_A_BATCH))
    for game in wh.games() if batch == "catalogue" else made:
        yield game, min(rng.choice([2, 2, 3, 4, 6]), game.max_players), rng


def rows_of(hand, *, money=False):
    rows = []
    for player, held in zip(hand.players, hand.streets[-1].players, strict=True):
        cards = [c if face == "up" else f"({c})" for c, face in zip(held.cards, held.faces, strict=True)]
        words = ["folds" if player.folded else player.declared or "", f"paid {player.paid}" * money]
        rows.append(" ".join([f"{player.name}:", *cards, *words]))
    return rows


def rows_tell_all(rules):
    """Rows do not show the order of up cards that were turned, moved or thrown, and some rules go by it."""
    moves_up_cards = rules.has(Draw, Discard, Pass, Reveal, HitUntilFrozen, KillRank) or rules.is_no_peek
    return not (moves_up_cards and rules.has(Follow, CallsOff, OwnUpCard))


@each_batch
def test_a_dealt_night_keeps_its_money_and_has_odds_on_every_street(batch):
    for game, players, rng in tables(batch):
        hands = list(wh.deal(game, players, seed=rng.getrandbits(32), stacks=rng.choice([None, 30])))
        ledger = wh.ledger(hands)
        assert (sum(ledger.nets.values()), ledger.carried) == (0, 0), game.to_toml()
        for street in hands[0].streets:
            viewer = rng.choice([None, "Al"])
            try:
                result = wh.odds_at(hands[0], street.number, seen_by=viewer, trials=4, seed=1)
            except wh.PositionError:
                assert all(player.folded for player in street.players), game.to_toml()
            else:
                assert result.called_off == 1 or sum(equities(result)) == pytest.approx(1), game.to_toml()


@each_batch
def test_a_showdown_of_the_final_cards_pays_as_the_table_did(batch):
    compared = 0
    for game, players, rng in tables(batch):
        rules = rules_of(game)
        if not (rules.shares and rows_tell_all(rules)) or rules.ending.legs:
            continue
        for hand in islice(wh.deal(game, players, hands=2, seed=rng.getrandbits(32)), 3):
            if hand.outcome == "showdown" and game.options.get("locked", "free") != "side-pot":
                result = wh.showdown(rows_of(hand), game=game, board=" ".join(hand.board), pot=hand.pot)
                assert result.payouts == {p.name: p.won for p in hand.players if p.won}, game.to_toml()
                compared += 1
    assert compared > 10


@each_batch
def test_the_odds_on_the_final_cards_are_the_tables_shares(batch):
    from_rows = 0
    for game, players, rng in tables(batch):
        hand, rules = checked_down(game, players, rng), rules_of(game)
        results = [wh.odds_at(hand, hand.streets[-1].number)]
        if hand.outcome == "showdown" and rules.shares and rows_tell_all(rules):
            results.append(wh.odds(rows_of(hand), game=game, board=" ".join(hand.board), trials=1))
            # Rows of a size that hands had before a draw or a pass are taken to come before it.
            if results[-1].policy:
                results.pop()
        from_rows += len(results) - 1
        for result in results:
            assert equities(result) == pytest.approx(parts_won(hand), abs=1e-6), game.to_toml()
    assert from_rows > 4


@each_batch
def test_with_a_card_to_come_exact_odds_are_those_of_every_showdown(batch):
    compared = 0
    for game, players, rng in tables(batch):
        hand, rules = checked_down(game, players, rng), rules_of(game)
        is_plain = (
            rules.shares and not rules.has(ExtraCard, KillRank, TurnUntilBest) and not rules.ending.legs
        )
        if hand.outcome != "showdown" or not (is_plain and rows_tell_all(rules)) or rules.jokers:
            continue
        cards = [*hand.board, *(card for player in hand.players for card in player.cards)]
        text, gone = "|".join([" ".join(hand.board), *rows_of(hand)]), rng.choice(cards)
        stub = [gone, *islice((str(wh.Card(c)) for c in rules.deck if str(wh.Card(c)) not in cards), 5)]
        dead = [card for card in rules.deck if str(wh.Card(card)) not in cards + stub]
        board, *rows = text.replace(gone, "x").split("|")
        result = wh.odds(rows, game=game, board=board, dead=dead)
        if result.policy:
            continue
        won = Counter()
        for card in stub:
            board, *rows = text.replace(gone, card).split("|")
            won.update(wh.showdown(rows, game=game, board=board, pot=hand.pot).payouts)
        parts = [float(won[player.name] / (won.total() or 1)) for player in hand.players]
        assert (result.exact, equities(result)) == (True, pytest.approx(parts, abs=1e-6)), game.to_toml()
        compared += 1
    assert compared > 2


@pytest.mark.parametrize("batches", [["catalogue"], range(BATCHES)], ids=["catalogue", "random"])
def test_the_plan_counts_what_the_machine_does(batches, monkeypatch):
    """Most of the deck is dead, so that every deal can be played and the deck often runs short."""
    by_plan, compared = runs.by_plan, 0
    monkeypatch.setattr(runs, "MOST_ENUMERATED", 20_000)
    monkeypatch.setattr(runs, "_USUAL_TRIALS", 100)
    for game, players, rng in (table for batch in batches for table in tables(batch)):
        for _ in range(2):
            hand = checked_down(game, min(players, 3), rng)
            street = rng.choice(hand.streets[-3:])
            rows, known = [], [*street.board]
            for held in street.players:
                seen = [f != Face.UNSEEN and rng.random() < 0.93 for f in held.faces]
                cards = [card if is_seen else "x" for card, is_seen in zip(held.cards, seen, strict=True)]
                known += cards
                words = [c if f == "up" else f"({c})" for c, f in zip(cards, held.faces, strict=True)]
                rows.append(
                    " ".join([f"{held.name}:", *words, "folds" * (len(rows) == 2 and rng.random() < 0.5)])
                )
            others = [card for card in rules_of(game).deck if card < 52 and str(wh.Card(card)) not in known]
            dead = rng.sample(others, max(0, len(others) - known.count("x") - rng.randint(1, 6)))
            used, results = [], []
            for plan in (lambda *how: used.append(by_plan(*how)) or used[-1], lambda *how: None):  # noqa: B023
                monkeypatch.setattr(runs, "by_plan", plan)
                with suppress(wh.CardCountError, wh.PositionError):
                    results.append(wh.odds(rows, game=game, board=" ".join(street.board), dead=dead))
            if any(used) and all(result.exact for result in results):
                planned, played = ((result.called_off, result.players) for result in results)
                assert planned == played, (game.to_toml(), rows, street.board, dead)
                compared += 1
    assert compared > (30 if batches == ["catalogue"] else 5)


def choice(steps, cards, **keys):
    """What the first player throws, passes or reveals."""
    text = f"format = 2\nsteps = {steps}\n" + "".join(f"{key} = {value}\n" for key, value in keys.items())
    own = card_numbers(cards)
    others = [card for card in range(52) if card not in own]
    on_top = bytes(card for pair in zip(own, others, strict=False) for card in pair)
    hand = checked_down(wh.define_game(text), 2, Random(1), on_top)
    events = (event for street in hand.streets for event in street.events)
    return {*next(event.cards for event in events if event.kind in ("discard", "give", "reveal"))}


@pytest.mark.parametrize(
    ("steps", "pot", "cards", "chosen"),
    [
        (["deal 5 down", "draw 5"], ["low"], "As 2d 2h 7c Kd", "2h Kd"),
        (["deal 5 down", "draw 5"], ["deuce-to-seven"], "As 2d 3h 7c 8d", "As"),
        (["deal 5 down", "draw 5"], ["deuce-to-seven"], "2d 3h 4c 5d 6s", "6s"),
        (["deal 5 down", "draw 5"], ["deuce-to-seven"], "2d 3h 4c 5d 9s", ""),
        (["deal 4 down", "draw 4"], ["badugi"], "As 2s 3h Kd", "2s Kd"),
        (["deal 5 down", "draw 5"], ["high", "low"], "As 2d 3h 7c Kd", "Kd"),
        (["deal 5 down", "draw 5"], ["high", "low"], "Ks Kh 3h 7c Kd", "3h 7c"),
        (["deal 5 down", "draw 5"], ["high", "highest spade down"], "Ks 9h 9d 7c 2d", "7c 2d"),
        (["deal 7 down", "discard 2"], ["high"], "As Kd 2h 5h 7h 9h Jh", "As Kd"),
        (["deal 7 down", "discard 2"], ["low"], "As Kd 2h 5h 7h 9h Jh", "Kd Jh"),
        (["deal 7 down", "pass 3 left"], ["high"], "9s 9d Kh Kc 2d 4h 7c", "2d 4h 7c"),
        (["deal 3 down", "reveal 1"], ["high", "lowest spade down"], "2s 9d Kh", "9d"),
        (["deal 2 down, 1 unseen", "draw 3"], ["high"], "9s 4d 9h", "9s 4d"),
    ],
)
def test_the_policy_plays_for_the_games_shares(steps, pot, cards, chosen):
    assert choice(steps, cards, pot=pot) == set(chosen.split())


@each_batch
def test_the_policy_uses_no_card_that_the_player_cannot_see(batch):
    for game, players, rng in tables(batch):
        checked_down(game, players, rng, look=_chooses_as_if_blind)


def _chooses_as_if_blind(machine):
    seat = machine.request.seat
    blind = machine.seen_by(seat)
    as_seen = dict(zip(machine.seats[seat].cards, blind.seats[seat].cards, strict=True))
    move = machine.usual_move()
    assert blind.usual_move() == move._replace(cards=tuple(as_seen[card] for card in move.cards))
