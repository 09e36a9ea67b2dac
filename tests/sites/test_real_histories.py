import json
import random
import re
from decimal import Decimal

import wildhand as wh


def test_real_hands_give_their_nets(shared):
    folder, count = shared / "histories", 0
    for name, expected in json.loads((folder / "nets.json").read_text(encoding="utf-8")).items():
        for hand, nets in zip(wh.replay((folder / name).read_bytes()), expected, strict=True):
            assert {finding.severity for finding in hand.findings} <= {"note"}, (name, hand.findings)
            assert sum(player.won for player in hand.players) + hand.rake == hand.pot
            if nets is not None:  # A log does not give the stacks after its last hand.
                ours = {player.name: player.net for player in hand.players if player.net}
                assert ours == {who: Decimal(net) for who, net in nets.items() if Decimal(net)}, (
                    name,
                    hand.line,
                )
                count += 1
    assert count > 500


def test_a_real_hand_with_its_payout_or_a_card_that_is_told_twice_altered_gets_an_error(shared):
    rng, count = random.Random(1), 0
    for path in sorted((shared / "histories").glob("*.txt")):
        for text in re.split(r"(?m)^(?=Poker)", path.read_text(encoding="utf-8"))[1:]:
            paid = rng.choice(list(re.finditer(r" collected \D?([0-9])", text)))
            altered = [f"{text[: paid.start(1)]}{int(paid[1]) % 9 + 1}{text[paid.end(1) :]}"]
            if shown := re.search(r"(?s): shows \[(.(.))(?=.*showed \[\1)", text):
                suit = rng.choice("cdhs".replace(shown[2], ""))
                altered.append(text[: shown.start(2)] + suit + text[shown.end(2) :])
            for each in altered:
                assert any(finding.severity == "error" for finding in wh.replay(each)[0].findings), each
                count += 1
    assert count > 500
