"""Every game, and games that nobody wrote, under random options and random legal actions."""

import copy
import json
import pickle
import random
import re
from collections import Counter
from decimal import Decimal

import pytest

import wildhand as wh
from random_games import random_game_text
from randomplay import random_action, random_game, random_stacks

GAMES = [(game.name, size) for game in wh.games() for size in ("min_players", "max_players")]
CARD = re.compile(r'"([2-9TJQKA][cdhs])"')


@pytest.mark.parametrize("turns", [3, pytest.param(24, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("name", "size"), GAMES)
def test_random_play(name, size, turns):
    rng = random.Random(f"{name} {size}")
    for turn in range(turns):
        game = random_game(name, rng) if turn else wh.get_game(name)
        check_a_game(game, getattr(game, size), rng)


@pytest.mark.parametrize(
    "seed", [*range(10), *(pytest.param(n, marks=pytest.mark.slow) for n in range(10, 100))]
)
def test_random_play_of_random_games(seed):
    rng = random.Random(seed)
    for turn in range(30):
        game = wh.define_game(random_game_text(rng, core=turn % 3 == 0))
        check_a_game(game, rng.choice([2, game.max_players, rng.randint(2, game.max_players)]), rng)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda at: pickle.loads(pickle.dumps(at))])
def test_a_copy_goes_on_by_itself_as_the_original_would(duplicate):
    rng = random.Random(1)
    for seed in range(60):
        game = wh.define_game(random_game_text(rng))
        at = wh.Table(game, game.max_players, seed=seed)
        for _ in range(rng.randrange(40)):
            if at.pending:
                at.apply(random_action(at, rng))
        twin, stray, before = duplicate(at), duplicate(at), at.view(at.players[0])
        play_out(stray, rng)
        assert at.view(at.players[0]) == before
        while at.pending:
            action = random_action(at, rng)
            at.apply(action)
            twin.apply(str(action))
        assert (twin.result, twin.view()) == (at.result, at.view())


def check_a_game(game, players, rng):
    at = wh.Table(game, players, seed=rng.getrandbits(32), stacks=random_stacks(game, players, rng))
    carried = 0
    for _ in range(4):
        views = play_out(at, rng)
        check_cards(at.result)
        check_money(at, carried)
        check_views(at.result, views)
        carried = at.result.carried + sum(player.burned for player in at.result.players)
        if (at := at.next_deal()) is None:
            assert carried == 0
            break


def play_out(at, rng):
    views = []
    for _ in range(3000):
        if at.pending is None:
            return [*views, at.view(rng.choice(at.players))]
        if rng.random() < 0.1:
            views.append(at.view(rng.choice([*at.players, None])))
        at.apply(random_action(at, rng))
    raise AssertionError("the hand does not end")


def all_events(result):
    return [event for street in result.streets for event in street.events]


def check_cards(result):
    out = Counter()
    for event in all_events(result):
        if event.kind in ("deal", "extra-card", "draw", "board", "trump"):
            out.update(event.cards)
        elif event.kind == "reshuffle":
            out.subtract(event.cards)
        assert all(0 <= count <= (2 if card == "Joker" else 1) for card, count in out.items())


def check_money(at, carried_in):
    result = at.result
    assert result.carried_in == carried_in
    assert result.pot == carried_in + sum(player.paid for player in result.players)
    assert result.pot == result.carried + sum(player.won for player in result.players)
    for player in result.players:
        moves = [event for event in all_events(result) if event.player == player.name and event.amount]
        assert player.paid == sum(-e.amount if e.kind == "uncalled" else e.amount for e in moves)
        assert player.won % Decimal(at.game.options["chip"]) == 0
        if player.stack is not None:
            assert at.view().stacks[player.name] == player.stack + player.net >= 0


def check_views(result, views):
    """Works out from the full record what each viewer could have seen by then."""
    record = all_events(result)
    for view in views:
        seen, unseen = set(), set()
        for event in record[: len(view.events)]:
            if event.kind in ("deal", "extra-card", "draw"):
                is_hidden = event.detail in ("unseen", "outward")
                unseen = unseen | {*event.cards} if is_hidden else unseen - {*event.cards}
                if event.detail == "outward" and view.player not in (None, event.player):
                    seen.update(event.cards)
            is_up = event.detail == "up" or event.kind in ("board", "trump", "turn", "play", "reveal")
            is_own = view.player is not None and view.player in (
                event.player,
                event.kind == "give" and event.detail,
            )
            seen.update(event.cards if is_up else {*event.cards} - unseen if is_own else ())
        if view.waiting_for is None and result.outcome == "showdown":
            seen.update(card for player in result.players if not player.folded for card in player.cards)
        # A card may be named as wild without having been dealt.
        told = {**view.to_dict(), "wild": None, "events": [event.cards for event in view.events]}
        told = re.sub(
            r'"(wild|plays_as)": \[.*?\]|"kind": "wild".*?"line"|"options": {.*?}', "", json.dumps(told)
        )
        assert set(CARD.findall(told)) <= seen
