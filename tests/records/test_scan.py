"""The scan: text to mentions."""

import pytest

import wildhand as wh
from wildhand._records.mentions import Kind
from wildhand._records.scan import scan


def senses(text, **more):
    (mention,) = scan(text, **more)
    return {kind.name: value for kind, value in mention.senses.items() if kind is not Kind.RULE}


def cards(text):
    return tuple("23456789TJQKA".index(card[0]) * 4 + "cdhs".index(card[1]) for card in text.split())


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("5c", {"CARDS": cards("5c"), "SUM": 5}),
        ("As", {"CARDS": cards("As"), "RANK": 12, "WORD": None}),
        ("9s", {"CARDS": cards("9s"), "RANK": 7}),
        ("3", {"RANK": 1, "SUM": 300, "NUMBER": 3}),
        ("KsKc10h", {"CARDS": cards("Ks Kc Th")}),
        ("K♦\ufe0f", {"CARDS": cards("Kd")}),
        ("ten of diamonds", {"CARDS": cards("Td")}),
        ("$1,250.50", {"SUM": 125050}),
        (".25", {"SUM": 25}),
        ("25¢", {"SUM": 25}),
        ("fifty cents", {"SUM": 50}),
        ("2.5BB", {"BLINDS": 250}),
        ("3-bets", {"VERB": "raise"}),
        ("check-raised", {"VERB": "check-raise"}),
        ("x/x", {"VERB": "check-around"}),
        ("Fifth street", {"STREET": 5}),
        ("Mona", {"NAME": None, "WORD": None}),
        ("21:42", {"WORD": None}),
    ],
)
def test_a_mention_keeps_every_meaning_that_only_the_table_can_settle(text, meant):
    assert senses(text) == meant


def test_mentions_know_their_line_and_column():
    found = scan("Flop\n  Mary Ann — raised to $4", names={"Mary Ann": "Mary Ann"})
    assert [(each.line, each.column, each.text) for each in found] == [
        (1, 1, "Flop"),
        (2, 3, "Mary Ann"),
        (2, 12, "—"),
        (2, 14, "raised"),
        (2, 21, "to"),
        (2, 24, "$4"),
    ]


def test_a_known_name_does_not_swallow_the_word_that_it_is_spelt_like():
    found = scan("Pat stands pat. Will will call", names={"Pat": "Pat", "Will": "Will"})
    assert [each.senses.get(Kind.NAME) for each in found] == ["Pat", None, None, "Will", None, None]


def test_every_card_of_a_dealt_hand_is_found():
    (hand,) = wh.deal("seven-card-stud", 4, seed=3)
    found = {card for each in scan(wh.write_up([hand])) for card in each.senses.get(Kind.CARDS, ())}
    assert found == {card for player in hand.players for card in cards(" ".join(player.cards))}
