import pytest

from wildhand import WildhandError
from wildhand._core.cards import cards_text
from wildhand._formats.rows import read_cards, read_seat_rows


@pytest.mark.parametrize(
    ("row", "name", "cards", "down"),
    [
        ("Al: (As Kd) 5h 6h (9c)", "Al", "As Kd 5h 6h 9c", "11001"),
        ("As Kd", "Player 1", "As Kd", "00"),
        ("Mary Ann (As)(Kd) 10h", "Mary Ann", "As Kd Th", "110"),
        ("Jac AsKd", "Jac", "As Kd", "00"),
        ("A: a♠️ K ♦", "A", "As Kd", "00"),
        ("Player 2 (x – x) 7?8?", "Player 2", "x x 7? 8?", "1100"),
        ("Ash: (Q10) A", "Ash", "Q? T? A?", "110"),
        ("José: (xx) Joker,joker", "José", "x x Joker Joker", "1100"),
        ("Bo: (x \ufffdC x) 2c-3c", "Bo", "x x 2c 3c", "1100"),
        ("Bo", "Bo", "", ""),
        ("Bo:", "Bo", "", ""),
    ],
)
def test_names_and_cards(row, name, cards, down):
    (seat,) = read_seat_rows([row])
    assert (seat.name, cards_text(seat.cards)) == (name, cards)
    assert seat.down == tuple(flag == "1" for flag in down)


def test_what_follows_the_cards():
    seats = read_seat_rows("Al: As HIGH/LOW paid $1,50\n\nBo: x folds, paid 50\nCy: 2s hog\nDi folds")
    assert [(s.declared, s.folded, s.paid) for s in seats] == [
        ("both", False, 150),
        (None, True, 5000),
        ("hog", False, None),
        (None, True, None),
    ]


def test_the_two_jokers_differ():
    assert [seat.cards for seat in read_seat_rows(["Joker", "Joker"])] == [(52,), (53,)]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["Al: As Zz"], "'Zz'"),
        (["AsKdZz"], "'AsKdZz'"),
        (["Al: (As Kz) 2c"], r"'\(As Kz\)'"),
        (["1s As"], "'1s'"),
        (["A As Kd"], "a name or a card"),
        (["Al: As high low high"], "more than one"),
        (["Al: high As"], "cards come first"),
        (["Al: As paid lots"], "not an amount"),
        (["Al: As", "al: Kd"], "two rows"),
        (["x"] * 27, "26 players"),
        ([""], "empty"),
        ([3], "not int"),
        (None, "not NoneType"),
    ],
)
def test_refusals_name_the_cause(rows, cause):
    with pytest.raises(WildhandError, match=cause):
        read_seat_rows(rows)


def test_a_board_may_have_unknown_cards():
    assert cards_text(read_cards("Ah x 10s, xx")) == "Ah x Ts x x"
    with pytest.raises(WildhandError, match="'1h'"):
        read_cards("Ah 1h")
