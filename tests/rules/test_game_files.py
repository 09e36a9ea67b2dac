"""What a file in format 2 means, as its game's rules tell it."""

import json
import pickle
import pickletools
import random
import re
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import pytest

import wildhand as wh
from random_games import random_game_text
from wildhand._games.names import entries_in

ROOT = Path(__file__).resolve().parents[2]
STUD = ["deal 2 down, 1 up", "bet", ["3 times", "deal 1 up", "bet"], "deal 1 down", "bet big"]
HOLDEM = ["deal 2 down", "bet", "board 3", "bet", "board 1", "bet", "board 1", "bet"]


def game(steps=None, tables="", **keys):
    keys = {"format": 2, **({"steps": steps} if steps else {}), **keys}
    return wh.define_game("".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items()) + tables)


def told(game):
    return " ".join(game.explain())


def streets(game):
    return [match[1] for rule in game.explain() if (match := re.match(r"([A-Z][\w ]{2,16}): ", rule))]


def test_what_is_left_out_has_its_default():
    plain = game(["deal 5 down", "bet", "bet big"])
    money = {name: str(plain.options[name]) for name in ("ante", "ante_by", "limit", "stakes")}
    assert money == {"ante": "1.00", "ante_by": "all", "limit": "fixed", "stakes": "1.00/2.00"}
    assert plain == game(["deal 5 down", "bet small", "bet big"], wild=[], pot=["high"], deck="2-A", jokers=0)
    assert "opened by the first player from the dealer's left" in told(plain)
    assert "opened by the best hand showing" in told(game(STUD))


@pytest.mark.parametrize(
    ("key", "plain", "written"),
    [
        ("steps", "deal 2 down, 1 up", "  DEAL two  Downs,one up"),
        ("steps", "deal 2 down, 1 up", "Deal 2 cards face down and a card up"),
        ("pot", "closest to 21", "closest to twenty-one"),
        ("steps", "pass 3 left", "Passes three cards to the LEFT"),
        ("steps", "draw 3", "draws up to three"),
        ("steps", "bet big", "Bets  Big"),
        ("wild", "lowest down card", "Lowest Down Cards"),
        ("wild", "board card 3", "board cards three"),
        ("wild", "board card 3", "third board card"),
        ("wild", "follow Q", "Follow the queens"),
        ("wild", "3,9", "threes and nines"),
        ("wild", "card:Qs", "the queen of spades"),
        ("pot", "low, 8 or better", "LOW,eights or better"),
        ("pot", "high, pair of jacks or better", "High, pairs of Jacks or better"),
        (
            "pot",
            "low, using 2 own and 3 board, 8 or better",
            "low, 8 or better, using two own and three boards",
        ),
        ("pot", "deuce-to-seven", "2-7"),
        ("pot", "highest spade down", "Highest Spades Down"),
    ],
)
def test_case_spaces_number_words_and_plurals_do_not_matter(key, plain, written):
    def having(phrase):
        keys = {"steps": ["deal 3 down, 1 up", "board 3"]}
        return game(**{**keys, key: [*keys.get(key, []), phrase]})

    assert having(written) == having(plain) != game(["deal 3 down, 1 up", "board 3"])


@pytest.mark.parametrize(
    ("steps", "keys", "most"),
    [
        (["deal 5 down", "draw 5", "draw 5", "draw 5"], {}, 10),
        (["deal 1 down"], {}, 26),
        (HOLDEM, {}, 23),
        (HOLDEM, {"deck": "6-A"}, 15),
        (["deal 6 down"], {"jokers": 2}, 9),
        (["deal 5 down", "discard 2", "deal 2 down"], {}, 7),
        (STUD, {}, 7),
        (STUD, {"players": 8}, 8),
        (["deal 3 down", "turn a card for trump", "play 3 tricks"], {"deck": "9-A"}, 7),
        (["share out 20 unseen", "discard 3"], {}, 5),
        (None, {"extends": "stud", "deck": "6-A"}, 5),
    ],
)
def test_the_most_players_follow_from_the_cards(steps, keys, most):
    assert game(steps, **keys).max_players == most


@pytest.mark.parametrize(
    ("steps", "names"),
    [
        (STUD, "Third Street,Fourth Street,Fifth Street,Sixth Street,Seventh Street"),
        (HOLDEM, "Preflop,Flop,Turn,River"),
        (["deal 5 down", "bet", "draw 5", "bet", "draw 5", "bet"], "Deal,First Draw,Second Draw"),
        (
            ["deal 7 down", "pass 3 left", "bet", "discard 2", "reveal 1", "declare"],
            "Deal,Pass,Discard,Reveal,Declare",
        ),
        (["deal 2 down", "reveal 1", "bet", "deal 1 down", "reveal 1", "bet"], "Second Street,Third Street"),
        (["Door: deal 2 down", "bet", "board 1 called spit", "Last Call: bet"], "Door,Spit,Last Call"),
    ],
)
def test_streets_are_named_from_the_steps(steps, names):
    assert streets(game(steps)) == names.split(",")


@pytest.mark.parametrize(
    ("pot", "words"),
    [
        (["high", "badugi"], "high, low or both"),
        (["deuce-to-seven", "badugi-ace-high"], "deuce-to-seven, badugi-ace-high or both"),
        (["soko", "lowest spade down"], "high, spade or hog"),
        (["high", "highest spade down", "lowest spade down"], "high, high-spade, low-spade or all"),
        (["high", "high, using own cards"], "high, high-2 or both"),
        (["closest to 7", "closest to 27"], "low, high or both"),
        (["Top: high", "low"], "top, low or both"),
    ],
)
def test_each_share_has_a_word_to_declare(pot, words):
    assert f"Players declare {words}," in told(game(["deal 5 down", "declare"], pot=pot))


@pytest.mark.parametrize(
    ("steps", "keys"),
    [
        (["deal 2 down"], {"pot": ["high", "low, 8 or better"]}),
        (["deal 5 unseen", "draw 2", "pass 1 left", "discard 1", "reveal 1"], {}),
        (["bet", "board 5", "declare", "declare"], {}),
        (["deal 2 down", "discard 2", "deal 1 up", "draw 3", "reveal 1"], {}),
        (["deal 3 down", "reveal 1"], {"wild": ["follow Q"]}),
        (["deal 5 down"], {"wild": ["deuces"], "pot": ["high, five of a kind or better"]}),
        (["deal 5 down"], {"extends": "baseball"}),
    ],
)
def test_an_odd_game_that_can_be_played_is_accepted(steps, keys):
    ours = game(steps, **keys)
    assert ours.max_players >= 2
    assert wh.define_game(ours.to_toml()).explain() == ours.explain()


def test_a_key_replaces_the_parents_and_takes_its_options_along():
    ours = game(extends="baseball", wild=["deuces"])
    assert "2s are wild." in ours.explain()
    assert "own_wild" not in ours.options
    assert (ours.extends, ours.options["extra_card_on"], ours.options["ante_by"]) == (
        "baseball",
        "4",
        "dealer",
    )


def test_a_games_own_options_choose_its_phrases():
    ours = game(
        ["deal 5 down", ["if draws is not 0", "draw {draws}", "bet"]],
        '[own_options.draws]\nmeaning = "cards"\nchoices = [0, 2, 4]\ndefault = 2\n'
        '[own_options.tens]\nmeaning = "wild"\nchoices = ["no", "yes"]\n',
        wild=["if tens is yes: 10"],
    )
    assert (ours.options["draws"], ours.options["tens"]) == (2, False)
    assert ours.option_help["draws"].to_dict() == {"meaning": "cards", "accepts": ["0", "2", "4"]}
    assert wh.get_game(ours, draws=0).explain() == game(["deal 5 down"]).explain()
    longest = game(["deal 5 down", "draw 4", "bet"], wild=["tens"])
    assert wh.get_game(ours, draws="4", tens=True).explain() == longest.explain()


def test_shared_options_follow_from_the_parts():
    def offered(*steps, **keys):
        return {"wild", "rain", "opener", "locked", "targets", "max_burn"} & {*game(steps, **keys).options}

    assert offered("deal 5 down", "bet") == {"wild"}
    assert offered("deal 5 down", "reveal 1", "declare", "bet") == {"wild", "rain", "opener", "locked"}
    assert offered("deal 5 unseen", "turn 1 each and bet") == {"wild", "rain"}
    assert offered("deal 2 up", pot=["closest to 7", "closest to 27"]) == {"targets"}
    assert offered("deal 3 down", "in or out", "play 3 tricks", events=["losers match the pot"]) == {
        "max_burn"
    }


def test_an_option_replaces_the_first_event_of_its_kind():
    ours = game(STUD, events=["up 5 costs 1", "up 10 costs 2"])
    assert (ours.options["fee_on"], ours.options["fee"]) == ("5", Decimal("1.00"))
    changed = told(wh.get_game(ours, fee_on="6"))
    assert sorted(re.findall(r"new up (\d+) folds or pays ([\d.]+)\.", changed)) == [
        ("10", "2.00"),
        ("6", "1.00"),
    ]


@pytest.mark.parametrize(
    ("name", "written", "split", "pot", "declares"),
    [
        ("holdem", "high-only", "cards-speak", ["high", "low"], False),
        ("holdem", "high-only", "declare", ["high", "low"], True),
        ("stud-hi-lo", "cards-speak", "declare", ["high", "low, 8 or better"], True),
        ("stud-hi-lo", "cards-speak", "high-only", ["high"], False),
        ("razz", "low-only", "cards-speak", ["high", "low"], False),
        ("razz", "low-only", "high-only", ["high"], False),
        ("chicago", "declare", "cards-speak", ["high", "highest spade down"], False),
        ("chicago", "declare", "high-only", ["high"], False),
        (
            "omaha",
            "high-only",
            "cards-speak",
            [f"{way}, using 2 own and 3 board" for way in ("high", "low")],
            False,
        ),
    ],
)
def test_any_poker_game_can_be_split(name, written, split, pot, declares):
    def shares(game):
        return [rule for rule in game.explain() if re.match(r"The .* goes to", rule)]

    changed = wh.get_game(name, split=split)
    assert wh.get_game(name).options["split"] == written
    assert shares(changed) == shares(game(["deal 4 down", "board 5"], pot=pot))
    assert ("Declare" in streets(changed)) == declares


def test_the_bug_brings_a_joker():
    assert "53 cards" in told(wh.get_game("five-card-draw", bug=True))
    assert "54 cards" in told(wh.get_game("five-card-draw", bug=True, jokers=2))
    ours = game(["deal 5 down"], wild=["deuces and the bug"])
    assert (ours.options["bug"], ours.options["jokers"]) == (True, 1)


def test_a_straddle_needs_blinds():
    assert "straddles for 4.00" in told(wh.get_game("holdem", straddle=True))
    assert "straddle" in wh.get_game("five-card-draw", blinds="1/2").options
    assert "straddle" not in wh.get_game("five-card-draw").options
    for name, amount, cause in [("razz", "on", "needs blinds"), ("holdem", 2, "more than the big blind")]:
        with pytest.raises(wh.GameError, match=cause):
            wh.get_game(name, straddle=amount)


def some_games():
    rng = random.Random(12)
    yield from wh.games()
    yield wh.get_game("kings-and-little-ones", base="five-card-draw", max_draw=4, split="declare", wild="Jh")
    yield from (wh.define_game(random_game_text(rng, core=n % 4 == 0)) for n in range(120))


def test_a_game_reads_back_from_its_text_and_from_its_pickle():
    for each in some_games():
        assert wh.define_game(each.to_toml()) == each
        stored = pickle.dumps(each)
        texts = [value for _, value, _ in pickletools.genops(stored) if isinstance(value, str)]
        assert [text for text in texts if text.startswith("wildhand")] == ["wildhand"]
        assert pickle.loads(stored) == each


def test_a_card_for_the_table_is_short_and_starts_with_what_matters():
    for each in some_games():
        card = each.summary()
        assert len(card) <= 12
        assert max(map(len, card)) < 80
        assert re.findall(r"^(\w+): ", "\n".join(card), re.MULTILINE)[:3] == ["Wild", "Wins", "Play"]


def test_games_with_different_rules_differ():
    assert game(["deal 5 down"], name="Ours") != game(["deal 5 up"], name="Ours")


def test_the_catalogue_lists_every_file_under_all_its_names():
    files = {path.stem for path in (Path(wh.__file__).parent / "catalogue").glob("*.toml")}
    assert {each.name for each in wh.games()} == files
    assert wh.Game.names() == tuple(name for each in wh.games() for name in (each.name, *each.aliases))
    for each in wh.games():
        assert all(wh.get_game(name) == each for name in (each.title, *each.aliases))


def test_only_the_game_that_is_asked_for_is_parsed():
    script = (
        "import tomllib, wildhand as wh; loads = tomllib.loads\n"
        "tomllib.loads = lambda text, **how: print(loads(text)['title']) or loads(text, **how)\n"
        "wh.Game.names(), wh.get_game('plo'), wh.get_game('omaha', ante=1)"
    )
    parsed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert parsed == "Omaha\n"


@pytest.mark.parametrize(
    ("heading", "key"), [("Steps", "steps"), ("Wild cards", "wild"), ("The pot", "pot"), ("Events", "events")]
)
def test_every_phrase_in_the_manual_is_understood(heading, key):
    section = (
        (ROOT / "docs" / "games.md").read_text(encoding="utf-8").split(f"### {heading}\n")[1].split("\n#")[0]
    )
    phrases = [
        p for cell in re.findall(r"^\| (`.*?) \|", section, re.MULTILINE) for p in cell.split("`")[1::2]
    ]
    assert len(phrases) > 8
    for phrase in phrases:
        try:
            game(**{"steps": ["deal 5 down"], key: [phrase]})
        except wh.GameError as error:
            assert "did you mean" not in str(error)


def test_the_manual_has_every_game_with_its_own_options():
    manual = (ROOT / "docs" / "games.md").read_text(encoding="utf-8")
    assert f"the {len(wh.games())} games" in manual
    assert {*re.findall(r"\*\*([a-z-]+)\*\*", manual)} - {"roll"} == {each.name for each in wh.games()}
    for each in wh.games()[24:]:
        row = next(line for line in manual.splitlines() if f"**{each.name}**" in line)
        told = dict(re.findall(r"`(\w+)=?([^`]*)`", row.split(" | ")[-1]))
        assert told.keys() == {*re.findall(r"\[own_options\.(\w+)", each.to_toml())}, each.name
        for name, values in told.items():
            if values:
                assert {*values.split("\\|")} == {*each.option_help[name].accepts}
                assert wh.get_game(each, **{name: values.split("\\|")[0]}) == each


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Low Chicago", "low-chicago"),
        ("Chicago, high spade in the hole", "chicago"),
        ("A night of 2-7 Triple Draw", "deuce-to-seven-triple-draw"),
        ("The Good, the Bad & the Ugly", "good-bad-ugly"),
        ("Guts, Spit in the Ocean", "guts-spit-in-the-ocean"),
        ("Spit in the Ocean", "spit-in-the-ocean"),
        ("Baseball in a hurricane", "baseball"),
        ("Five-Card Draw, jacks or better", "five-card-draw"),
        ("5 Card Omaha Hi/Lo", "big-o"),
        ("7/27", "seven-twenty-seven"),
    ],
)
def test_a_title_keeps_its_meaning_as_games_are_added(title, name):
    assert [entry.name for entry in entries_in(title)] == [name]
