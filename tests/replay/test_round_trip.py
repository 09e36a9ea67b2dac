"""Dealt hands, written out and read back: whole, in other layouts, and with one mistake planted."""

import re
from decimal import Decimal
from itertools import islice
from random import Random

import pytest

import layouts
import wildhand as wh
from replays import example, faults, nets, one_hand, with_line

CARD = re.compile(r"\b[2-9TJQKA][cdhs]\b")
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
GAMES = pytest.mark.parametrize("game", wh.games(), ids=lambda game: game.name)


def summary(hand):
    players = [(p.name, p.cards, p.folded, p.declared, p.paid, p.won, p.burned) for p in hand.players]
    return (
        hand.game,
        hand.dealer,
        hand.round,
        hand.outcome,
        hand.board,
        hand.pot,
        hand.carried,
        hand.legs,
        players,
    )


def with_random_options(game, rng):
    while True:
        words = {
            name: [w for w in help_.accepts if not w.isupper()] for name, help_ in game.option_help.items()
        }
        options = {name: rng.choice(w) for name, w in words.items() if len(w) > 1 and rng.random() < 0.3}
        try:
            return wh.get_game(game, **options)
        except wh.GameError:
            continue


def assert_round_trip(game, seed):
    rng = Random(f"{game.name} {seed}")
    game = with_random_options(game, rng) if seed else game
    players = min(rng.choice([2, 3, 5, 26]), game.max_players)
    stacks = [rng.choice(["0.50", 1, 3, 20]) for _ in range(players)] if seed % 3 == 2 else None
    # Under some house rules hardly a deal is finished, and the pot doubles with each.
    dealt = list(islice(wh.deal(game, players, hands=2, seed=seed, stacks=stacks), 12))
    read = wh.replay(wh.write_up(dealt))
    assert [finding for hand in read for finding in hand.findings] == []
    assert [summary(hand) for hand in read] == [summary(hand) for hand in dealt]


@GAMES
def test_every_game_reads_back_the_same(game):
    for seed in range(3):
        assert_round_trip(game, seed)


@pytest.mark.slow
@GAMES
def test_every_game_reads_back_the_same_many_times(game):
    for seed in range(3, 100):
        assert_round_trip(game, seed)


def test_a_hand_called_off_in_its_first_street():
    rows = "Al: Qs\nBo: (Kc)\nCy: Qd\nDi: Qh"
    hand = one_hand(f"Game: chase-the-queen\nOptions: betting=stud\nAnte: 1\n{rows}")
    assert (hand.outcome, hand.carried) == ("called-off", 1)
    assert [finding for finding in hand.findings if finding.severity != "note"] == []


def test_each_written_deal_stands_alone():
    dealt = list(wh.deal(["lou", "chase-the-queen", "trips-to-win", "three-legged-race"], 5, hands=8, seed=1))
    assert max(hand.round for hand in dealt) > 1
    assert [summary(one_hand(wh.write_up([hand]))) for hand in dealt] == [summary(hand) for hand in dealt]


def test_names_that_could_pass_for_something_else():
    names = ["Mary Ann", "Mary", "As", "High Roller", "The Pot", "P1", "李雷"]
    dealt = list(wh.deal("baseball", names, hands=3, seed=2))
    assert [summary(hand) for hand in wh.replay(wh.write_up(dealt))] == [summary(hand) for hand in dealt]


def test_a_replayed_hand_can_be_written_out_again():
    for name in ("baseball.txt", "follow-the-queen.txt", "holdem.txt"):
        hand = one_hand(example(name))
        assert summary(one_hand(wh.write_up([hand]))) == summary(hand)


def test_only_hands_can_be_written():
    with pytest.raises(wh.WildhandError, match="not str"):
        wh.write_up(["Al: As Kd"])


@pytest.mark.parametrize("seeds", [range(120), pytest.param(range(120, 3000), marks=pytest.mark.slow)])
def test_other_peoples_layouts(seeds):
    for seed in seeds:
        rng = Random(seed)
        game = wh.get_game(rng.choice(["baseball", "follow-the-queen"]))
        dealt = next(wh.deal(game, rng.sample(layouts.NAMES, rng.randint(2, 6)), seed=seed))
        text = "\n".join(layouts.render(dealt, layouts.random_style(rng), rng))
        hand = one_hand(text)
        assert (hand.findings, nets(hand)) == ((), nets(dealt)), text


def more_money(pattern):
    def plant(line, hand, text):
        match = re.fullmatch(pattern, line)
        return match and (match[1], str(Decimal(match[1]) + Decimal("100.05")))

    return plant


def another_card(line, hand, text):
    """Changes a card in a showdown row that earlier rows have shown."""
    spare = [card for card in DECK if card not in text]
    cards = CARD.findall(line) if line in text.partition("Showdown")[2].split("\n") else []
    return cards and spare and (cards[0], spare[0])


def another_hand(line, hand, text):
    named = [
        p.high.name for p in hand.players if p.high and line.startswith(f"{p.name}:") and p.high.name in line
    ]
    return named and (named[0], "five aces" if named[0] != "five aces" else "two pair")


def another_winner(line, hand, text):
    losers = [player.name for player in hand.players if player.name not in hand.winners]
    match = re.fullmatch(r"(\w+) wins .*", line)
    return match and losers and (match[1], losers[0])


MISTAKES = [
    ("wrong-pot", more_money(r"Pot is (.*)")),
    ("wrong-amount", more_money(r"\w+ calls (.*)")),
    ("wrong-amount", more_money(r"\w+ (?:wins|burns|pays|posts) (.*)")),
    ("changed-card", another_card),
    ("wrong-hand", another_hand),
    ("wrong-winner", another_winner),
]
LIMIT_MISTAKES = [("wrong-amount", more_money(r"\w+ (?:bets|raises to|brings it in for) (.*)"))]


@pytest.mark.parametrize("game", wh.games()[:24], ids=lambda game: game.name)
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 30), marks=pytest.mark.slow)])
def test_one_planted_mistake_gives_one_finding_at_its_line(game, seeds):
    planted = 0
    for seed in seeds:
        rng = Random(seed)
        hand = next(wh.deal(game, min(4, game.max_players), seed=seed))
        text = wh.write_up([hand])
        for code, plant in MISTAKES + (LIMIT_MISTAKES if game.options["limit"] != "none" else []):
            lines = enumerate(text.split("\n"), 1)
            places = [(number, change) for number, line in lines if (change := plant(line, hand, text))]
            for number, change in rng.sample(places, min(1, len(places))):
                planted += 1
                changed = with_line(text, number, *change)
                assert faults(one_hand(changed)) == [(number, code)], changed
    assert planted >= 2 * len(seeds)


def test_a_player_who_leaves_out_of_turn_reads_back():
    table = wh.Table("holdem", ["Al", "Bo", "Cy", "Di"], seed=3)
    table.leave("Bo")
    while table.pending:
        table.apply(table.pending.actions[0])
    hand = one_hand(wh.write_up([table.result]))
    assert (faults(hand), nets(hand)) == ([], nets(table.result))


@pytest.mark.parametrize(("name", "seed"), [("irish", 30), ("old-man-baseball", 3)])
def test_a_second_joker_is_not_taken_for_the_first(name, seed):
    assert_round_trip(wh.get_game(name), seed)


@pytest.mark.parametrize("name", ["night-baseball", "three-thirty-three"])
def test_no_gap_in_the_betting_is_made_up_to_explain_a_wrong_pot(name):
    for seed in range(6):
        text = wh.write_up([next(wh.deal(name, 4, seed=seed))])
        pots = [number for number, line in enumerate(text.split("\n"), 1) if line.startswith("Pot is")]
        for number in {pots[0], *pots[-2:-1]}:
            assert faults(one_hand(with_line(text, number, "Pot is ", "Pot is 10"))) == [
                (number, "wrong-pot")
            ]


def test_simple_players_do_not_all_stay_in_at_a_big_guts_table():
    assert max(hand.pot for seed in range(10) for hand in wh.deal("two-card-guts", 26, seed=seed)) < 100_000
