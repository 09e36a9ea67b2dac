"""Stud games with a twist. Each winner is worked out from the game's rule."""

import pytest

import wildhand as wh
from tableplay import check_down, dealt, events, finish, legal, paid, play, table, won

# Al has kings and no spade down; Bo has nothing but the ace of spades, and Cy the deuce.
CHICAGO = ("Kc Kd 3h 7d 8c Jh 4d", "As 3c 5d 8h 9c Qd Th", "2s 4c 6d 9h Tc Qc 7h")


@pytest.mark.parametrize(
    ("game", "options", "winners"),
    [
        ("high-chicago", {}, {"Al": "2.25", "Bo": "2.25"}),
        ("low-chicago", {}, {"Al": "2.25", "Cy": "2.25"}),
        ("low-chicago", {"ace": "low"}, {"Al": "2.25", "Bo": "2.25"}),
    ],
)
def test_chicago_halves_the_pot_with_a_spade(game, options, winners):
    assert won(finish(table(game, *CHICAGO, **options))) == winners


@pytest.mark.parametrize(("last", "winner"), [("Qh", "Al"), ("2h", "Bo")])
def test_the_last_card_can_change_the_low_hole_card(last, winner):
    # Three wild 5s give Al four kings or better. With a wild deuce instead Al has four 5s, and Bo four 9s.
    at = table("low-hole-wild", f"5c 5d 5h Kc 8d Js {last}", "3c 9c 9d 9h Td 6s Ac")
    assert finish(at).winners == (winner,)


@pytest.mark.parametrize(("shown", "winner"), [("Kd", "Al"), ("4c", "Bo")])
def test_roll_your_own_leaves_the_low_hole_card_to_the_player(shown, winner):
    # Al keeps wild 4s down for four kings, or shows both for kings full. Bo has aces full.
    at = table("roll-your-own", "4c Kd 4d Kh 9s Jc 7h", "2c Ad Ah 6s 6d Td Qs")
    cards = {"Al": iter([shown, *(["4d", "9s", "Jc"] if shown == "4c" else ["Kh", "9s", "Jc"])])}
    cards["Bo"] = iter(["Ad", "6s", "6d", "Td"])
    while check_down(at, "reveal").pending:
        at.apply(f"reveal {next(cards[at.pending.player])}")
    assert at.result.winners == (winner,)
    assert at.result.streets[-1].players[0].faces.count("up") == 4


@pytest.mark.parametrize(
    ("game", "first", "winner"),
    [("mexican-stud", "7c", "Bo"), ("shifting-sands", "7c", "Al"), ("shifting-sands", "2d", "Bo")],
)
def test_the_first_card_turned_is_wild_in_shifting_sands(game, first, winner):
    # Two wild 7s make three kings, and a wild deuce three 7s. Bo has queens, three with a wild 3.
    at = table(game, "2d 7c 7d Kh 9s", "3c Qd Qh 5s Jc")
    assert finish(play(at, f"Al reveal {first}, Bo reveal 3c")).winners == (winner,)


def test_black_mariah_pays_only_the_best_hand_with_the_highest_spade():
    at = table("black-mariah", *CHICAGO)
    result = finish(play(at, "bring-in, call, Cy fold"))
    assert (result.winners, str(result.carried)) == ((), "4.00")
    assert "nobody has both" in result.rulings[-1]
    again = at.next_deal(deck=dealt("Ks Kd 3h 7d 8c Jh 4d", "2s 3c 5d 8h 9c Qd Th"))
    assert again.players == ("Al", "Bo")
    assert won(finish(again)) == {"Al": "5.00"}


def test_one_who_ties_the_high_and_has_the_spade_is_not_said_to_beat_the_other():
    rows = ["Al: (As Kd) Qc Jh Td 2c (3d)", "Bo: (Ah Kc) Qd Jc Th 2d (3h)"]
    result = wh.showdown(rows, game="black-mariah")
    assert result.winners == ("Al",)
    assert result.awards[0].reason == "Al and Bo tied with ace-high straight, but only Al had every share"


def test_black_mariah_is_dealt_again_with_no_spade_down_or_at_once_on_her_queen():
    assert finish(table("black-mariah", CHICAGO[0], "Ah 3c 5s 8h 9c Qd Th")).winners == ()
    at = table("black-mariah", "Ks Kd Qs", "2s 3c 5d")
    assert (at.result.outcome, str(at.next_deal().view().pot)) == ("called-off", "2.00")
    at = table("black-mariah", "Ks Kd Qs", "2s 3c 5d", ante_again=True)
    assert str(at.next_deal().view().pot) == "4.00"


def test_stud_declare_has_no_qualifier_and_no_bet_after_the_declare():
    at = check_down(table("stud-declare", "Kc Kd Qh Qd 9c Jh Td", "As Ac 5d 5h 9d Qs Th"), "declare")
    assert won(play(at, "Al low, Bo high").result) == {"Al": "1.50", "Bo": "1.50"}


@pytest.mark.parametrize(("stakes", "prices"), [("1/2", ["1.00", "2.00"]), ("0.25/1", ["0.25", "0.50"])])
def test_woolworth_charges_small_bets_for_up_wilds(stakes, prices):
    at, asked = table("woolworth", "2c 3d 5h", "2d 3h Ts", "5c Td Kd", stakes=stakes), []
    while at.pending.kind == "fee":
        asked.append(str(at.pending.to_pay))
        at.apply("pay")
    assert (asked, at.view().wild) == (prices, ("5", "T"))


@pytest.mark.parametrize(
    ("game", "hands", "winners"),
    [
        ("dr-pepper", ("Tc 2d 4h 7c 7d Ks 9h", "Ac Ad Ah As Kd Qc 8h"), {"Al": "3.00"}),
        ("soko", ("2c 5c 8c Jc Kd", "Ac Ad 9h 7s 3d"), {"Al": "3.00"}),
        ("soko", ("2c 5c 8c Jc Kd", "3c 3d 4h 4s 9d"), {"Bo": "3.00"}),
        # A-2-3-4-5 is a straight, which leaves Al 9-4-3-2-A.
        ("london-lowball", ("Ac 2d 3h 4s 5c 9d Kh", "8c 7d 6h 3s 2c Kd Qh"), {"Bo": "3.00"}),
        ("razzdugi", ("Ac 2c 3c 4c 5c Kc Qc", "6d 7h 8s 9c Td Jh Qs"), {"Al": "1.50", "Bo": "1.50"}),
    ],
)
def test_a_ranking_or_a_wild_card_decides(game, hands, winners):
    assert won(finish(table(game, *hands))) == winners


def good_bad_ugly(*hands, cards, **options):
    deck = dealt(*hands).split()
    for street, card in reversed(list(enumerate(cards.split(), start=4))):
        deck.insert(street * len(hands), card)
    return wh.Table(wh.get_game("good-bad-ugly", **options), len(hands), deck=deck, seed=0)


def test_the_good_is_wild_the_bad_is_discarded_and_nobody_uses_either():
    # Al loses three kings, the last as it is dealt. Bo's wild 2 makes three 8s, and the table's 2 no more.
    hands = "Kc Kd Ac Ad 9h 4s Kh", "2c 8d 8h 3s Jc 6d Qh"
    result = finish(good_bad_ugly(*hands, cards="2d Ks 7h"))
    assert (result.winners, result.players[0].cards) == (("Bo",), ("Ac", "Ad", "9h", "4s"))
    assert result.players[1].high.name == "three eights"
    assert "Kh" in finish(good_bad_ugly(*hands, cards="2d Ks 7h", later_bad="kept")).players[0].cards


def test_only_those_who_show_the_ugly_fold():
    at = good_bad_ugly("Ac Ad Ah 7c 9h 4s", "7d 8d 8h 3s Jc 6d", cards="2d Ks 7h")
    assert (finish(at).winners, at.result.outcome) == (("Bo",), "uncontested")
    at = good_bad_ugly("Ac Ad Ah 7c 9h 4s", "8d 8h 7d 3s Jc 6d", cards="2d Ks 7h")
    assert (finish(at).outcome, at.next_deal().players) == ("called-off", ("Al", "Bo"))


def test_the_little_squeeze_costs_a_big_bet_and_keeps_the_face():
    at = table("little-squeeze", "Kc 2d 3h 4s 6c", "9c 9d Qh Js 5d", "8c 8d 7h Ts Jd", then="Ad 9h")
    assert (str(check_down(at, "draw").pending.to_pay), len(legal(at))) == ("2.00", 6)
    play(at, "Al discard Kc, Bo discard 5d, Cy discard")
    assert [each.cards[-1] for each in at.view().players[:2]] == ["x", "9h"]
    assert at.pending.player == "Bo"
    result = play(check_down(at, "declare"), "Al low, Bo high, Cy high").result
    assert (paid(result), won(result)) == (["3.50", "3.50", "1.50"], {"Al": "4.25", "Bo": "4.25"})


def test_in_no_peek_the_deck_has_the_first_hand_to_beat():
    # Al's king only ties the deck's, and with a kicker beats it. Nobody uses the deck's king.
    at = table("no-peek", "Kc 2d 3h 4s 7c 8d 9h", "Qc Qd 5h 6s Jc Td 2h", then="Kd")
    assert (at.view("Al").cards, at.view().board) == (("Kc", "2d", *"xxxxx"), ("Kd",))
    assert (at.pending.player, finish(at).winners) == ("Al", ("Bo",))


def test_in_no_peek_one_who_cannot_beat_the_deck_is_out():
    hands = "2c 3d 4h 7s 8c 9d Jh", "Qc Qd 5h 6s Jc Td 2h", "Ac Ah 5d 6d Js Th 2s"
    at = table("no-peek", *hands, then="Ad")
    assert (at.pending.player, at.view().players[0].folded) == ("Bo", True)


def test_super_stud_discards_two_down_cards_and_splits():
    at = check_down(
        table("super-stud", "Ac Kd Kh 2d 3c 4h 5s 9d Jc", "Qc Qd 7h 8h Qh Tc Td 6s 2s"), "discard"
    )
    assert len(legal(at)) == 6
    result = finish(play(at, "Al discard Kd Kh, Bo discard 7h 8h"))
    assert won(result) == {"Al": "1.50", "Bo": "1.50"}
    assert [len(player.cards) for player in finish(wh.Table("super-stud", 7, seed=1)).players] == [7] * 7


def test_mississippi_stud_has_four_bets_and_five_cards_up():
    result = finish(table("mississippi-stud", players=2))
    assert [street.players[0].faces.count("up") for street in result.streets] == [1, 3, 4, 5]
    assert len(events(result, "check")) == 6


def test_a_no_peek_showdown_does_without_the_decks_card():
    rows = ["Al: Kc 2d 3h 4s 7c 8d 9h", "Bo: Qc Qd 5h 6s Jc Td 2h"]
    assert wh.showdown(rows, game="no-peek").winners == ("Bo",)
