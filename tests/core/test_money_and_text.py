from decimal import Decimal

import pytest

import wildhand as wh
from wildhand._core.limits import MAX_FILE_BYTES
from wildhand._core.money import money_text, to_cents
from wildhand._core.text import decode, quoted


@pytest.mark.parametrize(
    ("amount", "cents"),
    [
        ("$2", 200),
        (".25", 25),
        ("2,50 €", 250),
        ("£1,250", 125_000),
        ("1,250.5", 125_050),
        ("1.250,50", 125_050),
        ("1.250.000", 125_000_000),
        ("0.250", 25),
        (0.1, 10),
        (Decimal("1E+2"), 10_000),
        (Decimal("0E-999999"), 0),
    ],
)
def test_amounts(amount, cents):
    assert to_cents(amount) == cents


@pytest.mark.parametrize(
    ("amount", "cause"),
    [
        ("1.250", "ambiguous"),
        ("0.001", "finer than a cent"),
        (Decimal("1E-999999999"), "finer than a cent"),
        ("-1", "negative"),
        (-0.5, "negative"),
        ("nan", "not an amount"),
        (float("nan"), "not an amount"),
        (Decimal("Infinity"), "not an amount"),
        ("1e3", "not an amount"),
        ("1,2,3", "not an amount"),
        ("", "not an amount"),
        (True, "not bool"),
        ("9" * 5000, "largest amount"),
        (10**13, "largest amount"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_not_money(amount, cause):
    with pytest.raises(wh.WildhandError, match=cause):
        to_cents(amount)


def test_money_is_written_with_two_decimals():
    assert [money_text(cents) for cents in (5, -630, 0)] == ["0.05", "-6.30", "0.00"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(encoding, newline):
    text = "José – bets €2\nZoë folds\n"
    assert decode(text.replace("\n", newline).encode(encoding)) == text


def test_utf8_with_a_windows_character_pasted_in_keeps_both():
    assert decode("José ".encode() + "– €2".encode("cp1252")) == "José – €2"


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(range(1, 32)) * 9, b"\xff\xfe\x00\xd8a"]
)
def test_binary_data_is_refused(data):
    with pytest.raises(wh.FileError, match="not a text file"):
        decode(data)


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(wh.LimitError, match="MB"):
        decode(b" " * (MAX_FILE_BYTES + 1))


def test_quoted_text_is_short_and_cannot_steer_a_terminal():
    assert quoted("\x1b[2J" + "a" * 99) == "'\N{REPLACEMENT CHARACTER}[2J" + "a" * 53 + "...'"
