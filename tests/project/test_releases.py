"""Seeds, JSON and pickles as each release made them. pin_release.py recorded them."""

import base64
import copy
import json
import pickle

import pytest
from click.testing import CliRunner
from pinned import STORED, cases, dealt, differences, evaluated, observed, shape

import wildhand as wh
from wildhand_cli.main import main

# Two passes were given the line before the "Everyone passes" that tells them.
CORRECTED = {
    "format-1/five-twenty-five.txt": {
        f"[0].hands[0].streets[5].events[{at}].line: 29 became 32" for at in (0, 1)
    }
}


def each(part, name):
    return pytest.mark.parametrize("case", cases(part), ids=name)


def thawed(text):
    return pickle.loads(base64.b64decode(text))


def assert_holds(old, new):
    assert list(differences(old, new)) == []


@each("seeds", lambda case: case["game"])
def test_a_seed_deals_the_same_cards(case):
    table = wh.Table(wh.get_game(case["game"], **case["options"]), **case["table"])
    for number, deal in enumerate(case["deals"]):
        table = table.next_deal(deck=deal["deck"]) if number else table
        for action in filter(None, deal["actions"].split(",")):
            table.apply(action)
        assert dealt(table.result) == {key: deal[key] for key in ("cards", "hands", "nets")}


@each("commands", lambda case: " ".join(case["arguments"])[:50])
def test_a_command_prints_the_same_json(case, monkeypatch):
    monkeypatch.chdir(STORED)
    run = CliRunner().invoke(main, [*case["arguments"], "--json"], input=case["input"])
    texts = run.stdout.splitlines() if "--file" in case["arguments"] else [run.stdout]
    printed = [json.loads(text) for text in texts]
    assert run.exit_code == case["status"]
    if case["arguments"][0] == "deal":
        assert shape(case["printed"]) - shape(printed) == set()
    else:
        assert set(differences(case["printed"], printed)) == CORRECTED.get(case["arguments"][-1], set())


@each("tables", lambda case: case["name"])
def test_a_pickled_table_plays_on_to_the_same_end(case):
    loaded = thawed(case["pickle"])
    for table in (pickle.loads(pickle.dumps(loaded)), copy.deepcopy(loaded), loaded):
        assert isinstance(table, wh.Table)
        assert (table.game.name, list(table.players)) == (case["game"], case["players"])
        assert_holds(case["pending"], observed(table.pending))
        assert_holds(case["view"], observed(table.view(table.players[0])))
        for action in case["actions"]:
            table.apply(action)
        assert_holds(case["result"], observed(table.result))
        following = table.next_deal()
        assert_holds(case["next"], observed(following and following.view(following.players[0])))


@each("values", lambda case: case["source"][3:70])
def test_a_pickled_value_loads_whole(case):
    fresh = evaluated(case["source"], seed=2)
    for value in map(thawed, case["pickles"]):
        assert isinstance(value, getattr(wh, case["type"], object))
        assert_holds(case["is"], observed(value))
        assert observed(pickle.loads(pickle.dumps(value))) == observed(value)
        assert repr(value)
        if isinstance(value, wh.Card | wh.Wilds | wh.Action | wh.Game | wh.Pending | wh.Count | wh.Ledger):
            assert (value, hash(value)) == (fresh, hash(fresh))


def loaded(kind):
    found = [(thawed(case["pickles"][-1]), case) for case in cases("values") if case["type"] == kind]
    assert found
    return found


def test_a_pickled_game_deals_and_takes_options():
    for game, case in loaded("Game"):
        fresh = evaluated(case["source"], seed=2)
        assert game.explain() == fresh.explain()
        assert wh.get_game(game, ante=2) == wh.get_game(fresh, ante=2)
        assert wh.Table(game, 3, seed=1).view("Al") == wh.Table(fresh, 3, seed=1).view("Al")


def test_a_pickled_hand_is_written_up_and_has_odds():
    for hand, _ in loaded("PlayedHand"):
        assert wh.ledger(wh.replay(wh.write_up([hand]))[:1]).nets == wh.ledger([hand]).nets
        chances = wh.odds_at(hand, hand.streets[-1].number, trials=20, seed=1)
        assert sum(player.equity for player in chances.players) == pytest.approx(1)


def test_pickled_odds_add_to_new_ones():
    for odds, case in loaded("Odds"):
        both = odds + evaluated(case["source"], seed=2)
        assert both.trials == odds.trials * (1 if odds.exact else 2)


SAMPLE = {"exact": False, "trials": 10_000, "equity": 0.5}


@pytest.mark.parametrize(
    ("old", "new", "is_allowed"),
    [
        ({"pot": "1.00"}, {"pot": "1.00", "rake": "0.00"}, True),
        ({"pot": "1.00"}, {"pot": "2.00"}, False),
        ({"pot": "1.00"}, {"pot": 1.0}, False),
        ({"reason": "won"}, {"reason": "took it"}, True),
        ({"reason": "won"}, {}, False),
        ({"aliases": ["a"]}, {"aliases": ["b", "a"]}, True),
        ({"aliases": ["a"]}, {"aliases": ["b"]}, False),
        ({"winners": ["Al"]}, {"winners": ["Al", "Bo"]}, False),
        ({"findings": []}, {"findings": [{"severity": "note"}]}, True),
        ({"findings": []}, {"findings": [{"severity": "warning"}]}, False),
        (SAMPLE, {**SAMPLE, "equity": 0.51}, True),
        (SAMPLE, {**SAMPLE, "equity": 0.55}, False),
        ({**SAMPLE, "exact": True}, {**SAMPLE, "exact": True, "equity": 0.501}, False),
    ],
)
def test_the_comparison_allows_only_what_may_change(old, new, is_allowed):
    assert (not list(differences(old, new))) == is_allowed
