"""Ranges: how they are read, and their odds against peers and against one deal at a time."""

from itertools import combinations, product

import pytest

import wildhand as wh
from wildhand._drivers.odds import runs
from wildhand._drivers.odds.pieces import Run
from wildhand._drivers.odds.terms import read_scene
from wildhand._drivers.odds.trace import trace_of
from wildhand._formats.ranges import read_range

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def equities(rows, **given):
    return [player.equity for player in wh.odds(rows, **given).players]


def assert_near(result, truth):
    for player, equity in zip(result.players, truth, strict=True):
        assert player.equity == pytest.approx(equity, abs=4 * player.stderr + 1e-9)


@pytest.mark.parametrize(
    ("text", "size", "count"),
    [
        *[("QQ+", 2, 18), ("55-88", 2, 24), ("88-55", 2, 24), ("AKs", 2, 4), ("KAo", 2, 12), ("AK", 2, 16)],
        *[("A5s-A2s", 2, 16), ("A2s-A5s", 2, 16), ("T9s-65s", 2, 20), ("ATs+", 2, 16), ("K9o+", 2, 48)],
        *[("Ax", 2, 198), ("Axs", 2, 48), ("any", 2, 1326), ("A♥K♥, 1010", 2, 7), ("AK,AKo:0,AKs", 2, 4)],
        *[("AA", 4, 6961), ("AAxx", 4, 6961), ("AAKKds", 4, 6), ("AKQJr", 4, 24), ("AsAhxx", 4, 1225)],
        ("AKQJss", 4, 144 + 48 + 4),
    ],
)
def test_how_many_hands_a_range_has(text, size, count):
    assert len(read_range(text).hands(size, range(52))) == count


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("QQ+,ZZ", "cannot read 'ZZ'"),
        ("AKs-QTs", "ends of a span"),
        ("AKs:2", "weight is from 0 to 1"),
        ("AKs:", "weight is from 0 to 1"),
        ("AAs", "no deck has"),
        ("QQ+ AKs", "commas"),
        ("AKs:0", "empty"),
        ("AA:1", "given elsewhere"),
        ("AKQs", "too many cards"),
        ("QQ+ folds", "folds"),
    ],
)
def test_a_bad_range_is_refused_with_the_cause(row, cause):
    with pytest.raises(wh.WildhandError, match=cause):
        wh.odds([f"Al: {row}", "Bo: Ah Ad", "Cy: As 2c"], game="holdem")


@pytest.mark.parametrize("trials", [None, 10])
def test_ranges_that_need_the_same_cards_are_refused(trials):
    with pytest.raises(wh.PositionError, match="same cards"):
        wh.odds(["AA:1", "AA:1", "AA:1"], game="holdem", trials=trials)


def test_text_is_a_range_only_where_there_is_no_room_for_it_as_cards():
    board = "2c 7d 9h 3s 4d"
    assert wh.odds(["JJ,TT", "As Ks"], game="holdem", board=board).trials == 12
    assert wh.odds(["JJ,TT", "As Ks Qs Qh"], game="omaha", board=board) == wh.odds(
        ["J? J? T? T?", "As Ks Qs Qh"], game="omaha", board=board
    )


@pytest.mark.parametrize(
    ("game", "row", "plain"),
    [
        ("five-card-stud", "Al: As,Kd,5h", "Al: As Kd 5h"),
        ("seven-card-stud", "Al: 77,KK", "Al: 7 7 K K"),
        ("old-man-baseball", "Al: Kd,5h", "Al: Kd 5h"),
        ("five-twenty-five", "Al: 34,A2", "Al: 3 4 A 2"),
        ("holdem", "TJ:9h 9d", "TJ: 9h 9d"),
        ("holdem", "Al: AsKd,paid:5", "Al: As Kd"),
    ],
)
def test_cards_with_commas_stay_cards(game, row, plain):
    given = {"game": game, "players": 2, "trials": 50, "seed": 1}
    assert wh.odds([row], **given) == wh.odds([plain], **given)


@pytest.mark.parametrize("row", ["AKs", "Al AKs", "Al:AKs", "Al: (AKs)", "AKs:0.5", "Al: aks, paid 5"])
def test_a_range_is_found_however_the_row_starts(row):
    given = {"game": "holdem", "board": "2c 7s 9s"}
    assert equities([row, "Qd Qc"], **given) == equities(["Al: AKs", "Qd Qc"], **given)


@pytest.mark.parametrize(
    ("ranges", "board", "dead"),
    [
        (["AsKs", "QdQc"], "", ""),
        (["AhAd", "AsAc", "7h6h"], "", "2h"),
        (["QQ+,AKs", "JJ,TT,AQo"], "", ""),
        (["22+,A2s+,KTs+,ATo+", "55+,A9s+,QJs,AJo+"], "Qs7s2s", "Ad"),
        (["QQ+,AK", "JJ+,AQs", "AhKh,99"], "Kd9h2h", ""),
        (["random", "88+"], "2h3h4h5h", ""),
    ],
)
def test_exact_ranges_agree_with_pokerfast(ranges, board, dead):
    peer = pytest.importorskip("pokerfast.equity")
    result = wh.odds([f"P{n}: {r}" for n, r in enumerate(ranges)], game="holdem", board=board, dead=dead)
    assert result.exact
    assert [player.equity for player in result.players] == pytest.approx(peer.equity(ranges, board, dead))


def test_overlapping_ranges_are_sampled_without_bias():
    rows, given = ["A: KK+,AKs:0.3", "B: AA,AK:0.5,22", "C: QQ+"], {"game": "holdem", "board": "Kd 9h 2h"}
    assert_near(wh.odds(rows, **given, trials=60_000, seed=1), equities(rows, **given))


@pytest.mark.parametrize(
    ("rows", "board", "dead"),
    [
        (["As Ks", "Qs Js", "2d 2c"], "Ts 7s", None),
        (["As Ks", "Ad Kd"], "x Qs x Jd 2d", "Td Ts"),
        (["2c 2d", "3c 3d"], "5h 6h 7h 8h 9h", None),
        (["A: 77+,A9s+,AKo:0.25", "B: T9s-65s:0.5,KK+,AQs"], "9s 8s 2d Kc", "As"),
        (["A: JJ+", "B: 76s,AQs:0.5,KK"], "9s 8s 2d", None),
        (["A: KK+", "B: A? K?", "C: Qh 7c folds"], "9s 8s 2d 2s", None),
        (["A: QQ+", "B: AK,QQ:0.1", "C: 7s 6s"], "9s 8s 2d", None),
        (["A: any", "B: 22+"], "9s 8s 2d 2s Ks", None),
        (["A: JJ+,AhKh", "B: 76s,AQs:0.5,KK"], "9s 8s 2s", None),
        (["A: JJ+", "B: 76s,AQs:0.5,KK"], "9s 9h 2d", "2c"),
    ],
)
def test_the_short_cut_for_holdem_counts_as_the_machine_does(rows, board, dead, monkeypatch):
    scene, _ = read_scene(rows, None, "holdem", None, board, dead)
    assert runs.by_holdem(scene, trace_of(scene), Run(None, 0, 1, None))
    quick = wh.odds(rows, game="holdem", board=board, dead=dead)
    monkeypatch.setattr(runs, "by_holdem", lambda *_: None)
    monkeypatch.setattr(runs, "by_plan", lambda *_: None)
    slow = wh.odds(rows, game="holdem", board=board, dead=dead)
    assert slow.exact and quick.players == slow.players


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *[("holdem", {"wild": "2"}), ("holdem", {"jokers": 1}), ("short-deck", {}), ("manila", {})],
        *[("omaha", {}), ("two-card-guts", {})],
    ],
)
def test_the_short_cut_takes_no_other_game(game, options):
    scene, _ = read_scene(["A: QQ+", "B: AKs"], None, wh.get_game(game, **options), None, None, None)
    assert runs.by_holdem(scene, trace_of(scene), Run(None, 0, 1, None)) is None


def test_a_range_may_be_for_one_card_of_two():
    given = {"game": "holdem", "board": "2c 7d 9h 4s"}
    assert equities(["A: (2+) As", "B: QQ+,AK,JTs"], **given) == equities(
        ["A: Asx:1", "B: QQ+,AK,JTs"], **given
    )


def test_a_stud_range_beside_a_card_with_no_suit_weighs_each_deal_alike():
    """Each pair of kings leaves fewer suits for the other's king than a pair of aces does."""
    rows = ["(KK+) 2c 7d 9h 4s (3d)", "(Ks Jh) K Qd 5c 8h (2d)"]
    assert equities(rows, game="stud")[0] == pytest.approx(18 / 21)  # Only the aces beat kings with a queen.


def test_an_omaha_range_is_the_mean_of_its_hands():
    board, hands = "2c 7d 9h Js", combinations(DECK[48:], 2)
    every = [f"{a} {b} {c} {d}" for (a, b), (c, d) in product(hands, combinations(DECK[44:48], 2))]
    suited = [hand for hand in every if len({card[1] for card in hand.split()}) == 2]
    truth = sum(equities([hand, "Th 8h 3c 3d"], game="omaha-hi-lo", board=board)[0] for hand in suited) / 6
    assert equities(["AAKKds", "Th 8h 3c 3d"], game="omaha-hi-lo", board=board)[0] == pytest.approx(truth)


@pytest.mark.parametrize(
    ("game", "variant", "hands", "board"),
    [
        ("omaha", "omaha", ["AsAhKsQh", "JdTd9c8c"], "Qd7c2s"),
        ("omaha-hi-lo", "omaha_hi_lo", ["AsAh2s3h", "JdTd9c8c", "Ac4d5cKd"], "Qd7c2c"),
        ("short-deck", "short_deck", ["AsKs", "9d9c", "JhTh"], ""),
        ("razz", "razz", ["As2d5h9cKd7h", "3s4d6h6cQd8s"], ""),
    ],
)
def test_other_games_agree_with_poker_equity(game, variant, hands, board):
    peer = pytest.importorskip("poker_equity")
    truth = peer.exact_from_text(variant, hands, board)
    assert equities(hands, game=game, board=board) == pytest.approx(
        [each["equity"] for each in truth["players"]]
    )


@pytest.mark.parametrize("game", ["omaha", "omaha-hi-lo", "big-o", "courchevel"])
def test_known_omaha_hands_count_as_on_the_machine(game, monkeypatch):
    """The plan looks these up by the ranks of three board cards, and by suits only for flushes."""
    size = 4 if "omaha" in game else 5
    rows = [" ".join(hand.split()[:size]) for hand in ("As Ks 3s 2d Ad", "9h 8h Qc Qd 4c", "5c 5d 5h Jh 6s")]
    quick = wh.odds(rows, game=game, board="7h 4s")
    monkeypatch.setattr(runs, "by_plan", lambda *_: None)
    assert quick.exact and quick.players == wh.odds(rows, game=game, board="7h 4s").players


def test_unknown_hands_fill_the_table():
    result = wh.odds(["Player 2: As Ah"], game="holdem", players=3, trials=2000, seed=1)
    assert result == wh.odds(
        ["Player 2: As Ah", "Player 3:", "Player 4:"], game="holdem", trials=2000, seed=1
    )
    with pytest.raises(wh.PositionError, match="from the 2 given"):
        wh.odds(["As Ah", "Kd Kc"], players=1)


def test_runs_add_up_only_with_the_same_ranges():
    def run(hands, seed):
        return wh.odds([f"Al: {hands}", "Bo: As Ks"], game="holdem", trials=100, seed=seed)

    assert (run("QQ+", 1) + run("KK-QQ,AA", 2)).trials == 200
    with pytest.raises(wh.PositionError):
        run("QQ+", 1) + run("JJ+", 2)
