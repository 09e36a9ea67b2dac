"""Write-ups as different people type them. Each states its own pots and winners, which the replay checks."""

from pathlib import Path

import pytest

import wildhand as wh
from replays import EXAMPLES, faults

WRITE_UPS = Path(__file__).parent / "write_ups"
NETS = {
    EXAMPLES / "chicago.txt": ["June 1.45, Ray -1.10, Walt -0.35"],
    EXAMPLES / "dime-store-draw.txt": ["Noor 1.15, Otto -0.20, Pia -0.95"],
    EXAMPLES / "fiery-cross.md": ["Henri 1.45, Mary Ann -1.10, Zoë -0.35"],
    EXAMPLES / "five-twenty-five.txt": ["Eva 0.55, Finn 0.55, Gil -1.10"],
    EXAMPLES / "guts.txt": ["Ivo -0.50, Lena 0.50, Rosa -1.00", "Ivo 0.00, Lena 0.00, Rosa 1.00"],
    EXAMPLES / "holdem.txt": ["Kai -1.00, Lu 121.00, Max -100.00, Nia -20.00"],
    EXAMPLES / "lou.txt": ["Ann 0.75, Bea -0.75, Cal -1.50", "Ann 0.50, Bea 0.00, Cal 1.00"],
    EXAMPLES / "old-man-baseball.txt": ["Abe 1.10, Bert -0.30, Chet -0.80"],
    WRITE_UPS / "blog-with-retelling.txt": ["Ash -14.00, Jac -2.00, You 44.00, Big Jim -28.00"],
    WRITE_UPS / "by-seat-no-headings.txt": ["Ann 12.00, Ben -2.00, Cat -10.00"],
    WRITE_UPS / "markdown-table.md": ["Ali 0.50, Seán O'Neil 0.50, Renée -1.00"],
    WRITE_UPS / "night-baseball.txt": ["Al 3.00, Bo -3.00"],
    WRITE_UPS / "no-suits.txt": ["Player 1 -2.25, Player 2 -0.25, Player 3 3.00, Player 4 -0.50"],
    WRITE_UPS / "only-new-cards.txt": ["tom 18.00, mary k -15.00, j.d. -3.00"],
    WRITE_UPS / "rained-out.txt": ["Al -1.00, Bo -1.00, Cy -1.00", "Al 3.00, Bo 0.00"],
    WRITE_UPS / "sentences.txt": ["Marge -0.50, Hank -1.50, Me 2.00"],
    WRITE_UPS / "two-hands-no-headers.txt": ["Al -2.00, Bo 3.00, Cy -1.00", "Bo 4.00, Cy -2.00, Al -2.00"],
}


@pytest.mark.parametrize("path", NETS, ids=lambda path: path.name)
def test_a_write_up_replays_cleanly(path):
    hands = wh.replay(path.read_bytes())
    assert [", ".join(f"{player.name} {player.net}" for player in hand.players) for hand in hands] == NETS[
        path
    ]
    assert faults(*hands) == []
    assert all(hand.pot_complete for hand in hands)
