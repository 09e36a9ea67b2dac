"""Follow the Queen and Chase the Queen."""

import pytest

from tableplay import check_down, events, finish, paid, play, table, won

FOLLOW = "follow-the-queen"


def wild_by_street(result):
    return [",".join(street.wild) for street in result.streets]


def test_the_wild_moves_with_each_queen():
    result = finish(table(FOLLOW, "5c 5d Qh 8c Qs Kh 2s", "7c 7d 5s 9h 7h Jd 3s"))
    assert wild_by_street(result) == ["5", "5", "7", "7", "7"]
    assert won(result) == {"Bo": "1.00"}


def test_nothing_is_wild_while_a_queen_waits():
    result = finish(table(FOLLOW, "2c 2d Qh 8c 6s Kh 2s", "7c 7d 5s Qd 7h Jd 3s"))
    assert wild_by_street(result) == ["5", "", "6", "6", "6"]


def test_after_two_queens_running_the_next_other_card_is_wild():
    assert table(FOLLOW, "2c 2d Qh", "3c 3d Qs", "4c 4d 9s").view().wild == ("9",)


def test_a_down_queen_does_nothing():
    assert finish(table(FOLLOW, "Qc 2d 4h 8c 6s Kh Qs", "7c 7d 5s 9d 7h Jd 3s")).wild == ()


def test_the_wild_stays_when_its_holders_fold():
    at = table(FOLLOW, "2c 2d Qh", "3c 3d 6s", "6c 6d 8c", "Ac Ad Kh", then="9c Ah Tc As 2h 4h 3s 5d")
    result = finish(play(at, "Bo fold, Cy check, Di check, Al fold"))
    assert (result.wild, result.winners) == (("6",), ("Cy",))


@pytest.mark.parametrize(("last_queen", "wild", "winner"), [("queens", ("Q",), "Bo"), ("none", (), "Al")])
def test_the_very_last_up_card_is_a_queen(last_queen, wild, winner):
    result = finish(table(FOLLOW, "5c 5d Qh 5h 9d Kh 2s", "Qc 7d 5s 7h Jc Qd 3s", last_queen=last_queen))
    assert result.wild == wild
    assert result.players[0].high.name == ("four fives" if wild else "three fives")
    assert result.winners == (winner,)


@pytest.mark.parametrize(("queens_wild", "wild"), [(False, ("5",)), (True, ("5", "Q"))])
def test_queens_wild(queens_wild, wild):
    assert table(FOLLOW, "2c 2d Qh", "3c 3d 5s", queens_wild=queens_wild).view().wild == wild


@pytest.mark.parametrize(
    ("no_queen", "outcome", "cards"), [("play", "showdown", 7), ("redeal", "called-off", 6)]
)
def test_no_queen(no_queen, outcome, cards):
    result = finish(table(FOLLOW, "Qc 2d 4h 8c 6s Kh 2s", "7c 7d 5s 9d 7h Jd 3s", no_queen=no_queen))
    assert (result.outcome, len(result.players[0].cards)) == (outcome, cards)


def test_a_common_card_serves_all_when_the_deck_runs_short_and_sets_off_nothing():
    no_queens = [rank + suit for rank in "23456789TJKA" for suit in "cdhs"]
    result = finish(table(FOLLOW, then=" ".join([*no_queens, "Qs"]), players=8))
    assert (result.board, result.wild) == (("Qs",), ())
    assert {len(player.cards) for player in result.players} == {6}
    # Al holds 2c 4c 6c 8c Tc Kc; Di has the same ranks in spades, and the common queen improves her flush.
    assert "Qs" in result.players[3].high.cards


def chase(*hands, faces, **options):
    """Plays Chase the Queen with each player's cards rolled as in `faces`, until that runs out."""
    at = table("chase-the-queen", *hands, **options)
    wishes = {name: list(wish) for name, wish in zip(at.players, faces.split(), strict=True)}
    while check_down(at, until="face").pending and wishes[at.pending.player]:
        at.apply({"u": "up", "d": "down"}[wishes[at.pending.player].pop(0)])
    return at


def test_chase_queens_and_their_follower_are_wild():
    assert chase("Qh", "5s", faces="u u").view().wild == ("5", "Q")
    assert chase("Qh", "5s", faces="d u").view().wild == ("Q",)


def test_chase_the_follower_is_the_next_up_card():
    assert chase("Qh 8c", "5s 2d", faces="uu dd").view().wild == ("8", "Q")


def test_chase_a_third_up_queen_calls_the_hand_off_at_once():
    at = chase("Qh Qd", "Qs 5s", faces="uu uu")
    assert (at.result.outcome, str(at.result.carried), at.result.players[1].cards) == (
        "called-off",
        "0.25",
        ("Qs",),
    )


def test_chase_is_called_off_when_the_last_up_card_falls_with_no_queen():
    result = chase("2c 3c 4c 5c", "2d 3d 4d 5d", faces="uuuu uuuu").result
    assert (result.outcome, len(result.streets)) == ("called-off", 4)


def test_chase_a_fold_can_make_the_latest_up_card_the_last():
    at = chase("2c 3c 4c", "2d 3d 4d", "2h 3h 4h", then="5c 5d 5h", faces="uuuu uuuu uuu")
    at.apply("down")
    assert at.pending.kind == "bet"
    assert play(at, "Al check, Bo check, Cy fold").result.outcome == "called-off"


def test_chase_a_last_up_queen_leaves_only_queens_wild():
    result = finish(chase("Qh 5c 6c 8c", "9d 3d 4d Qd", faces="uuuu uuuu"))
    assert [event.detail for event in events(result, "wild")] == ["9,Q", "Q"]
    assert (result.outcome, result.wild) == ("showdown", ("Q",))


def test_a_restart_deals_those_still_in_with_no_new_ante():
    at = table("chase-the-queen", "Qh Qd", "Qs 5s", "2c 3c")
    play(at, "up, up, up, Al bet 0.50, Bo call, Cy fold, Al up")
    again = at.next_deal()
    assert again.players == ("Al", "Bo")
    result = play(again, "up, up, fold").result
    assert (result.round, result.dealer, str(result.pot), paid(result)) == (2, "Cy", "1.25", ["0.00", "0.00"])
    assert again.next_deal() is None
