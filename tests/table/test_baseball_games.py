import pytest

from tableplay import check_down, events, finish, legal, paid, play, table, won

KINGS = "Kc Kh Ks 8d 8h Jc Tc"
JACKS = "Jd Jh Js 7d 7h Qc Td"
LOW = "Ad 4d 2c 5d 3h Qd Th"


def test_threes_and_nines_are_wild():
    hands = ("3c 9d Ac Ad 7h 8s Jc", "Kc Kd Kh Ks 2c 5d 6h")
    assert finish(table("baseball", *hands)).winners == ("Al",)
    assert finish(table("baseball", *hands, own_wild="3")).winners == ("Bo",)


@pytest.mark.parametrize(
    ("split", "winners", "rounds"), [("cards-speak", "Al Bo", 5), ("high-only", "Bo", 5)]
)
def test_splits_with_no_declare(split, winners, rounds):
    result = finish(table("baseball", LOW.replace("Qd", "Qs").replace("5d", "5s"), KINGS, split=split))
    assert (" ".join(result.winners), len(result.streets)) == (winners, rounds)


def test_a_betting_round_follows_the_declare():
    at = play(check_down(table("baseball", LOW, KINGS), until="declare"), "Al low, Bo high, bet 2, call")
    assert won(at.result) == {"Al": "2.50", "Bo": "2.50"}


def test_nobody_sees_a_declaration_until_all_are_made():
    at = check_down(table("baseball", LOW, KINGS), until="declare")
    before = at.view("Bo")
    assert play(at, "Al low").view("Bo").events == before.events
    assert [e.detail for e in play(at, "Bo high").view("Bo").events if e.kind == "declare"] == ["low", "high"]


def test_an_up_four_earns_a_card_at_once_which_may_earn_another():
    at = table("baseball", "2c 2d 4c+4d+8h", "4h 4s Kc")
    assert [" ".join(seat.cards) for seat in at.view("Bo").players] == ["x x 4c 4d 8h", "4h 4s Kc"]


def test_an_extra_card_dealt_down_earns_nothing():
    at = table("baseball", "2c 2d 4c+4d", "5h 5s Kc", extra_card="down")
    assert (at.view("Al").cards, at.view().players[0].cards) == (
        ("2c", "2d", "4c", "4d"),
        ("x", "x", "4c", "x"),
    )


def test_another_rank_can_buy_the_card():
    at = table("baseball", "5c 5d 4c", "5h 5s 2c+8h", extra_card_on="2")
    assert [len(seat.cards) for seat in at.view().players] == [3, 4]


@pytest.mark.parametrize(("pot_match", "price"), [(True, 6), ("2.50", 2.5), (100, 6)])
def test_an_up_three_matches_the_pot(pot_match, price):
    at = table("baseball", "2c 2d 3c", "5h 5s Kc", pot_match=pot_match, ante=6)
    assert (at.pending.kind, at.pending.to_pay, legal(at)) == ("fee", price, ["pay", "fold"])
    assert float(play(at, "pay").view().pot) == 6 + price
    assert at.pending.to_pay == 0


def test_the_pot_is_not_matched_by_default_nor_for_other_cards():
    assert table("baseball", "2c 2d 3c", "5h 5s Kc").pending.kind == "bet"
    assert table("baseball", "3d 3h 9c", "5h 5s Kc", pot_match=True).pending.kind == "bet"
    assert table("baseball", "3d 3h 9c", "5h 5s Kc", pot_match=True, pot_match_on="9").pending.kind == "fee"


def test_one_who_will_not_match_the_pot_folds():
    assert play(table("baseball", "2c 2d 3c", "5h 5s Kc", pot_match=True), "fold").result.winners == ("Bo",)


@pytest.mark.parametrize(
    ("game", "options", "is_off"),
    [
        ("baseball", {}, False),
        ("baseball", {"rain": True}, True),
        ("baseball-with-rain", {}, True),
        ("baseball-with-rain", {"rain": False}, False),
        ("baseball-with-rain", {"rain_on": "card:Qh"}, False),
    ],
)
def test_rain(game, options, is_off):
    assert (table(game, "2c 2d Qs", "5h 5s Kc", **options).pending is None) == is_off


def test_a_down_queen_of_spades_brings_no_rain():
    assert table("baseball-with-rain", "Qs 2d Qh", "5h 5s Kc").pending


def declared(locked, words="Al low, Bo high, Cy high"):
    at = table("baseball", LOW.replace("Qd", "Qs").replace("5d", "5s"), KINGS, JACKS, locked=locked, ante=10)
    return play(check_down(at, until="declare"), words)


def test_a_locked_player_may_raise_by_default():
    at = play(declared("free"), "Al check, Bo bet 2, Cy call, Al raise 4, call, call")
    assert won(at.result) == {"Al": "11.00", "Bo": "11.00"}


def test_a_locked_player_who_may_only_call():
    at = declared("call-only")
    assert legal(at) == ["check", "fold"]
    assert legal(play(at, "Al check, Bo bet 2, Cy call")) == ["call", "fold"]
    assert won(play(at, "call").result) == {"Al": "8.00", "Bo": "8.00"}


def test_a_locked_player_takes_half_and_the_rest_bet_on():
    at = play(declared("side-pot"), "Bo bet 2, Cy call")
    assert won(at.result) == {"Al": "5.00", "Bo": "9.00"}


def test_nobody_is_locked_beside_one_who_goes_both_ways():
    assert "bet 2.00" in legal(declared("call-only", "Al low, Bo both, Cy high"))


def test_when_all_who_go_both_ways_fail_the_pot_is_dealt_for_again():
    at = check_down(table("baseball", "Ad 4d 2c 5s 7h Qs Th", KINGS), until="declare")
    result = finish(play(at, "both, both"))
    assert (result.winners, result.carried, at.next_deal().view().pot) == ((), 1, 1)


def test_eight_players_who_use_up_the_deck_play_six_streets():
    others = [rank + suit for rank in "2356789TJQKA" for suit in "cdhs"]
    deck = [*others[:16], "4c", "4d", "4h", "4s", *others[16:]]
    result = finish(table("baseball", then=" ".join(deck), players=8))
    assert (result.outcome, result.board) == ("showdown", ())
    assert [len(player.cards) for player in result.players] == [10] + [6] * 7


NIGHT = ("2c 7d 8h Js Qc Kd 5h", "Ac 2d 5s 6h 7c Td Jd")


def test_night_baseball_is_turned_one_card_each_with_betting_between():
    at = table("night-baseball", *NIGHT)
    assert (at.pending.player, at.view("Al").cards) == ("Bo", ("2c", *"xxxxxx"))
    result = finish(at)
    assert [len([e for e in s.events if e.kind == "turn"]) for s in result.streets] == [0] + [2] * 7 + [0]
    assert result.streets[-1].name == "Declare"


def test_night_baseball_keeps_the_extra_card():
    assert (
        table("no-peek-baseball", "4c " + NIGHT[0][3:], NIGHT[1], then="9s").view().players[0].cards[-1]
        == "9s"
    )


def test_night_baseball_turned_until_best_keeps_the_beaten_in_for_the_low():
    at = table("night-baseball", "Ks Kc Qh Qd Jc Th 8c", NIGHT[1], turn="until-best", split="cards-speak")
    assert (at.pending.player, at.view().players[1].cards) == ("Al", tuple("xxxxxxx"))
    result = finish(at)
    assert [street.opener for street in result.streets] == [None, "Al", "Bo", "Al", None]
    assert won(result) == {"Al": "0.50", "Bo": "0.50"}


@pytest.mark.parametrize(("players", "each"), [(2, 24), (5, 9), (7, 6), (9, 5)])
def test_old_man_baseball_shares_out_the_deck(players, each):
    assert {len(seat.cards) for seat in table("old-man-baseball", "Kc", players=players).view().players} == {
        each
    }


def test_old_man_baseball_turns_until_the_best_hand_is_beaten_and_resumes():
    at = table("old-man-baseball", "Kc 2c Ah", "Kd 5d 6d", "7s 8s As")
    turned = []
    for _ in range(4):
        turned.append(
            (at.pending.player, sum(card != "x" for seat in at.view().players for card in seat.cards))
        )
        play(at, "check, check, check")
    assert turned == [("Al", 1), ("Bo", 3), ("Cy", 6), ("Al", 8)]


@pytest.mark.parametrize("card", ["3c", "9c", "4c"])
def test_old_man_baseball_charges_a_dime(card):
    at = table("old-man-baseball", card, players=2)
    assert (at.pending.kind, str(at.pending.to_pay)) == ("fee", "0.10")
    assert paid(play(at, "fold").result) == ["0.00", "0.25"]


def test_the_fee_and_its_cards_are_options():
    assert table("old-man-baseball", "3c", players=2, fee="0.25").pending.to_pay == 0.25
    assert table("old-man-baseball", "3c", players=2, fee_on="4").pending.kind == "bet"


def test_old_man_baseball_a_four_buys_a_kitty_card():
    rest = [rank + suit for rank in "2356789TJQKA" for suit in "cdhs"]
    at = play(table("old-man-baseball", then=" ".join(["4c", *rest]), players=2), "pay")
    assert [card for card in at.view().players[0].cards if card != "x"] == ["4c", "As"]


def test_old_man_baseball_one_who_runs_out_of_cards_is_out_even_with_a_tie():
    hands = ["Ac Kc Qc Jc 8d", "Ad Kd Qd Jd 8c", "Ah Kh Qh Jh 7c"] + [""] * 6
    deck = [card for turn in range(5) for hand in hands for card in (hand.split()[turn:] or ["?"])[:1]]
    fillers = iter(rank + suit for rank in "2567T349" for suit in "shdc" if rank + suit != "7c")
    at = table("old-man-baseball", then=" ".join(next(fillers) if c == "?" else c for c in deck), players=9)
    play(at, "Al check, check, check, fold, fold, fold, fold, fold, fold")
    result = finish(at)
    assert len(events(result, "beaten")) == 2
    assert len(result.winners) == 1
    assert {p.high.value for p in result.players[:2]} == {result.players[0].high.value}


def test_the_best_hand_showing_opens_after_the_declare():
    at = check_down(table("baseball", "Ad 4d 2c 5s 7h Qs Th", "8d 8h Kc Kh Ks Jc Tc"), until="declare")
    assert play(at, "low, high").pending.player == "Bo"


def test_a_player_left_alone_by_a_fold_may_only_call():
    hands = [LOW.replace("Qd", "Qs").replace("5d", "5s"), KINGS, JACKS, "2d 2h 5c 6c 7c 8s Ts"]
    at = play(
        check_down(table("baseball", *hands, locked="call-only"), until="declare"), "low, high, high, low"
    )
    assert legal(play(at, "Al bet 2, Bo fold")) == ["call", "fold"]


def test_an_extra_card_dealt_down_is_not_seen_in_a_no_peek_game():
    at = table("night-baseball", "4c " + NIGHT[0][3:], NIGHT[1], then="9s", extra_card="down")
    assert at.view("Al").cards == ("4c", *"xxxxxxx")


def test_with_no_low_to_play_for_a_night_baseball_player_who_cannot_beat_the_best_is_out():
    at = table("night-baseball", "Ks Kc Qh Qd Jc Th 8c", NIGHT[1], turn="until-best", split="high-only")
    assert [event.player for event in events(finish(at), "beaten")] == ["Bo"]


def test_an_extra_card_never_takes_one_that_is_owed_to_another_player():
    others = [rank + suit for rank in "3456789TJQK" for suit in "cdhs"]
    deck = [*others[:16], "2c", "2d", "2h", "2s", *others[16:40], "Ac", "Ad", "Ah", "As", *others[40:]]
    result = finish(table("baseball", then=" ".join(deck), players=8, extra_card_on="2,A"))
    assert [len(player.cards) for player in result.players] == [10] + [6] * 7


def test_naming_the_cards_of_a_rule_turns_it_on():
    assert table("baseball", "2c 2d Qh", "5h 5s Kc", rain_on="Q").result.outcome == "called-off"


def test_a_side_pot_of_beaten_players_goes_to_the_better_of_them():
    low_cards = iter(rank + suit for suit in "cdhs" for rank in "25678TJQ")
    hands = ["Kc 3c 9c 3d 9d", "Ac Kd Ad Kh Ks", "Ah As 3h 9h 3s"]
    hands += [" ".join(next(low_cards) for _ in range(5)) for _ in range(6)]
    at = table("old-man-baseball", *hands, short="side-pot", fee_on=None, stacks=[5, 5, "0.05", *[5] * 6])
    result = finish(play(at, "Al bet 0.50, Bo call, Cy call" + ", fold" * 6))
    assert won(result) == {"Al": "0.90", "Cy": "0.40"}
