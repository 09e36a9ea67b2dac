"""Words that only look like a name, a card, a rule or a turn, and turns that only look like talk."""

import pytest

import wildhand as wh
from replays import faults

HOLDEM = "No limit hold'em, blinds $1/$2.\n"
SEATED = HOLDEM + "Players: Al, Bo, Cy\nCy raises to $6. Al calls. Bo folds.\n"
CHECKED_DOWN = SEATED + "Flop: Kh 7d 2c. Both check.\nTurn: 3h. Both check.\nRiver: 9h. Both check.\n"
MY_POT = " raise to $6 on the button. Al calls. Bo folds.\nFlop: Kh 7d 2c. Al checks. I bet $8. Al folds."
BUTCH = HOLDEM + "Players: Al, Bo, Butch\nButch raises to $6. Al calls. Bo folds.\n"
CHAT = """Al: we played no limit holdem, blinds 1/2. I was on the button with Ah Kd
Al: I raised to 6
Cy: I called
Bo: I called too with Qs Qd
Al: flop was Kh 7d 2c
Bo: I checked
Al: I bet 10
Jo: ugh fold
Al: you both folded"""


@pytest.mark.parametrize(
    ("text", "nets"),
    [
        (CHAT, {"Al": 12, "Bo": -6, "Cy": -6}),
        (HOLDEM + "I (your humble narrator)" + MY_POT, {"Me": 8, "Al": -6, "Bo": -2}),
        (HOLDEM + "By Friday on the cruise we were regulars.\nI" + MY_POT, {"Me": 8, "Al": -6, "Bo": -2}),
        (
            BUTCH + "Flop: Kh 7d 2c. Al checks. Butch bets $8. Al thinks, but folds.",
            {"Butch": 8, "Al": -6, "Bo": -2},
        ),
        (
            CHECKED_DOWN + "Both had kings, but Al had the hearts. Al shows Ks Ah. Cy shows Kd Qc.",
            {"Al": 8, "Bo": -2, "Cy": -6},
        ),
        (CHECKED_DOWN + "Al shows Ks Ah. Cy shows Kd Qc. Bo won't say.", {"Al": 8, "Bo": -2, "Cy": -6}),
        (
            "Five card draw, $1 ante. Al, Bo.\nAl bets $2. Bo calls.\nAl keeps the kings, the Ah for Bo.\n"
            "Al bets $2. Bo folds.",
            {"Al": 3, "Bo": -3},
        ),
    ],
)
def test_it_is_read_for_what_it_is(text, nets):
    (hand,) = wh.replay(text)
    assert {player.name: player.net for player in hand.players} == nets
    assert not faults(hand)


def test_a_listed_player_is_not_the_narrator():
    (hand,) = wh.replay(
        "Seven card stud, ante $1, $2/$4 limit, bring-in $1.\nAl, me, Dave and Bo all ante.\n"
        "Al brings it in with the 2c. I complete with (Ah Ad) Ks. Bo folds. Al folds."
    )
    assert hand.winners == ("Me",)


@pytest.mark.parametrize(
    "text",
    [
        CHECKED_DOWN + "Al shows Ks Ah. Cy shows Kd Qc. Al wins. Cy pays $90.",
        CHECKED_DOWN.replace("Al calls.", "Al calls 30, Bo lets his go.").replace("Bo folds.", "")
        + "Al shows Ks Ah. Cy shows Kd Qc. Al wins $14.",
    ],
)
def test_a_wrong_sum_is_not_taken_for_talk(text):
    assert len(faults(*wh.replay(text))) == 1


DRAW = "Five card draw, $1 ante each. Al, Bo and Cy play, and Cy deals.\n"
DRAWN = "Al bets $2, Bo calls and Cy folds.\nAl stands pat. Bo stands pat.\n"
CALLED = DRAWN + "Al bets $4 and Bo calls.\n"
SHOWN = "Al shows Kh Kd 9c 5s 3h. Bo shows Qh Qd 8c 7s 2h.\n"  # Al wins, unless deuces are wild.
ACES = SEATED.replace("Cy raises", "Al has Ah Kd. Cy has Qs Qd.\nCy raises") + CHECKED_DOWN[len(SEATED) :]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (
            DRAW + CALLED + "Remember that deuces are wild in this hand.\n" + SHOWN + "Al wins $15.",
            "wrong-winner",
        ),
        (DRAW + CALLED + SHOWN + "Bo wins the pot and says he never doubted it.", "wrong-winner"),
        (DRAW + CALLED + SHOWN.replace("3h.", "3h for a flush, and says he was lucky."), "wrong-hand"),
        (DRAW + CALLED + SHOWN + "Al wins the $8 pot, and so Al collects $8.", "wrong-amount"),
        (DRAW + "Deuces are wild.\n" + CALLED + "Bo shows Qh Qd 2c 7s 2h for three queens.", "wrong-hand"),
        (ACES + "Al shows three kings, an ace and a nine.\nAl wins $14.", "wrong-hand"),
        (DRAW + "Earlier we were playing with deuces wild.\n" + CALLED + SHOWN, "unsure-rule"),
    ],
)
def test_talk_beside_a_mistake_does_not_excuse_it(text, code):
    assert {found for _, found in faults(*wh.replay(text))} == {code}


@pytest.mark.parametrize(
    "text",
    [
        ACES + "Al shows two kings, an ace, a nine and a seven.\nAl wins $14.",
        DRAW + DRAWN + "Al bet $4. Bo was sure it was a bluff and calls.\n" + SHOWN + "Al wins $15.",
        DRAW + DRAWN + "Al checks. Bo almost lost his head and bet $4. Bo checks.\n" + SHOWN + "Al wins $7.",
        DRAW + "The player left of the dealer opens, and that was Al.\n" + CALLED + SHOWN + "Al wins $15.",
        DRAW
        + CALLED
        + "Al shows a king, a jack, a nine, a five and a three, all hearts.\nBo: Qs Qd 8c 7s 2c",
        DRAW + CALLED + "Al had two sixes, a deuce, a ten and a queen. Bo shows 5-5-A-J-9.",
        "Seven-card stud low, or Razz\nAl: (Ah 2d) 3c 4d 6s Kh (Kd)\nBo: (Qh Qd) Qc 9s 9d 8h (Jd)\nPot is 10",
    ],
)
def test_al_wins_whatever_is_said_around_it(text):
    (hand,) = wh.replay(text)
    assert (faults(hand), hand.winners) == ([], ("Al",))
    assert not any("must have" in found.message for found in hand.findings)


@pytest.mark.parametrize("slip", ["Qz", "1s", "11h", "Sq", "Rs"])
@pytest.mark.parametrize(
    "row", ["({} 7d 2s Qh Qs)", "(7c {} 2s Qh Qs)", "(7c 7d 2s Qh {})", "7c 7d {} Qh Qs"]
)
def test_a_mistyped_card_is_named(row, slip):
    (hand,) = wh.replay(f"Game: five-card-draw\nAl: (As Kd 5h 9c Kc)\nBo: {row.format(slip)}\nBo wins")
    errors = [(found.line, found.message) for found in hand.findings if found.severity != "note"]
    assert errors == [(3, f"'{slip}' is not a card")]


def test_a_letter_in_a_sum_is_named():
    (hand,) = wh.replay(SEATED + "Flop: Kh 7d 2c\nAl bets 3O\nCy calls 20")
    assert "'3O' is not an amount" in [found.message for found in hand.findings]
