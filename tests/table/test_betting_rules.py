from decimal import Decimal

import pytest

import wildhand as wh
from tableplay import check_down, events, finish, legal, paid, play, table, won

PLAIN = "follow-the-queen"  # With no queen in the cards it is plain stud with the home defaults.
ACES = "Ac Ad Ah 2c 7d 8h Js"
KINGS = "Kc Kd Kh 3c 7h 9d Jd"
TENS = "Tc Td Th 4c 7s 9h Jc"


@pytest.mark.parametrize(
    ("options", "antes"),
    [({}, ["0.00", "1.00"]), ({"ante_by": "all"}, ["1.00", "1.00"]), ({"ante": "0.25"}, ["0.00", "0.25"])],
)
def test_who_antes_what(options, antes):
    assert paid(finish(table(PLAIN, ACES, KINGS, **options))) == antes


@pytest.mark.parametrize(
    ("game", "hands", "opener"),
    [
        (PLAIN, ["2c 2d Kc", "5c 5d Ac"], "Bo"),
        (PLAIN, ["2c 2d 5h", "5c 5d Kc", "6c 6d Ks"], "Bo"),
        ("baseball", ["2c 2d Kc", "5c 5d 3c", "6c 6d As"], "Bo"),
        ("baseball", ["2c 2d As", "5c 5d 3c"], "Al"),
        ("baseball", ["2c 2d As", "5c 5d 4c+Ad"], "Bo"),
        ("five-card-draw", ["2c 2d 5h 6h 9s", "Ac Ad Ah As Kc"], "Al"),
    ],
    ids=["high card", "tie", "wild is an ace", "wild is no more", "any kicker beats none", "no up cards"],
)
def test_who_opens(game, hands, opener):
    assert table(game, *hands).pending.player == opener


def test_four_to_a_straight_flush_do_not_open_over_a_pair():
    at = check_down(table(PLAIN, "2c 2d 5h 6h 7h 8h", "3c 3d 4c 4d 9s Js"), until="Sixth Street")
    assert at.pending.player == "Bo"


def test_the_low_card_must_bring_it_in_and_has_no_option():
    at = table(PLAIN, ACES, "Kc Kd 3s", "Tc Td 3d", opener="low-card")
    assert (at.pending.player, legal(at)) == ("Cy", ["bring-in", "bet 1.00"])
    play(at, "bring-in, Al call, Bo call")
    assert (at.view().street, at.view().pot) == ("Fourth Street", Decimal("2.50"))


def test_a_wild_card_does_not_bring_it_in():
    assert table("baseball", "2c 2d 3c", "5c 5d Kc", opener="low-card").pending.player == "Bo"


def test_stating_a_bring_in_asks_for_one():
    assert table(PLAIN, ACES, KINGS, bring_in="0.25").pending.to_pay == Decimal("0.25")


def test_completing_a_bring_in_is_not_a_raise():
    at = play(table("seven-card-stud", ACES, KINGS), "Bo bring-in, bet 1, raise 2, raise 3, raise 4")
    assert legal(at) == ["call", "fold"]


def test_razz_is_brought_in_by_the_highest_card_and_opened_by_the_best_low():
    at = table("razz", "2c 3c Kc 4d", "2d 3d Ks Qd", "2h 3h Ac Jd")
    assert at.pending.player == "Bo"
    assert check_down(at, until="Fourth Street").pending.player == "Cy"


def test_the_big_bet_starts_on_fifth_street():
    at = table(PLAIN, ACES, KINGS, stakes="2/5")
    streets = ["Third Street", "Fourth Street", "Fifth Street", "Sixth Street", "Seventh Street"]
    bets = [legal(check_down(at, until=street))[2:] for street in streets]
    assert bets == [["bet 2.00"], ["bet 2.00"], ["bet 5.00"], ["bet 5.00"], ["bet 5.00"]]


def test_a_pair_showing_on_fourth_street_allows_the_big_bet_and_then_raises_are_big():
    at = check_down(table(PLAIN, "2c 4c 5h 5d", KINGS), until="Fourth Street")
    assert legal(at) == ["check", "fold", "bet 1.00", "bet 2.00"]
    with pytest.raises(wh.IllegalActionError, match=r"1\.00 or 2\.00, not 1\.50"):
        at.apply("bet 1.50")
    assert legal(play(at, "bet 1"))[2:] == ["raise 2.00", "raise 3.00"]
    assert legal(play(at, "raise 3"))[2:] == ["raise 5.00"]


@pytest.mark.parametrize(("options", "raises"), [({}, 3), ({"max_raises": 1}, 1), ({"max_raises": None}, 9)])
def test_the_cap_on_raises(options, raises):
    at = play(table(PLAIN, ACES, KINGS, **options), "bet")
    made = 0
    while made < 9 and at.pending.min_amount:
        at.apply("raise")
        made += 1
    assert made == raises


def test_check_raise():
    at = play(table(PLAIN, ACES, KINGS), "Al check, Bo bet 1, Al raise 2, Bo call")
    assert at.view().pot == 5


def test_spread_betting():
    at = table("dime-store", ACES, KINGS)
    assert (at.view().pot, legal(at)[2:]) == (Decimal("0.25"), ["bet 0.05", "bet 0.50"])
    with pytest.raises(wh.IllegalActionError, match=r"chips of 0\.05"):
        at.apply("bet 0.12")
    assert legal(play(at, "bet 0.50"))[2:] == ["raise 0.55", "raise 1.00"]
    assert legal(play(at, "raise 0.80"))[2:] == ["raise 0.85", "raise 1.00"]
    assert legal(play(at, "raise 0.85, raise 0.90, raise 1.00")) == ["call", "fold"]


def test_pot_limit():
    at = table("omaha", players=3)
    assert (at.pending.player, legal(at)[2:]) == ("Cy", ["raise 4.00", "raise 7.00"])
    assert legal(play(at, "raise 7"))[2:] == ["raise 12.00", "raise 23.00"]


def test_no_limit_and_its_least_raise():
    at = play(table("holdem", players=3, blinds="5/10"), "raise 35")
    assert (at.pending.min_amount, at.pending.max_amount) == (60, None)
    with pytest.raises(wh.IllegalActionError, match=r"at least 60\.00"):
        at.apply("raise 59")


def test_the_limit_is_an_option_of_any_game():
    assert table(PLAIN, ACES, KINGS, limit="none", stacks=40).pending.max_amount == 40
    assert table(PLAIN, ACES, KINGS, limit="pot", ante=7).pending.max_amount == 7
    assert play(table(PLAIN, ACES, KINGS, limit="spread"), "bet 1.37").pending.to_pay == Decimal("1.37")


def test_the_big_blind_has_an_option():
    at = play(table("holdem", players=3), "Cy call, Al call")
    assert (at.pending.player, legal(at)) == ("Bo", ["check", "fold", "raise 4.00"])


def test_heads_up_the_dealer_has_the_small_blind_and_acts_first_only_before_the_flop():
    at = table("holdem", players=2)
    assert (at.pending.player, at.pending.to_pay) == ("Bo", 1)
    assert play(at, "call, check").pending.player == "Al"


def test_a_short_big_blind_is_called_in_full():
    assert table("holdem", players=3, stacks=[50, "0.50", 50]).pending.to_pay == 2


def test_a_short_all_in_does_not_reopen_the_betting():
    at = play(table("holdem", players=3, stacks=[12, 100, 100]), "Cy raise 10, Al raise 12, Bo call")
    assert legal(at) == ["call", "fold"]


def test_an_uncalled_bet_is_not_in_the_pot():
    result = play(table(PLAIN, ACES, KINGS), "bet 1, raise 2, fold").result
    assert (result.outcome, result.pot, paid(result)) == ("uncontested", 3, ["1.00", "2.00"])
    assert [event.amount for event in events(result, "uncalled")] == [1]


@pytest.mark.parametrize(
    ("short", "winnings"), [("side-pot", {"Al": "4.00", "Bo": "4.00"}), ("plays-free", {"Al": "8.00"})]
)
def test_a_player_short_of_money(short, winnings):
    at = table(PLAIN, ACES, KINGS, TENS, stacks=[1, 50, 50], short=short)
    play(at, "Al bet 1, Bo raise 2, Cy raise 3, Bo call")
    assert won(finish(at)) == winnings


def test_antes_and_a_carried_pot_are_dead_money_in_the_main_pot():
    at = table(PLAIN, ACES, KINGS, TENS, stacks=["0.10", 50, 50], ante_by="all", carried=5)
    assert won(finish(play(at, "Bo bet 1, Cy call"))) == {"Al": "7.10", "Bo": "2.00"}


def test_a_bust_player_plays_free_in_the_spread_games():
    at = table("dime-store", KINGS, "2d 3d 4h 8c 9c Qd Qh", ACES, stacks=[5, 5, 0])
    result = finish(play(at, "Al bet 0.50, Bo call"))
    assert (won(result), paid(result)[2]) == ({"Cy": "1.00"}, "0.00")


def test_a_bring_in_as_large_as_the_small_bet_is_the_bet():
    at = play(table("dime-store", ACES, KINGS, opener="low-card"), "bring-in")
    assert legal(at)[2:] == ["raise 0.10", "raise 0.55"]


def test_blinds_set_the_stakes():
    assert legal(table("holdem", players=3, blinds="5/10", limit="fixed"))[2:] == ["raise 20.00"]


@pytest.mark.parametrize(
    ("game", "hands", "small", "big"),
    [
        ("five-card-stud", ["2c 5d 7h 9s", "3c 6d 8h Js"], "Third Street", "Fourth Street"),
        ("night-baseball", ["2c 5d 7h Ts Kc", "Ac 6d 8h Js Qc"], "Round 4", "Round 5"),
        ("five-card-draw", ["2c", "3c"], "Deal", "Draw"),
        ("omaha-hi-lo", ["2c", "3c"], "Flop", "Turn"),
    ],
)
def test_where_the_big_bet_starts(game, hands, small, big):
    at = table(game, *hands)
    bets = [
        check_down(check_down(at, until=street), until="bet").pending.max_amount for street in (small, big)
    ]
    assert bets == [1, 2]


def test_a_common_card_counts_toward_opening():
    cards = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs" if rank + suit != "7s"]
    at = check_down(table("seven-card-stud", then=" ".join([*cards[:48], "7s"]), players=8), "Sixth Street")
    assert at.view().players[at.players.index(at.pending.player)].showing == "ace high"
    check_down(at, until="Seventh Street")
    assert at.view().players[at.players.index(at.pending.player)].showing == "pair of sevens"
