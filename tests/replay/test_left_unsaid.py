"""What a story leaves to be worked out: a hand by its name, a card's owner, a round, a stack."""

import pytest

from replays import faults, nets, one_hand

HOLDEM = """Hold'em, $1/$2 no-limit. I'm on the button with Ah Kh, and Bo is the big blind.
I raise to $6 and Bo calls. The flop is Kd 7c 2c. Bo checks, I bet $8, Bo calls.
The turn is the 9c. {turn} The river is the 3d. Bo bets $10 and I call.
{ending}"""


def holdem(ending, turn="Both check."):
    return one_hand(HOLDEM.format(ending=ending, turn=turn))


@pytest.mark.parametrize(("name", "net"), [("a flush", "24.00"), ("a pair of queens", "-24.00")])
def test_a_hand_with_no_cards_is_judged_by_its_name(name, net):
    hand = holdem(f"Bo has {name}.")
    assert (nets(hand)["Bo"], faults(hand)) == (net, [])
    assert any(name.removeprefix("a ") in found.message for found in hand.findings)


@pytest.mark.parametrize("name", ["a straight", "three aces", "a pair of kings"])
def test_a_name_that_cannot_be_or_does_not_decide_pays_nobody(name):
    hand = holdem(f"Bo has {name}.")
    assert (hand.winners, faults(hand)) == ((), [(4, "unread-line")])


def test_ranks_make_no_flush_only_where_the_winner_says_so():
    assert nets(holdem("Bo shows queen-jack. I win $48."))["Me"] == "24.00"
    assert faults(holdem("Bo shows queen-jack.")) == [(4, "unsure-reading")]
    assert faults(holdem("Bo shows queen-jack and wins $48.")) == [(4, "unread-line")]


@pytest.mark.parametrize(
    "talk",
    [
        "If he has 7h 7d I lose.",
        "Bo did not have 7h 7d.",
        "The very next hand I was dealt 7h 7d.",
        "Bo shows the Kc and wins $48. Any 9s would have been a bad river.",
    ],
)
def test_talk_of_cards_fills_no_hand(talk):
    hand = holdem(talk)
    assert faults(hand)
    assert "x" in next(player.cards for player in hand.players if player.name == "Bo")


@pytest.mark.parametrize("turn", ["No betting.", "Nobody bets.", "There is no bet.", ""])
def test_no_round_is_made_up_to_fit_a_sum(turn):
    hand = holdem("Bo shows Qs Qd. I win $64.", turn)
    assert (nets(hand)["Me"], len(faults(hand))) == ("24.00", 1)


STUD = """Seven-card stud. Al, Bo and Cy each ante $1.
Al has Ks Kd down and the 2c up. {doors} Al bets $1, Bo calls and Cy folds.
Fourth street: Al 5d, Bo 4s. Al bets $4 and Bo calls.
Fifth street: Al 8h, Bo Qc. Same again.
Sixth street: Al Jc, Bo 3h. Same again.
Al's last card is the 6s. Both check. Bo has 7d 7h 2s in the hole. Al wins $29.
"""


def test_a_round_may_be_the_same_again_where_no_stakes_are_given():
    hand = one_hand(STUD.format(doors="Bo shows the 9h and Cy the Jd."))
    assert (nets(hand), faults(hand)) == ({"Al": "15.00", "Bo": "-14.00", "Cy": "-1.00"}, [])


def test_a_card_that_the_words_pass_over_goes_to_the_hand_that_lacks_it():
    hand = one_hand(STUD.format(doors="It was the low card, if you can believe it (Bo 9h, Cy Jd)."))
    assert (nets(hand)["Al"], faults(hand)) == ("15.00", [])
    assert "9h" in next(player.cards for player in hand.players if player.name == "Bo")


def test_a_hand_that_lacks_one_card_is_reported_though_it_loses_anyway():
    text = STUD.format(doors="Bo shows the 9h and Cy the Jd.").replace("Ks Kd down", "Ks down")
    assert len(faults(one_hand(text))) == 1


ALL_IN = """No-limit hold'em, blinds $1/$2. {stacks}
Nina is on the button, Pete is the small blind and Omar the big.
Nina raises to $20 and Pete calls. Omar goes all in for $60. Nina calls all in{size}. Pete folds.
Nina has As Ad and Omar has Kc Ks. The board runs out Jh 8d 4c 4s 9h.
"""


@pytest.mark.parametrize(
    ("stacks", "size"),
    [
        ("Stacks: Nina $40, Pete $200, Omar $60.", ""),
        ("Nina has $40 behind.", ""),
        ("", " for $40 total"),
    ],
)
def test_a_short_all_in_wins_only_what_it_covers(stacks, size):
    hand = one_hand(ALL_IN.format(stacks=stacks, size=size))
    assert (nets(hand), faults(hand)) == ({"Nina": "60.00", "Pete": "-20.00", "Omar": "-40.00"}, [])


@pytest.mark.parametrize("name", ["Max", "Will", "Hope", "Jack", "May", "Drew", "Penny", "Chuck", "Trey"])
def test_a_name_may_be_a_word_of_the_game(name):
    text = (
        STUD.format(doors="Bo shows the 9h and Cy the Jd.").replace("Bo", name).replace(f"{name}th", "Both")
    )
    hand = one_hand(text)
    assert (nets(hand), faults(hand)) == ({"Al": "15.00", name: "-14.00", "Cy": "-1.00"}, [])


LETTER = """{greeting}

Limit hold'em, $1/$2, blinds $0.50/$1. Cy dealt, you had the small blind and I had the big blind.
Cy folded, you raised to $2 and I called. The flop was 2s 7d Jc. You bet $1 and I folded.
"""


def test_you_beside_i_in_a_letter_is_whoever_it_greets():
    hand = one_hand(LETTER.format(greeting="Dear Walt,"))
    assert (nets(hand), faults(hand)) == ({"Walt": "2.00", "Me": "-2.00", "Cy": "0.00"}, [])
    assert "Quiz" not in nets(one_hand(LETTER.format(greeting="Quiz:")))
