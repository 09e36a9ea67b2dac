import tomllib
from decimal import Decimal

import pytest

import wildhand as wh


@pytest.mark.parametrize(("name", "count"), [("wsop-2023.phhs", 68), ("pluribus.phhs", 300)])
def test_real_hands_end_with_their_recorded_stacks(shared, name, count):
    text = (shared / "phh" / name).read_text(encoding="utf-8")
    hands = wh.replay(text)
    assert len(hands) == count
    assert [finding for hand in hands for finding in hand.findings] == []
    recorded = [fields["finishing_stacks"] for fields in tomllib.loads(text).values()]
    assert [[player.stack + player.net for player in hand.players] for hand in hands] == recorded


@pytest.mark.parametrize(
    "variant", ["F7S", "F7S/8", "FR", "FT", "NT", "PO", "FO/8", "NS", "N2L1D", "F2L3D", "FB"]
)
@pytest.mark.parametrize(
    "seeds", [range(40), pytest.param(range(40, 1500), marks=pytest.mark.slow)], ids=["quick", "long"]
)
def test_random_short_stacked_hands_settle_as_in_pokerkit(variant, seeds):
    pytest.importorskip("pokerkit")
    from pokerkit_hands import random_history

    histories = [history for seed in seeds if (history := random_history(variant, seed))]
    assert len(histories) > 0.8 * len(seeds)
    side_pots = 0
    for history in histories:
        assert wh.replay(history.dumps())[0].findings == (), history.dumps()
        # Without the claim, so that it cannot steer the odd chips.
        stacks, history.finishing_stacks = history.finishing_stacks, None
        [hand] = wh.replay(history.dumps())
        # pokerkit splits decimal amounts into parts of a cent.
        slack = Decimal("0.01") * len(hand.awards) if isinstance(stacks[0], Decimal) else 0
        gaps = [abs(p.stack + p.net - stack) for p, stack in zip(hand.players, stacks, strict=True)]
        assert max(gaps) <= slack, history.dumps()
        side_pots += any(award.pot for award in hand.awards)
    assert side_pots > len(seeds) / 5
