import pytest

from wildhand._core.cards import RANKS, cards_text
from wildhand._formats.notation.hand_names import read_hand_name
from wildhand._formats.notation.reader import read_write_up
from wildhand._formats.notation.statements import PotClaim, Row, Unread, Voice, WinClaim

TABLE = "Al (x x) 5h\nBo (x x) 7c\nA (x x) 2c\nAl checks\nBo checks\nA checks\n\n"


def read(line):
    """What a line says at a table of Al, Bo and A."""
    (game,) = read_write_up(TABLE + line)
    said = [statement for deal in game.deals for statement in deal.statements if statement.line > 7]
    return [statement for statement in said if getattr(statement, "voice", None) is not Voice.ASIDE]


@pytest.mark.parametrize(
    ("text", "acts"),
    [
        ("Bets $2.00", [("bet", 200)]),
        ("Bet Bet $2", [("bet", 200)]),
        ("Call$2", [("call", 200)]),
        ("calls 1,50 €", [("call", 150)]),
        ("calls ($2)", [("call", 200)]),
        ("raises $1 to $3", [("raise", 300)]),
        ("re-raises to £1,000", [("raise", 100_000)]),
        ("opens for a dime", [("bet", 10)]),
        ("bets fifty cents", [("bet", 50)]),
        ("bets 5c", [("bet", 5)]),
        (".25", [("put", 25)]),
        ("25 cents", [("put", 25)]),
        ("5h 25", [("put", 2500)]),
        ("{bets $1 - raise to $3 - calls $4}", [("bet", 100), ("raise", 300), ("call", 400)]),
        ("{calls, then folds}", [("call", None), ("fold", None)]),
        ("brings it in for 0.25", [("bring_in", 25)]),
        ("posts the big blind of 2", [("post", 200)]),
        ("drops out", [("fold", None)]),
        ("drops 2c 3d", [("discard", None)]),
        ("leads $2", [("bet", 200)]),
        ("leads Ah", [("play", None)]),
        ("HIGH/LOW", [("declare", None)]),
        ("folds (as he should have)", [("fold", None)]),
        ("calls quickly", [("call", None)]),
        ("checks * a trap", [("check", None)]),
    ],
)
def test_actions(text, acts):
    (row,) = read(f"Al {text}")
    assert (row.trouble, [(act.verb, act.amount) for act in row.acts]) == (None, acts)


@pytest.mark.parametrize(
    ("text", "cards", "claim"),
    [
        ("3s4d5h7d5d9cJs 8 High Straight Flush", "3s 4d 5h 7d 5d 9c Js", "8 High Straight Flush"),
        ("5h 8c 8d 8s full of 5s", "5h 8c 8d", "8s full of 5s"),
        ("5h 8c 3s full house", "5h 8c 3s", "full house"),
        ("5h 8c 4 8s", "5h 8c", "4 8s"),
        ("5h 2c 7-5-4-3-2 low", "5h 2c", "7-5-4-3-2 low"),
        ("(??) 5h straight (5-9)", "x x 5h", "straight"),
        ("(XX XX) 5h", "x x 5h", None),
        ("(Q10) A 8 high", "Q? T? A? 8?", None),
        ("shows (As)(Kd) for a pair of aces", "As Kd", "for a pair of aces"),
    ],
)
def test_where_cards_end_and_a_claim_starts(text, cards, claim):
    (row,) = read(f"Al {text}")
    assert (cards_text(row.cards), [hand.text for hand in row.hands]) == (cards, [claim] * bool(claim))


@pytest.mark.parametrize(
    ("name", "kind", "ranks"),
    [
        ("Four 8s", "four_of_a_kind", "8"),
        ("quad sixes", "four_of_a_kind", "6"),
        ("five of a kind, 10's", "five_of_a_kind", "T"),
        ("royal straight flush", "straight_flush", "A"),
        ("straight to the nine", "straight", "9"),
        ("Ace High Flush", "flush", "A"),
        ("kings full of fours", "full_house", "K4"),
        ("full house, deuces over treys", "full_house", "23"),
        ("a set of jacks", "three_of_a_kind", "J"),
        ("aces up", "two_pair", "A"),
        ("two pair, queens and 7s", "two_pair", "Q7"),
        ("pair of tens", "pair", "T"),
        ("king high", "high_card", "K"),
        ("8-6 low", "low", "86"),
        ("eight-high low", "low", "8"),
    ],
)
def test_hand_names(name, kind, ranks):
    claim, end = read_hand_name(name, 0)
    assert (end, claim.readings[0]) == (len(name), (kind, tuple(map(RANKS.index, ranks))))


@pytest.mark.parametrize(
    ("line", "amount"),
    [
        ("Pot: 20", 2000),
        ("The pot is now $7.50.", 750),
        ("Pot has $2.00 from antes and $3.00 from 6 players = $20.00", 2000),
        ("That brings the pot to 90 cents", 90),
        ("There is $12 in the pot.", 1200),
        ("Pot after fourth street: $9 (4 players)", 900),
    ],
)
def test_pot_claims(line, amount):
    (claim,) = read(line)
    assert (type(claim), claim.amount) == (PotClaim, amount)


@pytest.mark.parametrize(
    ("line", "claims"),
    [
        ("Al wins $12", [(("Al",), 1200, None)]),
        ("Al wins! The others sigh.", [(("Al",), None, None)]),
        ("Al takes the entire pot of $84.", [(("Al",), 8400, "all")]),
        (
            "Al wins the high half ($6) and Bo takes the low, $5.",
            [(("Al",), 600, "high"), (("Bo",), 500, "low")],
        ),
        ("Al and Bo split the pot", [(("Al", "Bo"), None, "half")]),
        ("Al gets half of the $10 pot.", [(("Al",), None, "half")]),
        ("Winner: Bo ($3)", [(("Bo",), 300, None)]),
        ("The cards go over. Bo wins $3 with a flush.", [(("Bo",), 300, None)]),
    ],
)
def test_win_claims(line, claims):
    assert [
        (claim.names, claim.amount, claim.part) for claim in read(line) if type(claim) is WinClaim
    ] == claims


@pytest.mark.parametrize(
    "line",
    [
        "Al and Bo each have wild cards.",
        "Al, on the other hand, with a pair of kings raises.",
        "Al bets most hands, so nobody minds.",
        "Al as ever is in no hurry",
        "Al's 5h is no help.",
        "Notice 5h is no help.",
        "Al wins if the next card is a heart.",
        "Al takes a look at his cards.",
        "Al: I never win this game",
        "Al +$5",
        "A 5s would have been wild here.",
        "Wild cards: 3s and 9s",
        "Smart players fold",
        "The pot is getting big.",
        "Pot is $20 plus $2 from each of them",
        "Pot-limit games are $5 a bet",
    ],
)
def test_prose_is_left_alone(line):
    assert read(line) == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Al 5z calls", "'5z'"),
        ("Al 5h7z", "'5h7z'"),
        ("Al (As Kz) 5h", "'Kz'"),
        ("Al 5h blinks twice and calls", "blinks"),
        ("Al cals $1", "'cals'"),
        ("Al bets lots", "'lots'"),
        ("Al bets -2", "negative"),
        ("Al bets 1.000", "ambiguous"),
        ("Al bets $0.001", "finer than a cent"),
        ("Al {dithers, then folds}", "dithers"),
        ("Pot is 1.000", "ambiguous"),
    ],
)
def test_a_line_that_starts_as_a_row_is_never_dropped(line, cause):
    (said,) = read(line)
    assert cause in {Row: lambda: said.trouble, Unread: lambda: said.message}[type(said)]()
