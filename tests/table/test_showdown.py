import json
import pickle
from decimal import Decimal, localcontext
from pathlib import Path

import pytest

import wildhand as wh
from tableplay import payouts

CASES = json.loads((Path(__file__).parent / "showdowns.json").read_text(encoding="utf-8"))


def check_case(case):
    game = case.get("game") and wh.get_game(case["game"], **case.get("options", {}))
    money = {key: case.get(key) for key in ("board", "pot", "chip")}
    result = wh.showdown(case["rows"], game=game, **money).to_dict()
    assert (result["payouts"], result["carried"]) == (case["payouts"], case.get("carried", "0.00"))


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_known_showdowns(case):
    check_case(case)


def test_the_reference_showdowns(shared):
    for case in json.loads((shared / "cases" / "showdowns.json").read_text(encoding="utf-8")):
        check_case(case)


def test_a_wild_hand_ties_a_natural_one_and_five_of_a_kind_beats_a_royal_flush():
    royal = "Al: As Ks Qs Js Ts"
    assert wh.showdown([royal, "Bo: Ah Kh Qh Jh 2c"], wild="2").winners == ("Al", "Bo")
    assert wh.showdown([royal, "Bo: 3c 3d 3h 3s 2c"], wild="2").winners == ("Bo",)


def test_wild_adds_to_a_games_own():
    rows = ["Al: 2c 3c Kd Kh 7s", "Bo: Ac Ad Ah 8s 8d"]
    assert wh.showdown(rows, game="baseball", wild="2").wild == ("2", "3", "9")


def test_jokers_in_the_rows_join_the_deck():
    assert payouts(["Al: Joker Kd", "Bo: Ac 2d"], "holdem", board="Joker 7h 8s Qc 3d") == {"Al": "10.00"}


def test_the_pot_is_one_unless_given_and_is_dead_money_beside_bets():
    rows = ["Al: Ac Ad Ah 2c 3d", "Bo: Kc Kd 9h 5c 4d"]
    assert wh.showdown(rows).payouts == {"Al": Decimal("1.00")}
    bets = [rows[0] + " paid 1", rows[1] + " paid 5", "Cy: x x folds paid 5"]
    assert payouts(bets) == {"Al": "13.00", "Bo": "8.00"}


def test_an_unmatched_bet_goes_back_and_is_no_win():
    result = wh.showdown(["Al: Ac Ad Ah 2c 3d paid 50", "Bo: Kc Kd 9h 5c 4d paid 80"])
    assert (result.winners, result.payouts) == (("Al",), {"Al": 100, "Bo": 30})


def test_layers_with_the_same_contenders_merge_before_they_are_split():
    rows = ["Al: Ac Kc Qd 9h 2s paid 3", "Bo: Ad Kd Qh 9s 2c paid 3", "Cy: folds paid 1", "Di: folds paid 2"]
    assert payouts(rows, pot=1, chip=1) == {"Al": "5.00", "Bo": "5.00"}


def test_a_side_pot_is_judged_among_its_own_players():
    rows = [
        "Al: (Ac Ad) Ah As Qc Jd (Th) high paid 10",
        "Bo: (Kc Kd) Kh 2c 5d 6h (7s) both paid 20",
        "Cy: (Qd Qh) 8c 8d Js Tc (2d) high paid 20",
    ]
    assert payouts(rows, "baseball", pot=0) == {"Al": "30.00", "Bo": "20.00"}


def test_a_player_competes_only_against_those_who_declared_that_way():
    rows = ["Al: (Ac 2c) 5c 6c 7c Kd (Kh) high", "Bo: (Qc Qd) Jh Js Tc 8d (8h) low"]
    assert payouts(rows, "baseball") == {"Al": "5.00", "Bo": "5.00"}
    assert payouts([row.rsplit(" ", 1)[0] for row in rows], "baseball") == {"Al": "10.00"}


def test_the_rule_that_decided_is_named():
    rows = ["Al: (Kc Kd) Kh Ks Qc Jd (Th) both", "Bo: (Ac 2d) 5h 6s 7c Js (Qd) low"]
    assert "Al went both ways and lost the low" in wh.showdown(rows, game="baseball").rulings[0]


def test_declarations_where_cards_speak_are_set_aside_openly():
    rows = ["Al: (Kc Kd) Kh Ks Qc Jd (Th) low", "Bo: (Ac 2d) 5h 6s 7c Js (Qd) high"]
    result = wh.showdown(rows, game=wh.get_game("baseball", split="high-only"))
    assert (result.winners, "cards speak" in result.rulings[0]) == (("Al",), True)


def test_a_common_card_is_no_queen_and_ends_the_wait_for_one():
    rows = ["Al: (2c 2d 7h) 8c Jd Kh", "Bo: (Ac Ad 3d) Ah 5s 6s"]
    assert wh.showdown(rows, game="chase-the-queen", board="Qc").outcome == "called-off"


def test_a_row_with_no_parentheses_is_in_dealing_order():
    rows = ["Al: 5c 5d Qh 8c 9d Kh 2s", "Bo: Qc 7d 6s 7h Jc Td Qs"]
    assert wh.showdown(rows, game="follow-the-queen").wild == ("6",)


def test_a_folded_row_may_give_the_up_cards_alone():
    rows = ["Al: Qh folds", "Bo: (6c 6d) 6h 8c 9c Kh (2s)", "Cy: (Ac Ad) Ah As Jc Td (3s)"]
    assert payouts(rows, "follow-the-queen") == {"Bo": "10.00"}


def test_an_extra_card_falls_before_the_next_players_card():
    game = wh.get_game("follow-the-queen", extra_card_on="4")
    rows = ["Al: (2c 2d) 4c Qh 8c 9c Kh (2s)", "Bo: (Ac Ad) 7h As Jc Td (3s)"]
    assert wh.showdown(rows, game=game).wild == ("7",)


@pytest.mark.parametrize(
    ("game", "rows"),
    [
        ("baseball-with-rain", ["Al: (2c 2d) Qs", "Bo: (Ac Ad) 7h"]),
        ("chase-the-queen", ["Al: (2c 2d Qc) 5h 6h 7h 9s", "Bo: (Ac Ad 3s) 8h 8c Jd Td"]),
    ],
)
def test_cards_that_call_the_hand_off_carry_the_pot(game, rows):
    result = wh.showdown(rows, game=game)
    assert (result.outcome, result.winners, result.carried) == ("called-off", (), 1)


@pytest.mark.parametrize(
    ("game", "rows", "board", "wild"),
    [
        ("follow-the-queen", "(Ac Ad) Qh 8c 9d Kh Qs | (5c 7d) 5s 7h Jc 2d 8s", None, "5"),
        ("follow-the-queen", "Qh folds | 6c 6d 6h 8c 9c Kh 2s | Ac Ad Ah As Jc Td 3s", None, "6"),
        ("follow-the-queen", "x x Qh folds | (6c 6d) 6h 8c 9c Kh (2s) | (Ac Ad) Ah As Jc Td (3s)", None, "6"),
        ("follow-the-queen", "(Ac Ad) 6h 8c 9d | (Qc 7d) 5s 2h Qd", None, "Q"),
        ("follow-the-queen", "(Ac Ad) Qh 8c 9d Kh | (5c 7d) 5s 7h Jc 2d", "Qs", "5"),
        ("chase-the-queen", "(Ac Ad 4c) 6h 8c 9d Kh | Qh folds | (5c 7d 2d) 5s 7h Jc 3d", None, "5Q"),
        ("chase-the-queen", "(Ac Ad 4c) Qh 8c 9d Kh | (5c 5d) 5s 8h Jc 3d (2d)", None, "8Q"),
    ],
)
def test_which_cards_of_a_row_were_up_and_in_what_order(game, rows, board, wild):
    result = wh.showdown(rows.split("|"), game=game, board=board)
    assert (result.outcome, result.wild) == ("showdown", tuple(wild))


def test_the_rulings_say_how_the_wild_was_read():
    rows = ["(x x) x folds", "(6c 6d) Qh 8c 9c Kh (2s)", "(Ac Ad) 5h As Jc Td (3s)"]
    assert wh.showdown(rows, game="follow-the-queen").rulings == (
        "the 5h followed the Qh",
        "up cards that are not given are taken not to have moved the wild",
    )


def test_a_ruling_names_its_pot():
    rows = [
        "Al: (Ac 2d) 5h 6s 7d Kh (Ks) low paid 10",
        "Bo: (Qc Qd) Qh 8s Jd Jc (6c) both paid 30",
        "Cy: (Tc Td) Th 8c 8h Kc (Kd) high paid 30",
    ]
    result = wh.showdown(rows, game="baseball")
    assert result.payouts["Bo"] == 40
    assert result.rulings == (
        "in the main pot, Bo went both ways and lost the low with J-J-Q-8-6 low, and so won nothing",
    )


def test_unknown_cards_cannot_spoil_a_hand_that_already_wins():
    rows = ["Al: 9c 3d Ah As Ad (x x x)", "Bo: 2c 5d 7h 8s Jd Jc 6c Kd"]
    assert payouts(rows, "old-man-baseball") == {"Al": "10.00"}
    assert (
        wh.showdown(["(x x) Ac 2c 3c 4c (x)", "(Kc Kd) Kh Qs Qd Jc (Js)"], game="razz").outcome == "unknown"
    )


def test_the_worst_eight_qualifies_for_low():
    rows = ["Al: (8c 7d) 6h 5s 4c Kd (Kh)", "Bo: (Qc Qd) Qh Js Jd 9c (Tc)"]
    assert payouts(rows, "stud-hi-lo") == {"Al": "5.00", "Bo": "5.00"}


def test_a_common_king_makes_everyones_little_ones_wild():
    rows = ["Al: (2c 2d) 7h 9s Jc Ad", "Bo: (3c Qd) Qh Qs 8d 8c"]
    result = wh.showdown(rows, game="kings-and-little-ones", board="Kd")
    assert [player.wild for player in result.players] == [("2", "K"), ("3", "K")]


def test_guts_losers_burn():
    result = wh.showdown(
        ["Al: Ac Ad 2h", "Bo: Kc Kd 3h", "Cy: folds"], game="old-man-guts", board="7s 9s", pot=3
    )
    assert [player.burned for player in result.players] == [0, 1, 0]


def test_suits_are_not_guessed():
    assert wh.showdown(["Al: A A A 9 9", "Bo: K K Q Q 2"]).winners == ("Al",)
    unknown = wh.showdown(["Al: A J 9 6 2", "Bo: Kc Kd Qc Qd 3h"])
    assert (unknown.outcome, unknown.winners, unknown.carried) == ("unknown", (), 1)
    assert wh.showdown(["Al: A A A 9 9", "Bo: Kc Kd Qc x x"]).outcome == "unknown"


def test_a_hand_shows_no_suit_that_was_not_given():
    assert wh.showdown(["Al: A A As 9 9", "Bo: K K Q Q 2"]).players[0].high.cards == (
        "A?",
        "A?",
        "As",
        "9?",
        "9?",
    )


def test_money_is_exact_in_any_decimal_context():
    with localcontext(prec=2):
        result = wh.showdown(["Al: Ac Kc Qd 9h 2s", "Bo: Ad Kd Qh 9s 2c"], pot="1234567.89")
    assert result.to_dict()["payouts"] == {"Al": "617283.95", "Bo": "617283.94"}


def test_the_result_pickles_and_hashes():
    result = wh.showdown(CASES[4]["rows"], game="baseball")
    assert {pickle.loads(pickle.dumps(result))} == {result}


STUD = "Bo: (Ac Ad) Ah As Jc Td (3s)"


@pytest.mark.parametrize(
    ("rows", "arguments", "error", "cause"),
    [
        ([STUD], {}, wh.PositionError, "two players or more"),
        (["Al: folds", "Bo: folds"], {}, wh.PositionError, "not folded"),
        (["Al: As 2c 3c 4c 5c", STUD], {}, wh.DuplicateCardError, "As is given twice"),
        (["Al: 2c 3c", "Bo: Ac Ad"], {"board": "2c 7d 8d"}, wh.DuplicateCardError, "2c"),
        (["Al: A 2 3 4 5", STUD], {}, wh.DuplicateCardError, "more than four"),
        (["Al: 2c 3c 4c 5c", STUD], {}, wh.CardCountError, "Al has 4 and needs 5"),
        (["Al: (2c 3c) 4c 5c 6c 7c", STUD], {"game": "razz"}, wh.CardCountError, "Al has 6 and needs 7"),
        (["Al: (2c 3c) 9c 5c 6c 7c 8c (Kd)", STUD], {"game": "baseball"}, wh.CardCountError, "too many"),
        (["Al: 2c 3c", "Bo: Ac Ad"], {"game": "holdem"}, wh.CardCountError, "the board has 0"),
        (["Al: 2c 3c 4c 5c 6c 7c 8c", STUD], {"game": "chicago"}, wh.PositionError, "parentheses"),
        (["Al: (2c 3c) 4c 5c 6c 7c 8c", STUD], {"game": "chicago"}, wh.CardCountError, "2 down cards"),
        (["Al: (2c 3c) 9c 5c 6c 7c (8c) low", STUD], {"game": "baseball"}, wh.PositionError, "Bo does not"),
        (["Al: 2c 3c 4c 5c 6c spade", STUD], {"game": "baseball"}, wh.PositionError, "high, low and both"),
        (["Al: 2c 3c 4c 5c 6c paid 5", STUD], {}, wh.PositionError, "Bo's row needs 'paid'"),
        (["Al: 2c 3c 4c 5c 6c paid 5", "Bo: folds paid 9"], {}, wh.PositionError, "Bo folds, but paid more"),
        (["(2c 3c 4c 5c 6c 7c 8c)", STUD], {"game": "follow-the-queen"}, wh.CardCountError, "7 down cards"),
        (["Al: 2c", STUD], {"game": "night-baseball"}, wh.CardCountError, "Al has 1 and needs 7"),
        (["Al: Ac Kc Qc", "Bo: Ad Kd Qd"], {"game": "lou"}, wh.GameError, "no showdown"),
        (["Al: 2c 3c 4c 5c 6c", STUD], {"pot": "-1"}, wh.MoneyError, "negative"),
        (["Al: 2c 3c 4c 5c 6c", STUD], {"pot": "1.03", "chip": "0.05"}, wh.MoneyError, "chips of 0.05"),
        (["Al: 2c 3c 4c 5c 6c", STUD], {"chip": 0}, wh.MoneyError, "chip"),
    ],
)
def test_bad_input_is_refused_with_its_cause(rows, arguments, error, cause):
    with pytest.raises(error, match=cause):
        wh.showdown(rows, **arguments)
