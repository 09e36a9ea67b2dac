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
