"""What is recorded of a release, and how far a later one may differ from the record."""

import gzip
import json
from collections.abc import Mapping, Sequence
from decimal import Decimal
from math import sqrt
from pathlib import Path

import wildhand as wh

STORED = Path(__file__).parent / "stored"

WORDING = {"reason", "message", "meaning", "policy", "showing", "odds_problem"}
SENTENCES = {"rulings", "rules"}
CHOICES = {"aliases", "accepts"}
KEYED_BY_PLAY = {"payouts", "nets", "holds", "options"}


def cases(part):
    paths = sorted(STORED.glob(f"*-{part}.json.gz"))
    assert paths
    return [case for path in paths for case in json.loads(gzip.decompress(path.read_bytes()))]


def evaluated(source, *, seed):
    return eval(source, {"wh": wh, "Decimal": Decimal, "STORED": STORED, "SEED": seed})


def observed(value):
    """Any public value as JSON data."""
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {key: observed(item) for key, item in value.items()}
    if isinstance(value, Sequence) and not isinstance(value, str):
        return [observed(item) for item in value]
    return str(value) if isinstance(value, Exception | wh.Card | wh.Wilds) else value


def dealt(hand):
    """Every card of a deal in the order in which it moved, and how the money ended."""
    events = [event for street in hand.streets for event in street.events]
    moved = [event for event in events if event.cards or event.kind == "reshuffle"]
    return {
        "cards": ",".join(" ".join([e.kind, e.player or "-", *e.cards]) for e in moved),
        "hands": [" ".join(player.cards) for player in hand.players],
        "nets": " ".join(f"{player.name}={player.net}" for player in hand.players),
    }


def differences(old, new, path="", trials=None):
    """Where `new` breaks the promise of `old`. `trials` is the size of the sample that they are part of."""
    if type(old) is not type(new):
        yield f"{path}: {old!r:.200} became {new!r:.200}"
    elif isinstance(old, dict):
        yield from _in_mappings(old, new, path, trials)
    elif isinstance(old, list):
        old, new = _without_notes(old), _without_notes(new)
        if len(old) != len(new):
            yield f"{path}: {len(old)} items became {len(new)}"
        for index, pair in enumerate(zip(old, new, strict=False)):
            yield from differences(*pair, f"{path}[{index}]", trials)
    elif abs(old - new) > _allowed_error(old, trials) if isinstance(old, float) else old != new:
        yield f"{path}: {old!r} became {new!r}"


def _in_mappings(old, new, path, trials):
    if old.get("exact") is False:
        trials = old["trials"]
    for key, was in old.items():
        now, where = new.get(key), f"{path}.{key}"
        is_wording = key in WORDING or path.endswith(".holds") or (key == "name" and "category" in old)
        if key not in new:
            yield f"{where} is gone"
        elif is_wording or key in SENTENCES:
            yield from differences(type(was).__name__, type(now).__name__, where)
        elif key in CHOICES:
            yield from (f"{where} lost {choice!r}" for choice in was if choice not in now)
        elif key == "games":
            yield from differences(*({game["name"]: game for game in each} for each in (was, now)), where)
        else:
            yield from differences(was, now, where, trials)


def _without_notes(items):
    return [item for item in items if not (isinstance(item, dict) and item.get("severity") == "note")]


def _allowed_error(chance, trials):
    """Five standard errors of the gap between two samples, and a few deals for the rarest events."""
    return 5 * sqrt(2 * abs(chance * (1 - chance)) / trials) + 10 / trials if trials else 1e-12


def shape(data, path=""):
    """Each key with the type of its value, for output whose values may change."""
    if isinstance(data, dict):
        is_free = path.rpartition(".")[2] in KEYED_BY_PLAY
        return {end for key, item in data.items() for end in shape(item, f"{path}.{'*' if is_free else key}")}
    if isinstance(data, list):
        return {end for item in data for end in shape(item, f"{path}[]")}
    return set() if data is None else {f"{path}: {type(data).__name__}"}
