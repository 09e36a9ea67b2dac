"""The bot: legal in any game, from the view alone, not transparent, and better than a calling station."""

import pickle
from collections import Counter
from random import Random
from statistics import mean

import pytest

import wildhand as wh
from duplicate import caller, margin
from random_games import random_game_text
from randomplay import random_stacks
from tableplay import check_down, play, table
from wildhand._drivers.tells import prospects_given_the_play
from wildhand._table.view import memory_of, position_of

OF_EACH_FAMILY = {game.family: game.name for game in wh.games()}


@pytest.mark.parametrize("source", [*OF_EACH_FAMILY.values(), "lou", "anaconda", "roll-your-own", *range(15)])
def test_it_plays_any_game_to_the_end(source):
    rng, bot = Random(source), wh.Bot(seed=1)
    game = wh.get_game(source) if isinstance(source, str) else wh.define_game(random_game_text(rng))
    at = wh.Table(game, 2, seed=1, stacks=random_stacks(game, 2, rng))
    while at.pending:
        at.apply(bot.choose(at.view(at.pending.player)), player=at.pending.player)
    assert sum(player.won for player in at.result.players) + at.result.carried == at.result.pot


def test_it_chooses_from_the_view_alone():
    at = check_down(wh.Table("five-card-draw", 3, seed=2), "draw")
    views = [at.view("Al"), pickle.loads(pickle.dumps(at.view("Al"))), at.resample("Al").view("Al")]
    assert len({wh.Bot(seed=5).choose(view) for view in views}) == 1
    with pytest.raises(wh.IllegalActionError, match="who is Al"):
        wh.Bot().choose(at.view("Bo"))
    with pytest.raises(wh.PositionError, match="not Table"):
        wh.Bot().choose(at)


def on_the_river(hand, script=""):
    at = check_down(table("holdem", hand, "Qd Qc", then="As Ks Qs 7d 8c"), "River")
    at, bot = play(at, script) if script else at, wh.Bot(seed=1)
    return Counter(bot.choose(at.view("Al")).kind for _ in range(100))


def test_it_bets_good_hands_and_sometimes_bluffs_or_traps():
    best, worst = on_the_river("Js Ts"), on_the_river("2h 3d")
    assert 70 < best["bet"] < 100
    assert 0 < worst["bet"] < 30
    assert best["fold"] == worst["fold"] == 0


def test_it_folds_a_hand_that_is_not_worth_the_price():
    assert on_the_river("2h 3d", "check, bet")["fold"] > 90
    assert on_the_river("Js Ts", "check, bet")["fold"] == 0


def test_it_reads_more_into_a_larger_bet():
    def hope(script):
        at = check_down(table("holdem", "8h 3d", "Qd Qc", then="As Ks Qs 7d 8c"), "River")
        view = play(at, script).view(at.pending.player)
        return prospects_given_the_play([position_of(view, Random(1))], memory_of(view).entries, 0, 1)[0][1]

    assert hope("check, bet 2") > 1.2 * hope("check, bet 8") > 0


def test_it_keeps_a_sure_half_however_the_others_bet():
    at = table("five-card-draw", "As 2h 3d 4c 6s", "Qd Qc Qh Qs 9d", split="cards-speak")
    view = play(check_down(at, "draw"), "discard, discard, bet, raise, raise, raise").view("Al")
    assert Counter(wh.Bot(seed).choose(view).kind for seed in range(20))["fold"] == 0


def test_it_beats_players_who_always_call():
    won, error = margin("five-card-stud", caller, 40)
    assert won > 2 * error


def test_it_takes_a_hand_that_was_picked_from_many_cards_for_a_good_one():
    """Against random hidden cards, the average hand would hope for well over half of the pot."""

    def hope(seed):
        at = wh.Table("anaconda", 3, seed=seed)
        while at.pending.kind != "bet":
            at.apply(caller(at, Random(seed)))
        view, seat = at.view(at.pending.player), at.players.index(at.pending.player)
        found = prospects_given_the_play([position_of(view, Random(1))], memory_of(view).entries, seat, 1)
        return sum(part * chance for part, chance in found)

    assert 0.25 < mean(map(hope, range(30))) < 0.48
