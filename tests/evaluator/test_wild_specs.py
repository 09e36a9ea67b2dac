import itertools
import pickle
import random
import tracemalloc

import pytest

import random_hands
import wildhand as wh


@pytest.mark.parametrize(
    ("spec", "names"),
    [
        (None, ""),
        ("", ""),
        ("jokers", ""),
        ("9,3", "3 9"),
        (" 3 9 ", "3 9"),
        ("Threes and Nines", "3 9"),
        ("3's & 9’s", "3 9"),
        (["3", "9"], "3 9"),
        ({"10", "q"}, "T Q"),
        ("2,Jh,Js", "2 Jh Js"),
        ("deuces,one-eyed-jacks,suicide-king", "2 Jh Js Kh"),
        ("one eyed jacks, Suicide King", "Jh Js Kh"),
        ("7c,7d,7h,7s", "7"),
        ("card:3s", "3s"),
        ("3♠,9♠\ufe0f", "3s 9s"),
        (["3s", "9s"], "3s 9s"),
        ("Jh,Js", "Jh Js"),
        ([wh.Card("Kh"), "2"], "2 Kh"),
        (wh.Card("Kh"), "Kh"),
        (wh.Wilds("5,10"), "5 T"),
    ],
    ids=str,
)
def test_spellings(spec, names):
    assert wh.Wilds(spec).names == tuple(names.split())
    assert wh.best_hand("As", spec).wild == tuple(names.split())


@pytest.mark.parametrize("spec", ["3s,9s", "3s and 9s", "3S 9S", "3s,9s,jokers", ["3s,9s"]], ids=str)
def test_plurals_are_refused_with_both_clear_spellings(spec):
    with pytest.raises(wh.WildSpecError, match=r"write 3,9 .* card:3s,card:9s or 3♠,9♠"):
        wh.Wilds(spec)


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("Qs", "write Q for every suit"),
        ("10s", "write 10 for every suit"),
        ("1", "'1' is not a wild"),
        ("39", "'39' is not a wild"),
        ("3-9", "'3-9' is not a wild"),
        ("card:3", "'card:3' is not a wild"),
        ("JhJs", "is not a wild"),
        ("duces", "did you mean 'deuces'"),
        (3, "not int"),
        (False, "not bool"),
        (b"3", "not bytes"),
        ([3, 9], "could be a rank or a card's number"),
        ([None], "NoneType"),
        ([["3"]], "list"),
        (itertools.repeat("3"), "at most"),
    ],
    ids=range(15),
)
def test_bad_specs(spec, cause):
    with pytest.raises(wh.WildSpecError, match=cause):
        wh.evaluate("As Kd Th 2c 9d", spec)


def test_wilds_survive_text_and_pickle():
    rng = random.Random(1)
    for cards, wilds in [({51}, wh.Wilds(["As"])), *(random_hands.wild_set(rng) for _ in range(200))]:
        assert wilds.mask == sum(1 << card for card in cards)
        assert {wilds, wh.Wilds(str(wilds)), pickle.loads(pickle.dumps(wilds))} == {wilds}
    assert repr(wh.Wilds("Jh,deuces")) == "Wilds('2,Jh')"
    assert not wh.Wilds()


def test_a_string_is_parsed_once(monkeypatch):
    specs = ["4,Kd", "5,Kd"]
    before = [wh.evaluate("4c Kd 7h 7s Ac", spec) for spec in specs]
    monkeypatch.delattr("wildhand._core.wild_spec.parse")
    assert [wh.evaluate("4c Kd 7h 7s Ac", spec) for spec in specs] == before


def test_a_list_that_changes_is_read_afresh():
    spec = ["2"]
    assert wh.best_hand("2c 3c Ac", spec).name == "pair of aces"
    spec.append("3")
    assert wh.best_hand("2c 3c Ac", spec).name == "three aces"


def test_more_specs_than_are_remembered():
    for first, second in itertools.combinations(range(52), 2):
        spec = f"card:{random_hands.TEXTS[first]},{random_hands.TEXTS[second]}"
        assert wh.Wilds(spec).mask == 1 << first | 1 << second


def test_many_equal_wilds_take_little_memory():
    tracemalloc.start()
    kept = [wh.Wilds({"Q", rank}) for rank in "23456789" * 500]
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert size < 200 * len(kept)


@pytest.mark.parametrize("spec", ["bug", "The Bug and deuces", "card:3s, bug", ["9", "bug"]])
def test_the_bug_is_kept_in_a_spec(spec):
    wilds = wh.Wilds(spec)
    assert (wilds.names[-1], wilds.mask >> 52) == ("bug", 4)
    assert wh.Wilds(str(wilds)) == pickle.loads(pickle.dumps(wilds)) == wilds
