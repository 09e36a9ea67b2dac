"""Files as users stored them with a release. Every later release must read them to the same result."""

import json
from pathlib import Path

import pytest

import wildhand as wh

STORED = Path(__file__).parent / "stored"
CASES = [
    (path.parent / name, expected)
    for path in sorted(STORED.glob("*/expected.json"))
    for name, expected in json.loads(path.read_text(encoding="utf-8")).items()
]


def summary(path):
    if path.suffix == ".toml":
        game = wh.get_game(path).to_dict()
        return {"name": game["name"], "extends": game["extends"], **game["options"]}
    return {
        f"hand {number}": told(hand)
        for number, hand in enumerate(wh.replay(path.read_bytes(), file=str(path)))
    }


def told(hand):
    nets = " ".join(f"{player.name}={player.net}" for player in hand.players)
    faults = [f"{finding.code}@{finding.line}" for finding in hand.findings if finding.severity != "note"]
    return "; ".join([hand.game, f"pot {hand.pot}", f"carried {hand.carried}", nets, *faults])


@pytest.mark.parametrize(("path", "expected"), CASES, ids=[path.name for path, _ in CASES])
def test_a_stored_file_reads_as_it_did(path, expected):
    found = summary(path)
    # A game may gain options, but a write-up may not gain hands.
    assert ({key: found.get(key) for key in expected} if path.suffix == ".toml" else found) == expected


def test_every_stored_file_has_its_expected_result():
    assert {path for path in STORED.glob("*/*") if path.name != "expected.json"} == {
        path for path, _ in CASES
    }
