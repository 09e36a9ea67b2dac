"""`deal` and the ledger."""

from collections import Counter
from itertools import pairwise

import pytest

import wildhand as wh
from tableplay import finish, play, table


def kinds(hands):
    return Counter(event.kind for hand in hands for street in hand.streets for event in street.events)


@pytest.mark.parametrize("game", [game.name for game in wh.games()])
def test_simple_players_play_every_game_to_its_end(game):
    hands = list(wh.deal(game, 4, hands=4, seed=1))
    assert [hand.dealer for hand in hands if hand.round == 1] == ["Di", "Al", "Bo", "Cy"]
    assert wh.ledger(hands).carried == 0


def test_simple_players_fold_raise_draw_and_declare():
    hands = list(wh.deal(["baseball", "five-card-draw"], 5, hands=16, seed=2))
    assert all(kinds(hands)[kind] >= 5 for kind in ("fold", "call", "raise", "draw", "declare"))
    assert Counter(hand.game for hand in hands if hand.round == 1) == {"baseball": 8, "five-card-draw": 8}
    assert {"high", "low"} <= {player.declared for hand in hands for player in hand.players}


def test_a_seed_reproduces_a_night():
    first, again, other = (list(wh.deal(["lou", "razz"], 3, hands=3, seed=seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_the_deal_moves_on_even_when_the_next_dealer_has_gone_bust():
    for seed in range(8):
        dealers = [hand.dealer for hand in wh.deal("holdem", 4, hands=12, seed=seed, stacks=4)]
        assert all(one != following for one, following in pairwise(dealers))


def test_stacks_last_through_the_night_and_the_bust_sit_out():
    hands = list(wh.deal("holdem", 3, hands=200, seed=3, stacks=10))
    assert sorted(wh.ledger(hands).nets.values()) == [-10, -10, 20]
    assert len(hands[-1].players) == 2


@pytest.mark.parametrize(
    ("games", "arguments", "cause"),
    [
        ([], {}, "at least one game"),
        (["holdem", "lou"], {}, "Lou takes 2 to 7"),
        ("holdem", {"hands": 0}, "from 1 up"),
        ("holdem", {"hands": 10**9}, "at most"),
    ],
)
def test_a_night_is_refused_before_any_card_is_dealt(games, arguments, cause):
    with pytest.raises(wh.WildhandError, match=cause):
        wh.deal(games, 8, **arguments)


def test_the_ledger_says_who_pays_whom():
    at = table("follow-the-queen", "Ac Ad Ah 2c 7d 8h Js", "Kc Kd Kh 3c 7h 9d Jd", "Tc Td Th 4c 7s 9h Jc")
    assert wh.ledger([finish(play(at, "bet 1, call, call"))]).to_dict() == {
        "rake": "0.00",
        "nets": {"Al": "3.00", "Bo": "-1.00", "Cy": "-2.00"},
        "carried": "0.00",
        "complete": True,
        "mixes_chips": False,
        "payments": [
            {"payer": "Cy", "payee": "Al", "amount": "2.00"},
            {"payer": "Bo", "payee": "Al", "amount": "1.00"},
        ],
    }


def test_a_pot_left_on_the_table_is_owed_to_nobody_yet():
    ledger = wh.ledger([table("baseball-with-rain", "2c 2d Qs", "5h 5s Kc").result])
    assert (ledger.carried, [(p.payer, p.payee, p.amount) for p in ledger.payments]) == (1, [("Bo", None, 1)])
