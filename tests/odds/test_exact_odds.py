"""Exact odds against a brute-force enumeration through `showdown`."""

from collections import Counter, defaultdict
from fractions import Fraction

import pytest

import wildhand as wh

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def endings(text, deck, extra, chance=Fraction(1)):
    """Every way to fill in `text`. `_` is a card, `^` an up card that may earn another, and `7?` a seven."""
    marks = [text.index("?")] if "?" in text else [text.index(m) for m in "_^" if m in text]
    if not marks:
        yield text, chance
        return
    at = min(marks)
    start = at - (text[at] == "?")
    fits = [card for card in deck if card.startswith(text[start:at])]
    for card in fits:
        more = extra if text[at] == "^" and card[0] == "4" else ""
        rest = [other for other in deck if other != card]
        yield from endings(text[:start] + card + more + text[at + 1 :], rest, extra, chance / len(fits))


def brute_force(text, deck, game):
    called_off, weights = 0, defaultdict(Counter)
    extra = " (_)" if game.options.get("extra_card") == "down" else " ^"
    for ending, chance in endings(text, deck, extra):
        rows, _, board = ending.partition("|")
        result = wh.showdown(rows.split(";"), game=game, board=board, pot=1200)
        if result.outcome == "called-off":
            called_off += chance
            continue
        for player in result.players:
            own = weights[player.name]
            own["equity"] += chance * Fraction(player.won) / 1200
            own["scoop"] += chance * (player.won == 1200)
            splits = {a.share: len(a.payouts) for a in result.awards if player.name in a.payouts}
            own["tie"] += chance * any(count > 1 for count in splits.values())
            own.update({share: chance for share, count in splits.items() if count == 1})
            own.update({hand.category: chance for hand in (player.high, player.low) if hand})
    given = {
        name: Counter({k: float(w / (1 - called_off)) for k, w in own.items()})
        for name, own in weights.items()
    }
    return float(called_off), given


def case(game, text, deck, **options):
    return pytest.param(
        wh.get_game(game, **options), text, deck.split(), id=f"{game} {options or ''}".strip()
    )


STUD = "A: (As 2d) 5h 6h 7h _ (_); B: (Ks Kd) 8c 4c 3c _ (_)"
FOLLOW = "A: (7s 7d) 5h Qh 9h _ (8d); C: (2c 3d) 2h 5c Td folds; B: (Ks 5d) 8c 4c 3c _ (_)"
BALL = "A: (As 2d) 5h 6h 9h ^ (Kc); B: (Ks 3d) 8c 7c 2c ^ (_)"
CROSS = "A: As Ad 7h 8h; B: Kc 9c 9d 2s | _ 9h _ 6h _"
CASES = [
    case("seven-card-stud", STUD, "8h 9h Kc 2c Ad 4d"),
    case("seven-card-stud", STUD, "8h Jh Kc 2c 2s 4d", wild="2,Jh"),
    case("seven-card-stud", STUD, "8h Joker Kc 2c Ad 4d", jokers=1),
    case("seven-card-stud", "A: (A? K?) 5h 6h 7h 2c (_); B: (Ks Kd) 8c 4c 3c Jd (A?)", "Ah Ac Ad Kh Kc 9h"),
    case("stud-hi-lo", STUD, "8h 9h Kc 2c Ad 4d"),
    case("razz", STUD.replace("Ks Kd", "Ks 2s"), "8h 7d Kc 2c Ad 4d"),
    case("five-card-stud", "A: (_) 5h 6h 7h _; B: (Ks) 8c 8d _ _", "8h 9h Kc 4h Ad 7d"),
    case("follow-the-queen", FOLLOW, "Qs Qd 7c Kd 8h 2s"),
    case("follow-the-queen", FOLLOW, "Qs Qd 7c Kd 8h 2s", last_queen="none", queens_wild=True),
    case("follow-the-queen", STUD, "Qs Qd 7c Kc 8h 2s", no_queen="redeal"),
    case("follow-the-queen", "A: (7s 7d) Qh 5h _ 9h (8d); B: (Ks 5d) _ 4c 3c 2d (_)", "Qs 7c Kd 8h 2s 9d"),
    case("follow-the-queen", BALL, "Qs Qd 4c 4d 8h 2s", extra_card_on="4"),
    case("baseball", BALL, "4c 4h 3s Kd Qs 7h"),
    case("baseball", BALL, "4c 4h 3s Kd Qs 7h", extra_card="down"),
    case("baseball", BALL, "4c 4h 3s Kd Qs 7h", split="high-only"),
    case("baseball-with-rain", BALL, "4c 4h 3s Kd Qs 7h"),
    case("night-baseball", "A: As 2d 5h 6h 9h Kc ^; B: Ks 3d 8c 7c 2c ^ ^", "4c 4h 3s Kd Qs 7h"),
    case("kings-and-little-ones", STUD, "Kh 2c 3d Ad 9h 4d"),
    case("kings-and-little-ones", STUD, "Kh 2c 3d Ad 9h 4d", needs_king=False, wild="2"),
    case("dime-store", STUD, "Th 5c 3d Ad 9h 4d"),
    *(
        case("fiery-cross", CROSS, "9s Ac 5h 2c Kd 7d", center=c)
        for c in ("plain", "wild", "wild-in-hand", "wild-rank")
    ),
    case("chicago", "A: 5h 6h 7h 8d (2d _ _); B: As Ks 8c (Kd 4c _) _", "2s Qs 9h Kc 4d 3h"),
    case("chicago", "A: 5h 6h 7h 8d (2d _ _); B: As Ks 8c (Kd 4c _) _", "2s Qs 9h Kc 4d 3h", wild="Q"),
    case("chase-the-queen", "A: (7s 7d Jc) Qh 9h _ _; B: (Ks 5d 9c) 8c 4c _ _", "Qs Qd 7c Kd 5h 2s"),
    case("holdem", "A: As Kd; B: _ _; C: Ah Ks | 2h 7h Qc _ _", "Jh Th 7c Ad 3h 2d"),
    case("omaha", "A: As Ks 2h 3d; B: Qh Qd _ _ | Qs 7s _ _ 4h", "2s 5c Ac 7h 9s 6d"),
    case("omaha-hi-lo", "A: As Ks 2h 3d; B: Qh Qd _ _ | Qs 7s _ _ 4h", "2s 5c Ac 7h 9s 3c"),
    case("omaha-hi-lo", "A: As Ks 2h 3d; B: Qh Qd _ _ | Qs 7s _ _ 4h", "2s 5c Ac 7h 9s 3c", wild="7"),
]


@pytest.mark.parametrize(("game", "text", "deck"), CASES)
def test_exact_odds_equal_brute_force(game, text, deck):
    rows, _, board = text.replace("_", "x").replace("^", "x").partition("|")
    dead = [card for card in DECK if card not in text and card not in deck]
    result = wh.odds(rows.split(";"), game=game, board=board, dead=dead)
    called_off, expected = brute_force(text, deck, game)
    assert result.exact
    assert result.called_off == called_off
    assert 0 < result.players[0].equity < 1
    for player in result.players:
        own = expected[player.name]
        assert (player.equity, player.stderr) == (own["equity"], 0)
        assert (player.scoop, player.tie) == (own["scoop"], own["tie"])
        for key, chance in {**player.wins, **player.categories, **player.low_categories}.items():
            assert chance == own[key] or key == "no_low", key
        for spread in filter(None, (player.categories, player.low_categories)):
            assert sum(spread.values()) == pytest.approx(1)


@pytest.mark.parametrize("game", ["holdem", None])
def test_aces_against_kings(game):
    result = wh.odds(["Al: As Ah", "Bo: Kd Kc"], game=game)
    assert (result.exact, result.trials) == (True, 1_712_304)
    assert [round(player.equity, 6) for player in result.players] == [0.812555, 0.187445]


def test_a_short_deck_gives_one_common_card():
    rows = [
        f"P{seat}: ({' '.join(DECK[seat:16:8])}) {' '.join(DECK[16 + seat : 48 : 8])}" for seat in range(8)
    ]
    result = wh.odds(rows, game="seven-card-stud")
    won = Counter()
    for card in DECK[48:]:
        won.update(wh.showdown(rows, game="seven-card-stud", board=card, pot=210).payouts)
    assert (result.exact, result.trials) == (True, 4)
    assert [p.equity for p in result.players] == [float(won[p.name] / 840) for p in result.players]


def test_fifth_street_is_enumerated_with_the_whole_deck():
    rows = ["Al: (As Kd) 5h Qh 7h", "Bo: (7s 7d) 8c 4c 3c"]
    assert wh.odds(rows, game="seven-card-stud").trials == 861 * 780
    assert wh.odds(rows, game="follow-the-queen").trials == 42 * 41 * 40 * 39
    assert not wh.odds([row[:-3] for row in rows], game="seven-card-stud").exact
