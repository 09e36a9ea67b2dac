"""The quick ways to read rows, lay them out and sample them give what the general ways do."""

from random import Random

import pytest

import wildhand as wh
from wildhand._drivers.odds import runs, scene
from wildhand._formats.plain_rows import plain_rows
from wildhand._formats.rows import Room, read_seat_rows

DECK = [str(wh.Card(card)) for card in range(52)]


def outcome(function, *arguments, **given):
    try:
        return function(*arguments, **given)
    except wh.WildhandError as error:
        return type(error), str(error)


def test_plain_rows_are_read_as_any_others_are():
    rng, compared = Random(1), 0
    names = [
        "",
        "",
        "",
        "Al: ",
        "Max: ",
        "Tiffany: ",
        "As: ",
        "Kd: ",
        "Paid: ",
        "Unpaid: ",
        "Folds: ",
        "Low: ",
    ]
    terms = ["QQ+", "AKs", "AKo", "AK", "JJ", "55-88", "A5s-A2s", "T9s-65s", "ATs+", "AAs", "AK-72", "22"]
    for _ in range(3000):
        rows = [
            rng.choice(names) + rng.choice([",", "", " "]).join(rng.sample(words, rng.randint(1, 4)))
            for words in rng.choices([DECK, terms], k=2)
        ]
        room = rng.choice([None, Room(2, 2), Room(3, 7)])
        if quick := outcome(plain_rows, rows, bool(room)):
            assert quick == outcome(read_seat_rows, rows, (), room), rows
            compared += 1
    assert compared > 300


def test_rows_laid_out_by_their_counts_have_the_odds_of_a_walk(monkeypatch):
    rng, cases = Random(1), []
    for game in wh.games():
        for _ in range(8 if game.board else 0):
            cards = iter(
                [rng.choice([card] * 8 + ["x", f"{card[0]}?"]) for card in rng.sample(DECK[20:], 32)]
            )
            *rows, board, dead = (
                " ".join(next(cards) for _ in range(rng.randint(0, n))) for n in (2, 4, 5, 3)
            )
            given = {"game": game, "board": board, "dead": dead, "trials": 50, "seed": 1}
            cases.append(([f"Al: {rows[0]}", f"Bo: {rows[1]}"], given))
    quick = [outcome(wh.odds, rows, **given) for rows, given in cases]
    assert scene._dealt_unknown.cache_info().currsize > 20
    monkeypatch.setattr(scene, "_only_counts_matter", lambda *_: False)
    assert quick == [outcome(wh.odds, rows, **given) for rows, given in cases]


@pytest.mark.parametrize(
    ("game", "rows", "left"),
    [
        ("baseball", ["(As 3d) 9h 5c Kh", "(K? x) Kd 4c 8c 8d 7s"], "4d 4h 4s Ks Kc 2c 6d 7h Qc Jd"),
        ("baseball-with-rain", ["(As 3d) 9h 5c Kh", "(Ks 2h) Kd 8c 8d"], "4d 4h Qs Qd Kc 2c 6d 7h"),
        ("follow-the-queen", ["(As 3d) 9h Qc Kh", "(K? 3?) Kd 8c 8d"], "Qd Qh Ks Kc 3c 3h 8s 9d Ah"),
    ],
)
def test_sampled_deals_are_those_that_the_machine_counts(game, rows, left, monkeypatch):
    dead = [card for card in DECK if card not in f"{rows} {left}"]
    sampled = wh.odds(rows, game=game, dead=dead, trials=200_000, seed=1)
    monkeypatch.setattr(runs, "by_plan", lambda *_: None)
    exact = wh.odds(rows, game=game, dead=dead)
    assert exact.exact and sampled.called_off == pytest.approx(exact.called_off, abs=0.005)
    for ours, truth in zip(sampled.players, exact.players, strict=True):
        assert ours.equity == pytest.approx(truth.equity, abs=4 * ours.stderr)
        assert dict(ours.categories) == pytest.approx(dict(truth.categories), abs=0.005)
        assert dict(ours.low_categories) == pytest.approx(dict(truth.low_categories), abs=0.005)
