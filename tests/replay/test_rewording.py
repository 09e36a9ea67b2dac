"""One action reworded, one player renamed, or one line of talk added, in a dealt hand."""

import re
from random import Random

import pytest

import wildhand as wh
from replays import faults, nets, one_hand

# Some of these words are known to the scan and some are not, on purpose.
REWORDINGS = {
    r"bets (\S+)": [
        "{0} fires {1}",
        "{0} comes out swinging with ${1}",
        "Then {0} bets {1}",
        "{0} splashes ${1} into the middle.",
        "A bet of ${1} comes from {0}.",
        "{0}, grinning, bet ${1}.",
        "{0} b {1}",
        "{0} gets things going.",
        "After a long look at the ceiling, {0} decides to bet\n{1} dollars.",
        "{0}: b{1}",
    ],
    r"raises to (\S+)": [
        "{0} raised to {1}",
        "{0} juices it",
        "{0} 3-bets to {1}",
        "It is ${1} to go, says {0}.",
        "{0} r{1}",
        "Now {0} comes over the top for ${1}.",
        "{0} wants more: ${1}.",
        "He makes it ${1}.",
        "raise to {1}",
    ],
    r"calls (\S+)": [
        "{0} comes along.",
        "{0} c",
        "Naturally, {0} called.",
        "{0} is not going anywhere.",
        "Call.",
    ],
    r"folds": [
        "{0} is done with it.",
        "{0} f",
        "That is too rich for {0}, who folds.",
        "{0} mucks",
        "{0} gives up",
    ],
    r"checks": ["{0} taps the table.", "{0} x", "{0} checked", "So {0} checks."],
    r"declares (\w+)": ["{0} shows one chip, for {1}.", "{0} is going {1}, of course.", "For {0} it is {1}."],
    r"discards (.*) and draws (.*)": [
        "{0} pitches {1} and is handed {2}.",
        "Out go the {1} for {0}, in come {2}.",
    ],
    r"takes (\w\w)": ["{0} asks for another and it is the {1}.", "{0} wants one: {1}"],
    r"passes": ["{0} waves it off.", "{0} is good"],
    r"is in": ["{0} hangs on to the coin.", "{0} will play"],
}
NAMES = ["Zed", "The Kid", "Someone", "He", "Villain", "Mr. X", "Al2", "🐻", "I"]
TALK = [
    "The pizza arrived about now, and cost $18.",
    "{0} has played in this game for 20 years and has never been seen to smile.",
    "If {0} had raised to $50 here, things would be different.",
    "{0} bets on the horses too.",
    "Last week {0} folded four aces by mistake.",
    "Should {0} have raised?",
    "{0} could have used the ace of spades or a miracle.",
    "Some people play this with deuces wild.",
    "As usual, {0} calls his wife and checks the score.",
    "That was a bad call, and a worse bet.",
    "It was a wild night.",
    "{0} takes a sip and draws a deep breath.",
    "I bet you can guess what comes next.",
    "{0} thinks for a while.",
]
SEEDS = pytest.mark.parametrize(
    "seeds", [[*range(96), 559], pytest.param(range(96, 400), marks=pytest.mark.slow)]
)


def dealt(seed):
    game = wh.games()[seed % 24]  # Those of the first release.
    hand = next(wh.deal(game, min(2 + seed % 5, game.max_players), seed=seed))
    return hand, wh.write_up([hand]).split("\n")


def assert_safe(hand, lines, at, new):
    """The money is the same and nobody is blamed, or a finding says that this line was not read."""
    text = "\n".join([*lines[:at], new, *lines[at + 1 :]])
    read = wh.replay(text)
    found = faults(*read)
    own = range(at + 1, at + 2 + new.count("\n"))
    is_flagged = any(line in own and code == "unread-line" for line, code in found)
    assert is_flagged or (not found and [nets(each) for each in read] == [nets(hand)]), (new, found, text)
    assert {code for _, code in found} <= {"unread-line"}, (new, found, text)


@SEEDS
@pytest.mark.parametrize("has_claims", [True, False])
def test_a_reworded_action_changes_no_money_in_silence(seeds, has_claims):
    for seed in seeds:
        rng, (hand, lines) = Random(seed), dealt(seed)
        lines = [line for line in lines if has_claims or not re.match(r"Pot is|\w+ wins", line)]
        places = [
            (at, rng.choice(forms).format(*match.groups()))
            for at, line in enumerate(lines)
            for pattern, forms in REWORDINGS.items()
            if (match := re.fullmatch(rf"(\w+) {pattern}", line))
        ]
        for at, new in rng.sample(places, min(2, len(places))):
            assert_safe(hand, lines, at, new)


@SEEDS
def test_a_player_renamed_in_one_line_changes_no_money_in_silence(seeds):
    for seed in seeds:
        rng, (hand, lines) = Random(seed), dealt(seed)
        places = [
            at for at, line in enumerate(lines) if re.match(r"\w+ (?:bets|calls|raises|folds|checks)", line)
        ]
        for at in rng.sample(places, min(1, len(places))):
            assert_safe(hand, lines, at, re.sub(r"^\w+", rng.choice(NAMES), lines[at]))


@SEEDS
def test_talk_draws_no_finding(seeds):
    for seed in seeds:
        rng, (hand, lines) = Random(seed), dealt(seed)
        places = [at for at in range(1, len(lines)) if hand.outcome != "called-off" or ":" not in lines[at]]
        lines.insert(rng.choice(places), talk := rng.choice(TALK).format(rng.choice(hand.players).name))
        read = one_hand("\n".join(lines))
        assert (read.findings, nets(read)) == ((), nets(hand)), (talk, "\n".join(lines))
