"""A file that is faulty, or that could not be played, is refused with its line and the cause."""

import json
import re

import pytest

import wildhand as wh

STUD = ["deal 2 down, 1 up", "deal 3 up", "deal 1 down"]


def refusal(**keys):
    """The error, and the phrase or key on the line that it names. Each stands on a line of its own."""
    tables = keys.pop("tables", "")
    text = "# A 'comment' with steps = [\"in it\"]\nformat = 2\n"
    for key, value in {"steps": ["deal 5 down"], **keys}.items():
        text += f"{key} = {json.dumps(value, indent=2)}\n"
    with pytest.raises(wh.WildhandError) as caught:
        wh.define_game(text + tables)
    line, cause = re.fullmatch(r"line (\d+): (.*)", str(caught.value)).groups()
    return (text + tables).splitlines()[int(line) - 1].strip(' ",'), cause


@pytest.mark.parametrize(
    ("key", "written", "nearest"),
    [
        ("steps", "pas 3 left", "pass 3 left"),
        ("steps", "pass 2", "pass 2 left"),
        ("steps", "deal 2 dwon, 1 up", "deal 2 down, 1 up"),
        ("steps", "deal 7", "deal 7 down"),
        ("steps", "big bet", "bet big"),
        ("steps", "discard -1", "discard 1"),
        ("steps", "discard 2 up", "discard 2"),
        ("wild", "deuses", "deuces"),
        ("wild", "folow K", "follow K"),
        ("wild", "lowest crad", "lowest card"),
        ("pot", "hihg", "high"),
        ("pot", "low 7", "low, 7 or better"),
        ("pot", "3", "three-card"),
        ("pot", "high, using 2 own", "high, using at most 2 own"),
        ("events", "up 4 erns another card", "up 4 earns another card"),
        ("deck", "7-K", "7-A"),
    ],
)
def test_a_faulty_phrase_is_refused_with_the_nearest(key, written, nearest):
    line, cause = refusal(**{key: ["deal 1 down", "bet"] * (key == "steps") + [written]})
    assert line == written
    assert f"did you mean '{nearest}'?" in cause


@pytest.mark.parametrize(
    ("keys", "line", "cause"),
    [
        ({"steps": ["deal 5 down", "discard 3", "pass 3 left"]}, "pass 3 left", "only two cards"),
        ({"steps": ["deal 2 down", "discard 3", "deal 5 down"]}, "discard 3", "only two cards"),
        ({"steps": ["deal 1 down, 4 up", "reveal 2"]}, "reveal 2", "only one down card"),
        ({"steps": ["deal 2 down", ["3 times", "bet", "reveal 1"]]}, "reveal 1", "no down cards"),
        ({"pot": []}, "pot = []", "needs a way to be won"),
        ({"steps": ["draw 1", "deal 5 down"]}, "draw 1", "no cards"),
        ({"steps": ["deal 5 down", "discard 0"]}, "discard 0", "1 or more"),
        ({"steps": ["deal 5 down", "discard 5"]}, "discard 5", "nobody has a card"),
        ({"steps": ["deal 24 down", "board 5"]}, "board 5", "deck runs out"),
        ({"steps": ["deal 5 down", "turn 1 each and bet"]}, "turn 1 each and bet", "no unseen cards"),
        ({"steps": ["deal 5 up or down"]}, "deal 5 up or down", "end with"),
        ({"steps": ["deal 2 down", "play 3 tricks"]}, "play 3 tricks", "three down cards"),
        ({"steps": ["deal 3 down", "play 3 tricks"], "pot": ["high"]}, "play 3 tricks", "take the pot"),
        ({"steps": ["deal 3 down", "play 3 tricks"], "jokers": 1}, "play 3 tricks", "joker"),
        ({"steps": ["deal 5 down", ["forever", "bet"]]}, "forever", "4 times"),
        ({"steps": ["deal 5 down", ["99 times", ["99 times", "bet"]]]}, "bet", "too long"),
        ({"steps": ["deal 5 down", ["99 times", "bet", "bet", "bet"]]}, "bet", "room for 400"),
        ({"steps": []}, "steps = []", "no steps"),
        ({"steps": ["deal 5 down", True]}, "true", "in quotes"),
        ({"steps": ["deal 5 down", "low, 8 or better"]}, "low, 8 or better", "move it to pot"),
        ({"wild": ["2", "follow Q"]}, "follow Q", "up card"),
        ({"wild": ["3s,9s"]}, "3s,9s", "could mean whole ranks"),
        ({"wild": ["lowest board card"]}, "lowest board card", "no board card"),
        ({"steps": ["deal 2 down", "board 3"], "wild": ["board card 4"]}, "board card 4", "never dealt"),
        ({"steps": ["deal 5 up"], "wild": ["lowest down card"]}, "lowest down card", "down card"),
        ({"steps": ["deal 5 up"], "pot": ["high", "lowest spade down"]}, "lowest spade down", "down card"),
        ({"pot": ["high, using 2 own and 3 board"]}, "high, using 2 own and 3 board", "board has no cards"),
        ({"steps": ["board 5"], "pot": ["high, using own cards"]}, "high, using own cards", "no hand"),
        ({"steps": ["deal 2 down"], "pot": ["high, trips or better"]}, "high, trips or better", "no hand"),
        ({"deck": "6-A", "pot": ["low, 8 or better"]}, "low, 8 or better", "no hand"),
        ({"pot": ["high", "short-deck"]}, "short-deck", 'deck = "6-A"'),
        ({"pot": ["high, using one line"]}, "high, using one line", "no such line"),
        ({"steps": ["board 1 called top"], "lines": ["1", "tob"]}, "tob", "did you mean 'top'"),
        ({"pot": ["high"] * 8 + ["low"]}, "low", "8 shares"),
        (
            {"steps": ["deal 12 down", "board 12"], "pot": ["high, using 2 own and 3 board"]},
            "high, using 2 own and 3 board",
            "14,520 ways",
        ),
        ({"events": ["losers match the pot"]}, "losers match the pot", "never end"),
        ({"events": ["up 4 earns another card"]}, "up 4 earns another card", "up card"),
        (
            {"steps": STUD, "events": ["up 2,3,4,5,6 calls the hand off"]},
            "up 2,3,4,5,6 calls the hand off",
            "called off",
        ),
        (
            {"steps": STUD, "events": ["up Q calls the hand off", "no up Q calls the hand off"]},
            "no up Q calls the hand off",
            "called off",
        ),
        ({"steps": ["deal 26 up"], "tables": "[options]\nrain = true"}, "rain = true", "called off"),
        ({"players": 11}, "players = 11", "at most 10"),
        ({"jokers": 3}, "jokers = 3", "0, 1 or 2"),
        ({"wilds": "2"}, 'wilds = "2', "did you mean 'wild'"),
        ({"extends": "../baseball.toml"}, 'extends = "../baseball.toml', "unknown game"),
        ({"extends": "omaha"}, 'extends = "omaha', "the board has no cards"),
        ({"wild": ["if tens is on: 10"]}, "if tens is on: 10", "not one of the game's own options"),
        ({"tables": "[options]\nante = 1\nlimt = 'pot'"}, "limt = 'pot'", "did you mean 'limit'"),
        ({"tables": "[options]\nante = 1\nstraddle = true"}, "straddle = true", "needs blinds"),
        ({"tables": "[options]\npot = ['low']"}, "pot = ['low']", "above [options]"),
        ({"tables": "[defaults]\nante = 'lots'"}, "ante = 'lots'", "not an amount"),
        ({"tables": "[own_options.x]\nmeaning = 'x'\nchoices = [1]"}, "[own_options.x]", "nothing depends"),
        ({"tables": "[own_options.x]\nmeaning = 'x'\nchoices = 7"}, "choices = 7", "a list of words"),
        (
            {"wild": ["if x is 2: deuses"], "tables": "[own_options.x]\nmeaning = 'x'\nchoices = [1, 2]"},
            "if x is 2: deuses",
            "did you mean 'deuces'",
        ),
        (
            {"wild": ["{ante}"], "tables": "[own_options.ante]\nmeaning = 'x'\nchoices = [2]"},
            "[own_options.ante]",
            "another name",
        ),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_cause(keys, line, cause):
    found_line, found_cause = refusal(**keys)
    assert cause in found_cause
    assert found_line == line


@pytest.mark.parametrize(
    "text", [None, 7, "", "format = 2", "steps = [", "format = 2\n" + "#" * 20_000], ids=lambda t: str(t)[:12]
)
def test_what_is_no_game_file_is_refused(text):
    with pytest.raises(wh.WildhandError):
        wh.define_game(text)


@pytest.mark.parametrize(
    ("steps", "events", "cause"),
    [
        (["deal 5 down", "bet, flush or better to open"], [], "might never end"),
        (["deal 1 down, 4 unseen", "bet, pair of 2s or better to open"], [], "nobody could open"),
        (["deal 3 down", "fix the order of 4"], [], "only three down cards"),
        (["deal 3 down", "discard the rank of board card 1"], [], "is never dealt"),
        (
            ["deal 3 down", "board 1", "whoever shows the rank of board card 1 folds"],
            [],
            "no player has an up",
        ),
        (["deal 3 down", "board 2 to beat", "board 1"], [], "needs 'to beat' too"),
        (["deal 2 down", "board 3 to beat"], [], "might never lose"),
        (["deal 5 down"], ["one player must win every share"], "the pot has one share"),
        (["deal 5 down"], ["20 legs win the pot"], "2 to 9 legs"),
        (["deal 5 down", "in or out"], ["losers match the pot", "2 legs win the pot"], "cannot match it"),
        (["deal 3 down", "play 3 tricks"], ["2 legs win the pot"], "tricks take the pot"),
    ],
)
def test_a_twist_that_cannot_be_played_is_refused(steps, events, cause):
    line, said = refusal(steps=steps, events=events)
    assert (line, cause in said) == ([*steps, *events][-1], True), said
