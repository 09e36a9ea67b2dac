"""Sampled deals a second, through the public call, against the fastest calculators that have no wilds."""

import ctypes

import pytest

import wildhand as wh

THIRD_STREET = ["As Kd 5h", "Qc Qd 7s", "2c 3c 6c", "9h 9s 8d", "Jh Th 6d", "Ad 2d 7h"]
HOLE_CARDS = ["As Kd", "Qc Qd", "2c 3c", "9h 9s", "Jh Th", "Ad 2d"]
OMAHA_HANDS = ["As Kd Qh Js", "Qc Qd 7s 6s", "2c 3c 4d 5d", "9h 9s 8d 8c", "Jh Th Kc Ks", "Ad 2d Ah 3h"]
RANGES = {
    "narrow": ["QQ+,AKs,AKo", "TT+,AQs+,KQs"],
    "wide": ["22+,A2s+,K9s+,QTs+,JTs,ATo+,KJo+", "55+,A8s+,KTs+,QJs,T9s,98s,AJo+,KQo"],
}
TRIALS, PEER_TRIALS = 1_000_000, 200_000


def ours(game, rows, trials=TRIALS, threads=1):
    return lambda: wh.odds(rows, game=game, trials=trials, seed=1, threads=threads)


def run_together(rows):
    return [row.replace(" ", "") for row in rows]


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize(
    ("game", "variant", "target"),
    [("seven-card-stud", "stud", 14), ("follow-the-queen", "stud", 8), ("baseball", "stud_hi_lo", 8)],
)
def test_stud_from_third_street(race, game, variant, target, players):
    peer, rows = pytest.importorskip("poker_equity"), THIRD_STREET[:players]
    race(
        f"Odds, {wh.get_game(game).title}, {players} players",
        ours(game, rows),
        f"poker-equity {variant}",
        lambda: peer.chunk_from_text(variant, run_together(rows), samples=PEER_TRIALS, threads=1),
        target=target,
        items=TRIALS,
        peer_items=PEER_TRIALS,
        rounds=7,
    )


@pytest.mark.parametrize("players", [2, 6])
def test_holdem_from_the_deal(race, players):
    """pokerfast samples for a time and its public call does not say how many deals, so its C call is used."""
    library, rows = pytest.importorskip("pokerfast.equity")._load(), HOLE_CARDS[:players]
    ranges = (ctypes.c_char_p * players)(*(row.encode() for row in run_together(rows)))
    equities, deals = (ctypes.c_double * players)(), ctypes.c_uint64()
    counts = []

    def theirs():
        assert (
            library.pf_equity(ranges, players, b"", b"", 0, 0.0, 1, 0.2, equities, ctypes.byref(deals)) == 0
        )
        counts.append(deals.value)

    for _ in range(5):
        theirs()
    work = f"Odds, hold'em, {players} players"
    race(
        work,
        ours("holdem", rows),
        "pokerfast",
        theirs,
        target=2,
        items=TRIALS,
        peer_items=max(counts),
        rounds=5,
    )


@pytest.mark.parametrize("players", [2, 3])
def test_exact_holdem_before_the_flop(race, players):
    peer, rows = pytest.importorskip("pokerfast.equity"), HOLE_CARDS[:players]
    work = f"Exact odds, hold'em before the flop, {players} hands"
    race(
        work,
        ours("holdem", rows, None),
        "pokerfast",
        lambda: peer.equity(run_together(rows)),
        target=1,
        rounds=50,
    )


@pytest.mark.parametrize("width", RANGES)
def test_exact_ranges_on_a_flop(race, width):
    peer, ranges, board = pytest.importorskip("pokerfast.equity"), RANGES[width], "Qs7s2d"
    race(
        f"Exact odds, {width} ranges on a flop",
        lambda: wh.odds(ranges, game="holdem", board=board, threads=1),
        "pokerfast",
        lambda: peer.equity(ranges, board),
        target=1,
        rounds=30,
    )


@pytest.mark.parametrize("players", [2, 6])
def test_omaha_from_the_deal(race, players):
    peer, rows, trials = pytest.importorskip("poker_equity"), OMAHA_HANDS[:players], PEER_TRIALS
    race(
        f"Odds, Omaha, {players} players",
        ours("omaha", rows, trials),
        "poker-equity omaha",
        lambda: peer.chunk_from_text("omaha", run_together(rows), samples=trials, threads=1),
        target=5,
        items=trials,
        rounds=7,
    )


def test_one_card_to_come(race, release):
    rows, given, calls = HOLE_CARDS[:2], {"game": "holdem", "board": "Qs 7s 2d 3c", "threads": 1}, 50
    race(
        "Odds, one call with a card to come",
        lambda: [wh.odds(rows, **given) for _ in range(calls)],
        "0.1.0",
        release(f"for _ in range({calls}): wh.odds({rows}, **{given})"),
        target=5,
        items=calls,
    )


def test_two_threads(race):
    rows, trials = THIRD_STREET, 2 * TRIALS
    race(
        "Odds, Baseball, 6 players, two threads",
        ours("baseball", rows, trials, threads=2),
        "one thread",
        ours("baseball", rows, trials),
        target=1.7,
        items=trials,
        rounds=7,
    )


@pytest.mark.parametrize("game", ["five-card-draw", "five-twenty-five", "lou", "old-man-baseball"])
def test_games_with_choices_against_the_release(race, release, game):
    rows, trials, peer_trials = ["Al:", "Bo:", "Cy:", "Di:"], 20_000, 200
    theirs = release(f"wh.odds({rows}, game={game!r}, trials={peer_trials}, seed=1, threads=1)")
    work = f"Odds, {wh.get_game(game).title}, 4 unknown hands"
    race(
        work,
        ours(game, rows, trials),
        "0.1.0",
        theirs,
        target=100,
        items=trials,
        peer_items=peer_trials,
        rounds=5,
    )


@pytest.mark.parametrize("game", ["seven-card-stud", "follow-the-queen", "baseball"])
def test_stud_against_the_release(race, release, game):
    rows = THIRD_STREET[:4]
    theirs = release(f"wh.odds({rows}, game={game!r}, trials={TRIALS}, seed=1, threads=1)")
    work = f"Odds, {wh.get_game(game).title}, 4 players"
    race(work, ours(game, rows), "0.1.0", theirs, target=1, items=TRIALS, rounds=15)
