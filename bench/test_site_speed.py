"""Refereeing PokerStars hands against pokerkit's parser, which reads only no-limit hold'em."""

import io
import re
from decimal import Decimal
from pathlib import Path

import pytest

import wildhand as wh

HANDS = Path(__file__).resolve().parents[2] / "shared" / "histories" / "pokerstars-holdem.txt"


@pytest.mark.filterwarnings("ignore")
def test_checking_pokerstars_hands(race):
    pokerkit = pytest.importorskip("pokerkit")
    if not HANDS.is_file():
        pytest.skip("the reference folder ../shared is not here")

    def theirs(text):
        return list(pokerkit.HandHistory.from_pokerstars(text, parse_value=Decimal))

    # Only the hands that pokerkit can read, since giving up on one takes it little time.
    hands = [
        hand for hand in re.split(r"(?m)^(?=PokerStars)", HANDS.read_text(encoding="utf-8")) if theirs(hand)
    ]
    text = "".join(hands)
    data = text.encode()

    def ours():
        assert sum(not hand.findings for hand in wh.replay_each(io.BytesIO(data))) == len(hands)

    race(
        "Check a PokerStars hand",
        ours,
        "pokerkit",
        lambda: theirs(text),
        target=5,
        items=len(hands),
        rounds=5,
    )
