"""Games in which players still choose, and positions taken from played hands."""

from collections import Counter
from random import Random

import pytest

import wildhand as wh
from playouts import checked_down, equities, parts_won
from randomplay import random_game

WRITE_UP = """Game: follow-the-queen
Third Street
Al: (x x) Qh
Bo: (x x) 7c
Cy: (x x) 2d
Bo bets 1
Cy calls
Al calls
Fourth Street
Al: (x x) Qh 9s
Bo: (x x) 7c 4d
Cy: (x x) 2d Kc
Bo bets 1
Cy folds
Al calls
Fifth Street
Al: (x x) Qh 9s 3c
Bo: (x x) 7c 4d Jh
Sixth Street
Al: (x x) Qh 9s 3c 5s
Bo: (x x) 7c 4d Jh 2s
Showdown
Al: (As 7d) Qh 9s 3c 5s (Td)
Bo: (Kd Ks) 7c 4d Jh 2s (8c)
"""


@pytest.mark.parametrize("name", [game.name for game in wh.games()])
def test_the_odds_on_the_last_street_are_the_result(name):
    rng = Random(name)
    for _ in range(4):
        game = random_game(name, rng)
        hand = checked_down(game, rng.choice([2, 3, game.max_players]), rng)
        result = wh.odds_at(hand, hand.streets[-1].number)
        assert result.exact
        assert result.called_off == (hand.outcome == "called-off" or not (hand.winners or hand.legs))
        assert equities(result) == pytest.approx(parts_won(hand), abs=0.005), hand.options


@pytest.mark.parametrize("name", [game.name for game in wh.games()])
def test_every_street_of_a_dealt_hand_has_odds_for_every_eye(name):
    rng = Random(name)
    game = random_game(name, rng)
    for hand in list(wh.deal(game, rng.choice([3, game.max_players]), hands=2, seed=1))[:3]:
        for street in hand.streets:
            result = wh.odds_at(
                hand, street.number, seen_by=rng.choice([None, "Al"]) and hand.players[0].name, trials=2
            )
            assert result.called_off == 1 or sum(equities(result)) == pytest.approx(1)


@pytest.mark.parametrize(
    ("name", "options", "count"),
    [
        ("lou", {}, 500),
        ("five-twenty-five", {}, 200),
        ("old-man-baseball", {"own_wild": "2,3,5,9,J"}, 150),
        ("night-baseball", {"turn": "until-best"}, 100),
    ],
)
def test_playing_out_agrees_with_whole_deals_on_the_table(name, options, count):
    game, rng, won = wh.get_game(name, **options), Random(1), Counter()
    for _ in range(count):
        won.update(dict(enumerate(parts_won(checked_down(game, 3, rng)))))
    for seat, player in enumerate(wh.odds(["A:", "B:", "C:"], game=game, trials=count, seed=1).players):
        assert abs(player.equity - won[seat] / count) < 5 * player.stderr


def test_tricks_with_all_cards_known_go_as_the_simple_players_play_them():
    rng = Random(2)
    for _ in range(20):
        hand = checked_down(wh.get_game("lou"), 4, rng)
        for street in hand.streets[1:]:
            result = wh.odds_at(hand, street.number)
            assert result.exact
            assert equities(result) == pytest.approx(parts_won(hand), abs=0.005)


def test_the_board_names_trump():
    rows = ["Al: As Ks Qs", "Bo: Ah Ad Ac"]
    result = wh.odds(rows, game="lou", board="9s")
    assert (equities(result), result.players[0].wins) == ([1, 0], {"trick": 1})
    assert "dealer names" not in result.policy
    assert "dealer names" in wh.odds(rows, game="lou", trials=1).policy


def test_known_hands_draw_by_the_policy_and_are_enumerated():
    by_policy = wh.odds(["Al: Ks Kd Kh 7c 2s", "Bo: 9h 8h 5h 3h Jd"], game="five-card-draw")
    kept = wh.odds(["Al: Ks Kd Kh", "Bo: 9h 8h 5h 3h"], game="five-card-draw", dead="7c 2s Jd")
    assert (by_policy.exact, by_policy.trials, by_policy.players) == (True, 861 * 40, kept.players)
    assert "four-flushes" in by_policy.policy
    assert kept.policy is None


def test_an_unknown_card_decides_the_draw_on_the_table():
    rows = ["Al: Ks Kd Kh 7c x", "Bo: 9h 8h 5h 3h 2h"]
    dead = [
        r + s for r in "23456789TJQKA" for s in "cdhs" if r + s not in " ".join([*rows, "Kc 7d 4c 4d Qs"])
    ]
    result = wh.odds(rows, game="five-card-draw", dead=dead)
    # Two of the five last cards fill at once. After any other Al draws two, and needs the Kc or both fours.
    assert result.exact
    assert result.players[0].equity == pytest.approx((2 + 3 / 6 + 3 / 6 + 4 / 6) / 5)


def test_hits_follow_the_policy():
    result = wh.odds(["Al: (Ks) 4d", "Bo: (Ts) Th 3c"], game="five-twenty-five")
    assert (result.exact, result.trials, equities(result)) == (True, 1, [0.5, 0.5])
    assert "hit" in result.policy
    assert wh.odds(["Al: (Ks) 4d", "Bo: (Ts) Th"], game="five-twenty-five", seed=1).trials > 1


def test_a_tie_stays_with_the_player_who_turned_to_it_first():
    rows = ["Al: As 3c 3d 3h 3s", "Bo:"]
    assert equities(wh.odds(rows, game="old-man-baseball", trials=30)) == [1, 0]
    assert equities(wh.odds(rows[::-1], game="old-man-baseball", trials=30)) == [0, 1]


def test_a_policy_is_named_only_while_a_choice_remains():
    assert "down cards first" in wh.odds(["Al: (As) 2c", "Bo: (Ks Kd)"], game="chicago", trials=1).policy
    assert wh.odds(["Al: (As 2s 3s) 2c", "Bo: 4c 5c 6c 7c"], game="chicago", trials=1).policy is None
    assert wh.odds(["Al:", "Bo:"], game="night-baseball", trials=1).policy is None


def same(result, *rows):
    return result.players == wh.odds(rows, game="follow-the-queen", trials=2000, seed=1).players


def test_a_write_up_gives_the_position_before_a_streets_betting():
    (hand,) = wh.replay(WRITE_UP)

    def at(street, **how):
        return wh.odds_at(hand, street, trials=2000, seed=1, **how)

    assert same(at(4), "Al: (As 7d) Qh 9s", "Bo: (Kd Ks) 7c 4d", "Cy: (x x) 2d Kc")
    assert same(at(5), "Al: (As 7d) Qh 9s 3c", "Bo: (Kd Ks) 7c 4d Jh", "Cy: (x x) 2d Kc folds")
    assert same(at(5, seen_by="bo"), "Al: (x x) Qh 9s 3c", "Bo: (Kd Ks) 7c 4d Jh", "Cy: (x x) 2d Kc folds")
    assert at(3).wild == ("7",)


def test_nobody_knows_an_unseen_pile():
    hand = checked_down(wh.get_game("night-baseball"), 2, Random(1))
    unknown = wh.odds(["P0:", "P1:"], game="night-baseball", trials=500, seed=1)
    assert wh.odds_at(hand, hand.streets[0].number, trials=500, seed=1).players == unknown.players


def test_discards_are_dead_for_those_who_saw_them():
    hand = checked_down(wh.get_game("five-card-draw"), 2, Random(3))
    thrown = next(event.cards for event in hand.streets[-1].events if event.kind == "discard")
    result = wh.odds_at(hand, hand.streets[-1].number, seen_by="P0")
    assert (len(thrown), result.policy, result.trials) == (3, None, 1_086_008)  # Five of 44.


@pytest.mark.parametrize(
    ("street", "seen_by", "cause"),
    [
        (9, None, r"3 \(Third Street\)"),
        ("5", None, "no such street"),
        (5, "Di", "no player 'Di'"),
        (5, 1, "name"),
    ],
)
def test_a_street_or_player_that_the_hand_lacks_is_refused(street, seen_by, cause):
    with pytest.raises(wh.PositionError, match=cause):
        wh.odds_at(wh.replay(WRITE_UP)[0], street, seen_by=seen_by)


def test_only_a_possible_hand_has_odds():
    with pytest.raises(wh.PositionError, match="not list"):
        wh.odds_at(wh.replay(WRITE_UP), 5)


@pytest.mark.parametrize(
    "name", ["lou", "five-card-draw", "baseball", "old-man-baseball", "five-twenty-five"]
)
def test_a_write_up_that_stops_anywhere_has_odds(name):
    lines = wh.write_up([checked_down(wh.get_game(name), 3, Random(5))]).splitlines()
    for end in range(len(lines) // 2, len(lines), 1 + len(lines) // 40):
        (hand,) = wh.replay("\n".join(lines[:end]))
        assert sum(equities(wh.odds_at(hand, hand.streets[-1].number, trials=2))) == pytest.approx(1)


def test_a_draw_for_one_share_does_not_break_a_hand_made_for_another():
    al, _ = wh.odds(
        ["Al: As Ad Ah Ac Kd", "Bo:"], game="drawmaha", board="Kh Ks 4d", trials=500, seed=1
    ).players
    assert al.categories["two_pair"] == 0
