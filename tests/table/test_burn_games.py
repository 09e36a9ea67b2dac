"""Lou and Guts."""

import pytest

import wildhand as wh
from tableplay import check_down, dealt, finish, legal, play, table, won

GUTS = "guts-spit-in-the-ocean"
LOU_SWEEP = ("Ac Kc Qc", "9d Td Jd")
GUTS_SWEEP = dealt("Ac Ad Ah", "2c 3d 7h", "2d 3h 8s", then="Kc 9d")


def burned(result):
    return [str(player.burned) for player in result.players]


def test_lou_has_24_cards():
    result = finish(table("lou", players=7))
    assert {card[0] for player in result.players for card in player.cards} == set("9TJQKA")


@pytest.mark.parametrize(("trump", "taker"), [("clubs", "Al"), ("diamonds", "Bo"), ("spades", "Al")])
def test_the_dealer_names_trump(trump, taker):
    assert won(finish(play(table("lou", *LOU_SWEEP), f"Bo {trump}"))) == {taker: "0.25"}


def test_trump_may_be_turned():
    at = table("lou", *LOU_SWEEP, then="Ad", trump="turned")
    assert (at.pending.kind, at.view().trump, finish(at).winners) == ("draw", "diamonds", ("Bo",))


def test_there_are_no_bowers_and_players_follow_suit():
    at = play(table("lou", "Qh 9c Tc", "Jh Jd As"), "hearts, discard, discard, Al play Qh")
    assert legal(at) == ["play Jh"]
    with pytest.raises(wh.IllegalActionError, match="must follow suit with Jh"):
        at.apply("play Jd")
    assert play(at, "play Jh").pending.player == "Al"


def test_each_trick_takes_a_third_with_odd_chips_in_trick_order_and_its_taker_leads():
    at = play(table("lou", "9c Ad 9h", "Ac 9d Th", "Tc Td Ah"), "spades, discard, discard, discard")
    play(at, "Al play 9c, play Ac, play Tc, Bo play Th, play Ah, play 9h, Cy play Td, play Ad, play 9d")
    assert won(at.result) == {"Al": "0.05", "Bo": "0.10", "Cy": "0.10"}
    assert at.next_deal() is None


@pytest.mark.parametrize(
    ("options", "burn"), [({}, "0.25"), ({"ante": 3}, "1.00"), ({"max_burn": "0.10"}, "0.10")]
)
def test_a_player_with_no_trick_burns(options, burn):
    at = table("lou", *LOU_SWEEP, **options)
    result = finish(at)
    assert burned(result) == ["0.00", burn]
    assert result.players[1].net == -result.pot - result.players[1].burned
    assert str(at.next_deal().view().pot) == burn


@pytest.mark.parametrize(("game", "deck"), [("lou", dealt(*LOU_SWEEP, "9h Th Jh")), (GUTS, GUTS_SWEEP)])
def test_the_draw_shrinks_by_round_and_only_the_first_round_is_compulsory(game, deck):
    at, most_drawn, were_asked = wh.Table(game, 3, deck=deck), [], []
    for _ in range(6):
        pendings = []
        while at.pending:
            pendings.append(at.pending)
            at.apply(at.pending.actions[0])
        were_asked.append(any(pending.kind == "in-or-out" for pending in pendings))
        draws = [
            len(action.cards) for pending in pendings if pending.kind == "draw" for action in pending.actions
        ]
        most_drawn.append(max(draws, default=0))
        at = at.next_deal(deck=deck)
    assert most_drawn == [3, 2, 1, 0, 3, 2]
    assert were_asked == [False] + [True] * 5


def second_round():
    return check_down(wh.Table(GUTS, 3, deck=GUTS_SWEEP)).next_deal(deck=GUTS_SWEEP)


def test_one_player_in_takes_the_pot_and_the_game_ends():
    at = play(second_round(), "out, in, out")
    assert (won(at.result), burned(at.result), at.next_deal()) == ({"Bo": "0.50"}, ["0.00"] * 3, None)


def test_with_nobody_in_the_pot_is_carried_and_all_are_dealt_again():
    at = play(second_round(), "out, out, out")
    assert (str(at.result.carried), at.next_deal().players) == ("0.50", ("Al", "Bo", "Cy"))


def test_only_those_who_were_in_burn():
    result = finish(play(second_round(), "in, out, in"))
    assert (won(result), burned(result)) == ({"Al": "0.50"}, ["0.00", "0.00", "0.50"])


def test_nobody_sees_who_is_in_until_all_have_chosen():
    at = second_round()
    before = at.view("Cy")
    after = play(at, "out, in").view("Cy")
    assert (after.events, after.players) == (before.events, before.players)


def test_guts_hands_use_the_two_common_cards_and_tied_winners_do_not_burn():
    result = finish(table(GUTS, "2c 3d 4h", "2d 3h 4s", "Ac Ad Ah", then="5c 6d"))
    assert (won(result), burned(result)) == ({"Al": "0.15", "Bo": "0.10"}, ["0.00", "0.00", "0.25"])
