from decimal import Decimal

import pytest

import wildhand as wh


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Follow the Queen", "follow-the-queen"),
        ("no-peek-baseball", "night-baseball"),
        ("chase_the_bitch", "chase-the-queen"),
        ("old-man-guts", "guts-spit-in-the-ocean"),
        ("5/25", "five-twenty-five"),
        ("7-Card Stud", "seven-card-stud"),
        ("Texas Hold’em", "holdem"),
        ("Kings & Little Ones", "kings-and-little-ones"),
        ("Omaha High-Low", "omaha-hi-lo"),
    ],
)
def test_a_game_is_found_as_people_spell_it(written, name):
    assert wh.get_game(written).name == name


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("basebal", {}, "did you mean 'baseball'"),
        ("zzzzzz", {}, "wildhand games"),
        (7, {}, "not int"),
        ("baseball", {"rian": True}, "did you mean 'rain'"),
        ("baseball", {"split": "declar"}, "did you mean 'declare'"),
        ("baseball", {"rain": "maybe"}, "takes off or on"),
        ("baseball", {"pot_match": "onn"}, "did you mean 'on'"),
        ("baseball", {"jokers": 3}, "0, 1 or 2"),
        ("baseball", {"jokers": True}, "0, 1 or 2"),
        ("baseball", {"stakes": "2/1"}, "smaller amount comes first"),
        ("baseball", {"stakes": "0/1"}, "more than nothing"),
        ("baseball", {"stakes": 2}, "SMALL/BIG"),
        ("baseball", {"ante": "nan"}, "not an amount"),
        ("baseball", {"ante": -1}, "negative"),
        ("baseball", {"ante": "0.30", "chip": "0.25"}, "chips of 0.25"),
        ("baseball", {"bring_in": 5}, "more than the small bet"),
        ("baseball", {"bring_in": 1, "blinds": "1/2"}, "not both"),
        ("baseball", {"max_raises": "-1"}, "NUMBER or none"),
        ("baseball", {"wild": "3s,9s"}, "card:3s"),
        ("baseball", {"rain_on": "2,3"}, "at most 4"),
        ("lou", {"wild": "2"}, "Lou has no option 'wild'"),
        ("five-twenty-five", {"targets": "25"}, "targets"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(game, options, cause):
    with pytest.raises(wh.WildhandError, match=cause):
        wh.get_game(game, **options)


def test_values_may_be_text_or_python_values():
    as_text = wh.get_game("baseball", rain="ON", stakes="$0.50/$1", wild="deuces", jokers="2", ante="0,25")
    as_values = wh.get_game("baseball", rain=True, stakes=(0.5, 1), wild=[2], jokers=2, ante=Decimal("0.25"))
    assert as_text == as_values
    assert [as_text.options[name] for name in ("rain", "jokers", "ante")] == [True, 2, Decimal("0.25")]


@pytest.mark.parametrize("game", wh.games(), ids=lambda game: game.name)
def test_a_games_options_can_be_given_back_to_it(game):
    assert wh.get_game(game.name, **game.options) == game


def test_defaults_fit_the_chip_and_the_chip_fits_what_is_stated():
    assert wh.get_game("razz", chip=1).options["bring_in"] == 1
    assert wh.get_game("chicago", stakes="0.02/0.20").options["chip"] == Decimal("0.01")


def other_values(game):
    for name, about in game.option_help.items():
        for value in about.accepts:
            if (
                "CARDS" not in about.accepts
                and not value.isupper()
                and (other := wh.get_game(game, **{name: value})) != game
            ):
                yield f"{name}={value}", other


@pytest.mark.parametrize("name", ["follow-the-queen", "baseball", "night-baseball", "fiery-cross", "chicago"])
def test_the_rules_in_english_follow_the_options(name):
    game = (
        wh.get_game(name, extra_card_on="4") if name in ("follow-the-queen", "chicago") else wh.get_game(name)
    )
    assert [setting for setting, other in other_values(game) if other.explain() == game.explain()] == []


@pytest.mark.parametrize("word", ["guts", "Draw", "lowball"])
def test_a_word_that_several_games_share_leads_to_them_all(word):
    with pytest.raises(wh.GameError, match=f"see `wildhand games {word.lower()}`"):
        wh.get_game(word)
