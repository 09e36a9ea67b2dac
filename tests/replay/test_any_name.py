"""What wildhand writes, it reads back: every game, any options, and any name that a table takes."""

from random import Random

import pytest

import wildhand as wh
from randomplay import random_action, random_game, random_stacks
from replays import faults, nets, one_hand

ODD = ["Bo 🐻", "Bo*", "River", "Trump", "Deal", "Board", "user:1", "Al (host)", "Bob, Jr.", "#1 fan"]
WORDS = """
    Al Bo Bob bo_ As AK Ks7d x 7 1.50 $5 I Me You Hero Pot Game Dealer Ante Players Wild Joker High Low
    Folds bets Winner Flop Top Showdown Hand Everyone Both All In Out Pat Lou José Jose J.D. JD P1 A B
    李雷 Þór O'Neil O’Neil ** -- > | { } ( " \\ 'Al' // <b> = ? 🂡 Redeal Stakes: Zqfbzq and Tad None
"""
AWKWARD = [
    *ODD,
    *WORDS.split(),
    *("Mary", "Mary Ann", "Al and Bo", "Al calls", "Al wins 5", "Player A", "Player 1", " Al", "Al ", "A  l"),
    *(
        'Al "Ace" Day',
        '"Al"',
        "deuces wild",
        "Hand 2",
        "Al\xa0B",
        "e\u0301",
        "Al\u200b",
        "Al\ufeff",
        "W" * 60,
    ),
    *(
        "Fourth Street",
        "Round 2",
        "PokerStars Hand #1",
        "Al (sits out)",
        "Al, Bo",
        "Big Al",
        "No Limit",
        "Ed Ks",
    ),
]


def random_name(rng):
    if rng.random() < 0.85:
        return rng.choice(AWKWARD)
    return rng.choice("AKx1#") + "".join(rng.choices("aAsKx 1:,()*#\"'\\-é♠$", k=rng.randrange(6)))


def random_hand(seed):
    rng = Random(seed)
    game = random_game(wh.games()[seed % len(wh.games())].name, rng)
    players = min(rng.choice([2, 2, 3, 4, 6, 9]), game.max_players)
    names = {}
    while len(names) < players:
        name = random_name(rng)
        names[name.casefold()] = name
    table = wh.Table(game, list(names.values()), seed=seed, stacks=random_stacks(game, players, rng))
    while table.pending:
        table.apply(random_action(table, rng))
    return table.result


@pytest.mark.parametrize("seeds", [range(240), pytest.param(range(240, 5000), marks=pytest.mark.slow)])
def test_random_hands_read_back_with_the_same_money_and_no_finding(seeds):
    for seed in seeds:
        dealt = random_hand(seed)
        text = wh.write_up([dealt])
        hand = one_hand(text.encode())
        assert (nets(hand), hand.pot, hand.findings) == (nets(dealt), dealt.pot, ()), f"seed {seed}\n{text}"
        assert hand.dealer == dealt.dealer


@pytest.mark.parametrize("name", ODD)
@pytest.mark.parametrize("colon", ["", ":"])
def test_an_odd_name_plays_without_quotes(name, colon):
    hand = one_hand(
        f"Game: five-card-draw\nAnte: 1 each\nAl: Kh Kd 5c 8s 2d\n{name}: Ah 2h 7h 9h Jh\nAl bets 1\n"
        f"{name}{colon} calls\nAl stands pat\n{name}{colon} stands pat\nAl checks\n{name}{colon} checks\n"
        f"{name}{colon} wins 4"
    )
    assert (nets(hand), faults(hand)) == ({"Al": "-2.00", name: "2.00"}, [])
    assert name in hand.awards[0].reason
    assert {event.player for street in hand.streets for event in street.events} == {"Al", name}


@pytest.mark.parametrize("written", ["W" * 61, "W" * 30 + " " + "V" * 30])
def test_a_name_past_the_limit_is_refused(written):
    with pytest.raises(wh.LimitError, match="limit of 60"):
        wh.replay(f"Stud\nAl: (x x) 2d\n{written}: (x x) 9s\nAl bets 1\n{written} calls")
