"""Fiery Cross, Chicago, Kings and Little Ones, Dime Store, and the standard games' own rules."""

import pytest

import wildhand as wh
from tableplay import check_down, events, finish, legal, play, table, won


def test_the_cross_is_turned_one_by_one_with_six_betting_rounds():
    result = finish(table("fiery-cross", "4h 7h Jc Qd", "9c 5d 6s Js", then="Ah 2c Kh 3d 9h"))
    assert [len(street.board) for street in result.streets if street.opener] == [0, 1, 2, 3, 4, 5]
    assert result.streets[-1].name == "Center"
    # Both lines together would give Al a flush.
    assert result.winners == ("Bo",)


@pytest.mark.parametrize(
    ("center", "hand"),
    [
        ("plain", "full house, nines over kings"),
        ("wild", "full house, kings over nines"),
        ("wild-in-hand", "four kings"),
        ("wild-rank", "five kings"),
    ],
)
def test_the_center_of_the_cross(center, hand):
    at = table("fiery-cross", "Kc Kd 9c 2d", "3c 5d 6s Js", then="9d 4s 7h 8c 9h", center=center)
    assert check_down(at, until="Right").view("Al").wild == ()
    assert finish(at).players[0].high.name == hand


def test_chicago_players_choose_each_face_until_three_are_down():
    at = table("chicago", "As 2c 3c 4c 5d 7d 9h", "Ks Kd Kh 8c 8d 2h 3h")
    assert (at.pending.kind, legal(at), at.view("Al").cards) == ("face", ["up", "down"], ())
    play(at, "down, up, check, check, down, up, check, check, down, up, check, check")
    assert (at.pending.kind, at.pending.player) == ("face", "Bo")
    result = finish(at)
    assert ["".join(face[0] for face in seat.faces) for seat in result.streets[-1].players] == [
        "ddduuuu",
        "uuuuddd",
    ]


@pytest.mark.parametrize(("betting", "rounds"), [("each-card", 7), ("stud", 5)])
def test_chicago_betting_rounds(betting, rounds):
    assert len(events(finish(table("chicago", players=2, betting=betting)), "check")) == 2 * rounds


@pytest.mark.parametrize(
    ("words", "winnings"),
    [
        ("spade, high", {"Al": "0.10", "Bo": "0.15"}),
        ("high, spade", {"Al": "0.25"}),
        ("hog, high", {"Bo": "0.25"}),
        ("spade, hog", {"Al": "0.25"}),
    ],
)
def test_chicago_declare(words, winnings):
    at = check_down(table("chicago", "2c 3c 4c 7d 2s 8h 9h", "As Kd Kh Kc 8d 2h 3h"), until="declare")
    assert legal(at) == ["high", "spade", "hog"]
    assert won(play(at, words).result) == winnings


def test_kings_and_little_ones_differ_by_player():
    result = finish(table("kings-and-little-ones", "Kc Ad 5h 2c 2d", "Qc Qd Qh 2s 3c", base="five-card-draw"))
    assert [player.high.name for player in result.players] == ["four aces", "three queens"]
    assert result.players[0].wild == ("2", "K")


def test_little_ones_without_a_king():
    hands = ("Kc Ad 5h 2c 2d", "Qc Qd Qh Qs 3c")
    assert finish(table("kings-and-little-ones", *hands, base="five-card-draw")).winners == ("Al",)
    assert finish(
        table("kings-and-little-ones", *hands, base="five-card-draw", needs_king=False)
    ).winners == ("Bo",)


def test_only_up_cards_count_for_opening_in_kings_and_little_ones():
    at = check_down(table("kings-and-little-ones", "Kc Kd 2c 9d", "3c 4c 5h 5d"), until="Fourth Street")
    assert at.pending.player == "Bo"
    at = check_down(table("kings-and-little-ones", "5c 5s 6d 6h", "2d 3c Kc 9d"), until="Fourth Street")
    assert at.pending.player == "Bo"


@pytest.mark.parametrize("game", ["dime-store", "kings-and-little-ones"])
@pytest.mark.parametrize(
    ("base", "faces", "draws"),
    [
        ("seven-card-stud", "dduuuud", 0),
        ("five-card-stud", "duuuu", 0),
        ("five-card-draw", "ddddd", 2),
        ("seven-card-draw", "ddddddd", 2),
    ],
)
def test_bases(game, base, faces, draws):
    result = finish(table(game, players=2, base=base))
    assert "".join(face[0] for face in result.streets[-1].players[0].faces) == faces
    assert len(events(result, "discard")) == draws


def test_dime_store_has_fives_and_tens_wild():
    result = finish(table("dime-store", "5c Td 2c 2d 7h", "Ac Ad Ah Kc Kd", base="five-card-stud"))
    assert result.players[0].high.name == "four deuces"
    assert result.winners == ("Al",)


def test_a_draw_is_three_cards_or_four_beside_an_ace():
    at = check_down(
        table("five-card-draw", "Ac 2d 5h 7s 9c", "Kc 3d 6h 8s Tc", then="Ad Ah As Kd"), until="draw"
    )
    with pytest.raises(wh.IllegalActionError, match="may draw up to 3"):
        at.apply("discard Ac 2d 5h 7s")
    assert play(at, "discard 2d 5h 7s 9c").view("Al").cards == ("Ac", "Ad", "Ah", "As", "Kd")
    assert max(len(action.cards) for action in at.pending.actions) == 3


def test_the_draw_has_the_same_limit_with_seven_cards():
    at = check_down(table("seven-card-draw", "2c 3c 5d 7h 9s Jc Kd", "4c 4d 4h 4s 6c 6d 6h"), until="draw")
    assert max(len(action.cards) for action in at.pending.actions) == 3


def test_the_house_may_allow_a_draw_of_five():
    at = check_down(table("five-card-draw", players=2, max_draw=5), until="draw")
    assert len(at.pending.actions) == 2**5


def test_discards_are_reshuffled_when_the_deck_runs_out():
    at = check_down(table("seven-card-draw", players=7), until="draw")
    thrown = []
    for _ in range(2):
        thrown.append(at.view(at.pending.player).cards[:3])
        at.apply(wh.Action("discard", cards=thrown[-1]))
    assert set(at.view("Bo").cards[-3:]) == set(thrown[0])


def test_a_joker_can_be_discarded_by_name():
    at = check_down(table("five-card-draw", "Joker", "Joker", jokers=2), until="draw")
    result = finish(play(at, "discard Joker, discard Joker"))
    assert not any("Joker" in player.cards for player in result.players)


def test_any_poker_game_takes_wilds_and_jokers():
    hands, board = ("2c Joker", "Ac Ad"), "Kc Kd 7h 8s 3c"
    assert finish(table("holdem", *hands, then=board, jokers=1)).players[0].high.name == "three kings"
    assert (
        finish(table("holdem", *hands, then=board, jokers=1, wild="2")).players[0].high.name == "four kings"
    )
    with pytest.raises(wh.PositionError, match="no Joker"):
        table("holdem", *hands)


def test_omaha_plays_exactly_two_cards():
    assert finish(table("omaha", "Ah 2c 3d 7s", "9c 9d 4s 5s", then="Kh Qh Jh Th 6c")).winners == ("Bo",)
    assert finish(table("holdem", "Ah 2c", "9c 9d", then="Kh Qh Jh Th 6c")).winners == ("Al",)


@pytest.mark.parametrize(("river", "winners"), [("8c", ("Al", "Bo")), ("9c", ("Bo",))])
def test_omaha_hi_lo_needs_three_low_cards_on_the_board(river, winners):
    at = table("omaha-hi-lo", "Ac 2d 3h 4s", "Kc Kd Qs Js", then=f"Kh 7d 6s Qd {river}")
    assert finish(at).winners == winners


@pytest.mark.parametrize(("top", "winners"), [("8h", ("Al", "Bo")), ("9h", ("Bo",))])
def test_stud_hi_lo_is_eight_or_better(top, winners):
    assert finish(table("stud-hi-lo", f"Ac 2d 3h 6s {top} Js Qc", "Kc Kd Kh 9c 9d 4h 5h")).winners == winners


def test_razz_goes_to_the_best_low():
    assert finish(table("razz", "Ac 2c 3c 4c 5c Kd Kh", "Ad 2d 3d 4h 6h Qs Qd")).winners == ("Al",)
    assert finish(table("razz", "Ac As Ah 4c 4s Kd Kh", "Ad 2d 3d 4h 6h Qs Qd")).winners == ("Bo",)
