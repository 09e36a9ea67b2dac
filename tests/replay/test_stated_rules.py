"""House rules that a text states in words."""

import json

import pytest

import wildhand as wh
from replays import faults, one_hand

DEUCES = "Al: Ks Kh 2c 2d 4s\nBo: 9h 9d 9s Qc 3h\nAl wins"
SAID = [
    ("five-card-draw", "Deuces wild.", {"wild": "2"}),
    ("five-card-draw", "Wild: deuces", {"wild": "2"}),
    ("five-card-draw", "All four 2s are wild.", {"wild": "2"}),
    ("five-card-draw", "Deuces and one-eyed jacks are wild tonight.", {"wild": "2,Jh,Js"}),
    ("five-card-draw", "The suicide king is wild.", {"wild": "Kh"}),
    ("five-card-draw", "Wild cards: Jh, Js", {"wild": "Jh,Js"}),
    ("five-card-draw", "We play with two jokers.", {"jokers": "2"}),
    ("five-card-draw", "You may draw up to five.", {"max_draw": "5"}),
    ("five-card-draw", "There is a cap of four raises.", {"max_raises": "4"}),
    ("five-card-draw", "Anyone who goes broke plays for free.", {"short": "plays-free"}),
    ("five-card-draw", "Nothing is wild.", {}),
    ("five-card-draw", "Deuces are not wild.", {}),
    ("five-card-draw", "Some people play deuces wild.", {}),
    ("five-card-draw", "You could make treys wild.", {}),
    ("seven-card-stud", "There is no bring-in.", {"opener": "high"}),
    ("baseball", "High only, no declare.", {"split": "high-only"}),
    ("baseball", "High-low, cards speak.", {"split": "cards-speak"}),
    ("baseball", "Threes and nines are wild, and a face-up four gets an extra card.", {}),
    ("baseball", "We play with rain.", {"rain": "on"}),
    ("baseball", "We play without rain.", {}),
    ("baseball", "An up three must match the pot.", {"pot_match": "on", "pot_match_on": "3"}),
    ("baseball", "The extra card comes face down.", {"extra_card": "down"}),
    ("baseball", "Only nines are wild.", {"own_wild": "9"}),
    ("baseball", "A four costs a dime.", {"fee_on": "4", "fee": "0.10"}),
    ("baseball", "A locked player may only call.", {"locked": "call-only"}),
    ("baseball", "If you go both ways you must win outright.", {"both_tie": "loses"}),
    ("follow-the-queen", "Queens are always wild.", {"queens_wild": "on"}),
    ("follow-the-queen", "Queens and whatever follows them are wild.", {"queens_wild": "on"}),
    ("follow-the-queen", "The card after a queen is also wild.", {}),
    ("follow-the-queen", "No queen means a redeal.", {"no_queen": "redeal"}),
    ("follow-the-queen", "If no queen comes up, we redeal.", {"no_queen": "redeal"}),
    ("follow-the-queen", "The low card brings it in.", {"opener": "low-card"}),
    ("fiery-cross", "The middle card is wild.", {"center": "wild"}),
    ("fiery-cross", "The center card and all like it are wild.", {"center": "wild-rank"}),
    ("kings-and-little-ones", "You don't need a king.", {"needs_king": "off"}),
    ("dime-store", "We deal it as five-card draw rather than stud.", {"base": "five-card-draw"}),
    ("lou", "Trump is turned from the deck.", {"trump": "turned"}),
    ("lou", "Burns are capped at $2.", {"max_burn": "2.00"}),
    ("five-twenty-five", "Three passes in a row and you're frozen.", {"passes": "in-a-row"}),
]


@pytest.mark.parametrize(("game", "words", "options"), SAID, ids=[words for _, words, _ in SAID])
def test_a_rule_in_words_sets_its_option(game, words, options):
    hand = one_hand(f"Game: {game}\n{words}\nPlayers: Al, Bo\nAl folds")
    assert {name: value for name, value in hand.options.items() if name != "ante"} == options
    assert hand.stated_at == {"game": 1, **dict.fromkeys(options, 2)}


@pytest.mark.parametrize(
    "top", ["5 card draw, deuces wild", "Game: five-card draw, deuces wild", "Game: five-card-draw (2s wild)"]
)
def test_the_true_winner_stands(top):
    hand = one_hand(f"{top}\n{DEUCES}")
    assert (hand.winners, hand.players[0].high.name, faults(hand)) == (("Al",), "four kings", [])


def test_a_game_header_may_give_the_ante():
    hand = one_hand("Game: Follow the Queen, $1 ante\nAl (x x) Kd bets 1\nBo (x x) 2c folds")
    assert (hand.pot, faults(hand)) == (1, [])


@pytest.mark.parametrize(
    ("top", "named"),
    [
        ("Five-card draw lowball", "'lowball'"),
        ("6+ five-card draw", "'6+'"),
        ("Five-card draw, with your low hole card wild", "low hole card wild"),
        ("Five-card draw. We usually play deuces wild.", "'Options: wild=2'"),
        ("Five-card draw, where deuces count as any card.", "'Options: wild=2'"),
    ],
)
def test_a_rule_that_is_not_applied_is_named_and_the_writer_is_not_blamed(top, named):
    hand = one_hand(f"{top}\n{DEUCES}")
    assert faults(hand) == [(1, "unsure-rule")]
    assert (hand.findings[0].severity, named in hand.findings[0].message) == ("warning", True)


def test_a_doubtful_rule_that_changes_nothing_gets_no_warning():
    assert faults(one_hand(f"Five-card draw. We usually play sevens wild.\n{DEUCES}")) == [
        (4, "wrong-winner")
    ]


def test_headers_and_flags_override_the_words():
    text = f"Five-card draw, deuces wild\n{DEUCES}"
    assert one_hand(text, options={"wild": "none"}).winners == ("Bo",)
    assert one_hand(f"Options: wild=none\n{text}").winners == ("Bo",)


def test_a_stated_rule_lasts_into_the_next_deal():
    hands = wh.replay(f"Five-card draw, deuces wild\n{DEUCES}\nHand 2\n{DEUCES}")
    assert [(hand.winners, hand.stated_at["wild"]) for hand in hands] == [(("Al",), 1)] * 2


def test_the_command_takes_wilds_and_says_where_its_rules_came_from(cli):
    flagged = cli("replay", "-", "--wild", "deuces", "--json", stdin=f"Five-card draw\n{DEUCES}")
    assert json.loads(flagged.stdout)["hands"][0]["winners"] == ["Al"]
    told = cli("replay", "-", stdin=f"Five-card draw\nWild: deuces\n{DEUCES}")
    assert "Taken from line 1 (game), line 2 (wild)." in told.stdout
