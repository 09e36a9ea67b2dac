"""Advice against plain enumeration, and in every game."""

import json
import pickle
import random
from itertools import combinations
from pathlib import Path

import pytest

import wildhand as wh
from random_games import random_game_text

ROOT = Path(__file__).resolve().parents[2]
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def unseen(*texts):
    return [card for card in DECK if not any(card in text for text in texts)]


def values(advice):
    return {choice.action: choice.value for choice in advice.choices}


def share(ours, theirs):
    ours, theirs = wh.evaluate(ours), wh.evaluate(theirs)
    return (ours > theirs) + (ours == theirs) / 2


def test_a_draw_against_a_made_hand():
    hand, straight = ["Ah", "Kh", "9h", "4h", "Ks"], "5c 6d 7s 8c 9d"
    dead = " ".join(unseen(*hand, straight)[::2])
    stock = unseen(*hand, straight, dead)
    advice = wh.advise(
        [f"Bo: {straight}", "Al: " + " ".join(hand)], player="Al", game="five-card-draw", dead=dead
    )
    assert (advice.kind, advice.unit, advice.exact, len(advice.choices)) == ("draw", "share", True, 27)
    for choice in advice.choices:
        kept = [card for card in hand if card not in choice.action.split()]
        wins = [share([*kept, *new], straight) for new in combinations(stock, 5 - len(kept))]
        assert choice.value == pytest.approx(sum(wins) / len(wins))
    assert [*values(advice).values()] == pytest.approx(sorted(values(advice).values(), reverse=True))


def test_a_declaration_against_known_ones():
    rows = [
        "Al: (As 3d) 9h 5c 2d Kh (4c)",
        "Bo: (Qs x) Kd Kc 8s 7h (Qd) high",
        "Cy: (Ah 2h) 2s 6h 7d 8c (5d) low",
    ]
    for word, value in values(wh.advise(rows, player="Al", game="baseball")).items():
        ends = [
            wh.showdown([f"{rows[0]} {word}", rows[1].replace("x", card), rows[2]], game="baseball", pot=100)
            for card in unseen(*rows)
        ]
        assert value == pytest.approx(sum(float(end.payouts.get("Al", 0)) for end in ends) / len(ends) / 100)


def test_a_call_gains_its_share_of_the_pot_less_its_price():
    rows, given = ["Al: As Ks", "Bo: Qd Qc"], {"game": "holdem", "board": "Qs 7s 2d 3c", "player": "Al"}
    advice = wh.advise(rows, **given, pot=100, to_pay=10)
    assert values(advice) == pytest.approx({"call": 110 * 7 / 44 - 10, "fold": 0})
    assert wh.advise(rows, **given, pot=100, to_pay=50).choices[0].action == "fold"


def test_a_call_at_a_table_counts_a_side_pot():
    table = wh.Table("holdem", ["Al", "Bo", "Cy"], stacks=[10, 100, 100], seed=1)
    table.apply("raise 100")
    advice = wh.advise(table.view("Al"), trials=4000, seed=1)
    paid = 10 - float(table.view("Al").stacks["Al"])
    truth = wh.odds([" ".join(table.view("Al").cards)], game="holdem", players=3, seed=1, trials=50_000)
    call = next(choice for choice in advice.choices if choice.action == "call")
    assert call.value == pytest.approx(30 * truth.players[0].equity - (10 - paid), abs=4 * call.stderr + 0.1)


def test_staying_in_guts_counts_the_burn():
    advice = wh.advise(["Al: Ks Qd", "Bo:"], player="Al", game="two-card-guts", pot=1)
    ends = [
        wh.showdown(["Al: Ks Qd", f"Bo: {a} {b}"], game="two-card-guts")
        for a, b in combinations(unseen("Ks Qd"), 2)
    ]
    gains = [1 / len(end.winners) if "Al" in end.winners else -1 for end in ends]
    assert values(advice) == pytest.approx({"in": sum(gains) / len(gains), "out": 0})


def test_a_later_choice_can_be_named():
    rows, given = ["Al: As Ad", "Bo:"], {"player": "Al", "game": "hurricane", "trials": 200}
    assert wh.advise(rows, **given).kind == "draw"
    assert wh.advise(rows, **given, kind="declare").choices[0].action == "high"
    with pytest.raises(wh.PositionError, match="no choice of the kind"):
        wh.advise(rows, **given, kind="give")


def test_a_fee_is_for_the_latest_up_card():
    advice = wh.advise(["Al: (As Ad) 5h", "Bo: (x x) 8c"], player="Al", game="woolworth", pot=20, trials=500)
    assert (advice.kind, advice.choices[0].action) == ("fee", "pay")


def test_choices_that_differ_only_in_suit_are_too_close_to_tell():
    advice = wh.advise(["Al: As Ah Ad"], players=2, player="Al", game="pineapple", trials=4000, seed=2)
    assert [choice.too_close for choice in advice.choices] == [False, True, True]
    advice = wh.advise(["Al: As Ah 2d"], players=2, player="Al", game="pineapple", trials=4000, seed=2)
    assert advice.choices[0].action == "discard 2d" and not any(choice.too_close for choice in advice.choices)


def test_advice_depends_only_on_the_view():
    table = wh.Table("stud-declare", 3, seed=4)
    while table.pending.kind != "declare":
        table.apply(table.pending.actions[0])
    name = table.pending.player
    advice = wh.advise(table.view(name), trials=300, seed=1)
    assert advice == wh.advise(table.resample(name, seed=9).view(name), trials=300, seed=1)
    assert pickle.loads(pickle.dumps(advice)) == advice and json.dumps(advice.to_dict())


GAMES = [
    *wh.games()[::4],
    wh.get_game("beat-the-deck"),
    *(wh.define_game(random_game_text(random.Random(seed))) for seed in range(8)),
]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_choice_is_legal_and_can_be_judged_afterwards(game):
    table, made = wh.Table(game, min(3, game.max_players), seed=2), {}
    for _ in range(200):
        if not (pending := table.pending):
            break
        if pending.kind == "bet":
            table.apply(pending.actions[0])
            continue
        advice = wh.advise(table.view(pending.player), trials=5, seed=1)
        assert {*values(advice)} == {*map(str, pending.actions)} and advice.assumed
        table.apply(advice.choices[0].action)
        if pending.kind not in ("face", "trump") and not table.view(None).result:
            made[pending.player] = True
    for name in made if table.result else ():
        advice = wh.advise_at(table.result, name, trials=5, seed=1)
        assert sorted(advice.taken.split()) in [sorted(action.split()) for action in values(advice)]


def test_going_both_ways_in_the_baseball_write_up(cli):
    out = cli(
        "advise", "--from", ROOT / "examples" / "baseball.txt", "--trials", "2000", "--seed", "1"
    ).stdout
    assert "You chose both, which was right." in out


def test_a_fee_in_a_played_hand_is_judged_as_at_the_table():
    tables = (wh.Table("woolworth", 2, seed=seed) for seed in range(99))
    table = next(table for table in tables if table.pending.kind == "fee")
    name = table.pending.player
    then = wh.advise(table.view(name), trials=2000, seed=1)
    table.apply("fold")
    later = wh.advise_at(table.result, name, trials=2000, seed=2)
    assert (later.kind, later.taken) == ("fee", "fold")
    assert values(later) == pytest.approx(values(then), abs=6 * max(each.stderr for each in then.choices))


def test_a_call_in_a_write_up_is_judged_as_at_the_table():
    table = wh.Table("holdem", ["Al", "Bo"], seed=3)
    while len(table.view("Al").board) < 5:
        table.apply(table.pending.actions[0])
    table.apply("bet 6")
    caller = table.pending.player
    then = wh.advise(table.view(caller))
    table.apply("fold")
    later = wh.advise_at(wh.replay(wh.write_up([table.result]))[0], caller)
    assert later.taken == "fold" and values(later) == pytest.approx(values(then))


@pytest.mark.parametrize(
    ("rows", "given", "cause"),
    [
        (["Al: As Ks", "Bo:"], {}, "for a call, give the pot"),
        (["Al: As Ks", "Bo:"], {"to_pay": 5}, "depends on the pot"),
        (["Al: As Ks folds", "Bo:", "Cy:"], {}, "have folded"),
        (["Ann: As Ks", "Bo:"], {}, "no player 'Al'"),
    ],
)
def test_a_question_that_cannot_be_answered_says_why(rows, given, cause):
    with pytest.raises(wh.PositionError, match=cause):
        wh.advise(rows, player="Al", game="holdem", **given)


def test_only_the_player_to_act_can_be_advised():
    table = wh.Table("holdem", ["Al", "Bo"], seed=3)
    with pytest.raises(wh.PositionError, match="waiting for"):
        wh.advise(table.view(({"Al", "Bo"} - {table.pending.player}).pop()))
