"""Draw, passing and guts games. Each winner is worked out from the game's rule."""

import pickle

import pytest

import wildhand as wh
from tableplay import check_down, dealt, events, finish, legal, paid, play, table, won

TENS, JACKS, NOTHING = "Tc Td 2h 5s 8c", "Jc Jd 3h 6s 9c", "Ac Kd 4h 7s 9d"


def test_it_takes_jacks_to_open_and_nothing_to_raise():
    at = table("jacks-or-better", TENS, JACKS, NOTHING)
    assert legal(at) == ["check", "fold"]
    with pytest.raises(wh.IllegalActionError, match="least hand that may open"):
        at.apply("bet 1")
    play(at, "Al check, Bo bet 1, Cy raise 2, Al call, Bo call, discard, discard, discard, Al bet 2")
    assert finish(at).winners == ("Bo",)


def test_a_wild_card_counts_toward_openers():
    assert "bet 1.00" in legal(table("jacks-or-better", NOTHING, TENS, wild="4"))


def test_if_nobody_opens_all_ante_again():
    at = play(table("jacks-or-better", TENS, JACKS, NOTHING), "check, check, fold")
    assert (at.result.outcome, at.result.rulings) == ("called-off", ("nobody opened",))
    again = pickle.loads(pickle.dumps(at.next_deal()))
    assert (again.players, str(again.view().pot)) == (("Al", "Bo", "Cy"), "6.00")


def test_with_nobody_to_bet_against_the_hand_is_played_without_openers():
    assert finish(table("jacks-or-better", TENS, NOTHING, stacks=[1, 5])).winners == ("Al",)


def test_trips_to_win_deals_those_in_again_with_no_ante():
    at = play(table("trips-to-win", JACKS, TENS, NOTHING), "bet 1, call, fold")
    assert (finish(at).winners, str(at.result.carried)) == ((), "5.00")
    again = at.next_deal(deck=dealt("Ac Ad Kh Ks 2c", "3c 3d 3h 7s 9c"))
    assert won(finish(play(again, "Al bet 1, Bo call"))) == {"Bo": "7.00"}
    assert play(table("trips-to-win", JACKS, TENS), "bet 1, fold").result.winners == ("Al",)


@pytest.mark.parametrize(
    ("game", "hands", "winners"),
    [
        ("draw-with-the-bug", ("Joker Kc Kd 7h 2s", "Ac Ad 9h 5s 3c"), "Bo"),
        ("draw-with-the-bug", ("Joker 5c 6d 7h 9s", "Ac Ad Ah 5s 3c"), "Al"),
        ("deuce-to-seven-triple-draw", ("Ac 2d 3h 4s 5c", "Kc Qd Jh 9s 8c"), "Bo"),
        ("deuce-to-seven-single-draw", ("2c 3c 4c 5c 7c", "2d 2h 3h 4s 5d"), "Bo"),
        ("ace-to-five-triple-draw", ("Ac 2c 3c 4c 5c", "2d 3h 4s 5d 7h"), "Al"),
        ("california-lowball", ("Joker Ac 2c 3c 4c", "Ad 2h 3s 4d 6h"), "Al"),
        ("badugi", ("Kc Qd Jh Ts", "Ac 2d 3h 4h"), "Al"),
        ("badeucy", ("2c 3c 4d 5h 7h", "8c 6d 4h 3s Kd"), "Al Bo"),
        ("badeucy", ("Ac 2d 3h 4s 5s", "9c 7d 6h 2s 3c"), "Bo"),
        ("badacey", ("Ac 2d 3h 4s 5s", "9c 7d 6h 2s 3c"), "Al"),
        ("archie", ("9c 9d 2h 3s Kc", "8c 7d 5h 4s 2c", "8d 8h Ks Qs Jd"), "Al Bo"),
        ("archie", ("9c 7h 2h 3s Kc", "8c 7d 5h 4s 2c", "8d 8h Ks Qs Jd"), "Bo"),
        ("archie", ("9c 7h 2h 3s Kc", "Tc 7d 5h 4s 2c", "8d 8h Ks Qs Jd"), "Al Bo Cy"),
        ("cold-hands", (TENS, JACKS), "Bo"),
    ],
)
def test_pat_hands_win_by_the_games_shares(game, hands, winners):
    result = finish(table(game, *hands))
    assert (" ".join(result.winners), len({*won(result).values()})) == (winners, 1)


def test_triple_draw_has_two_small_bets_and_two_big():
    at, bets = play(table("deuce-to-seven-triple-draw", players=3), "Cy call, Al call"), []
    while at.pending:
        bets.append(str(at.pending.min_amount))
        check_down(at, "draw")
        check_down(at, "bet")
    assert bets == ["2.00", "1.00", "2.00", "2.00"]
    assert len(events(at.result, "discard")) == 9


def test_hurricane_is_won_by_aces_and_by_ace_deuce():
    at = check_down(table("hurricane", "Ac Ad", "Kc Kd", "Ah 9s", "2c 3d", then="2s"), "draw")
    play(at, "discard, discard, Cy discard 9s, discard")
    assert play(check_down(at, "declare"), "high, high, low, low").result.winners == ("Al", "Cy")


def test_texas_tech_deals_three_and_two_then_draws_rolls_and_declares():
    at, kinds = table("texas-tech", "Ac Ad Ah 5s 9c", "2c 3d 4h 6s 8c"), []
    while at.pending.kind != "declare":
        kinds += [at.pending.kind] * (at.pending.player == "Al")
        at.apply(at.pending.actions[0])
    assert kinds == ["bet", "bet", "draw", "bet", *["reveal"] * 4, *["bet"] * 4]
    assert play(at, "high, low").result.winners == ("Al", "Bo")


def test_anaconda_passes_three_two_and_one_to_the_left():
    at = table("anaconda", "Ac Ad Ah 2c 3d 9h 9s", "Kc Kd Kh 4c 5d 6h Js", "Qc Qd Qh As Ks 7c 8d")
    play(at, "give 2c 3d 9h, give Kc Kd Kh, give As Ks 7c")
    play(at, "give Ks 7c, give 9h Js, give Qc 8d, give 8d, give Ks, give 9h")
    play(at, "Al discard 9h Qc, Bo discard 7c 8d, Cy discard Qd Js")
    result = play(check_down(at, "declare"), "high, low, high").result
    assert [player.high.name for player in result.players] == ["four aces", "six-high straight", "four kings"]
    assert result.winners == ("Al", "Bo")


def rolling(**options):
    at = table("pass-the-trash", "Ac Ad Ah 2c 3d 4h 9s", "Kc Kd Kh 5c 6d 7h Js", **options)
    return play(at, "give 2c 3d 4h, give 5c 6d 7h, discard 5c 6d, discard 2c 3d")


def test_a_roll_is_fixed_before_any_card_is_turned():
    at = play(rolling(), "Al reveal 9s, Bo reveal Js")
    assert "9s" not in str(at.view("Bo").to_dict())
    with pytest.raises(wh.IllegalActionError, match="in the order already"):
        at.apply("reveal 9s")
    play(at, "reveal Ah, reveal 4h, reveal 7h, reveal Kc, reveal Ac, reveal Kd")
    assert (at.pending.kind, at.pending.player) == ("bet", "Bo")
    result = finish(pickle.loads(pickle.dumps(at)))
    assert [e.cards[0] for e in events(result, "reveal") if e.player == "Al"] == ["9s", "Ah", "7h", "Ac"]
    assert result.winners == ("Al",)


def test_a_house_may_let_players_choose_card_by_card():
    assert play(rolling(roll="free"), "Al reveal 9s, Bo reveal Js").pending.kind == "bet"


def test_three_legs_win_the_race():
    al_wins, bo_wins = dealt("Ac Ad 2h", "5c 6c 7c", "Kd 9h 3s"), dealt("2c 3d 7h", "Kc Kd 4h", "Qd 9h 3s")
    at = play(wh.Table("three-legged-race", 3, deck=al_wins), "check, check, Cy fold")
    for deck, legs in ((bo_wins, {"Al": 1}), (al_wins, {"Al": 1, "Bo": 1}), (al_wins, {"Al": 2, "Bo": 1})):
        assert (finish(at).winners, str(at.result.carried), at.result.legs) == ((), "3.00", legs)
        at = pickle.loads(pickle.dumps(at.next_deal(deck=deck)))
        assert (at.view().legs, len(at.players)) == (legs, 3)
    result = play(at, "Al bet 1, fold, fold").result
    assert (won(result), result.legs_in["Al"], result.legs["Al"], at.next_deal()) == (
        {"Al": "3.00"},
        2,
        3,
        None,
    )


def test_a_tie_earns_each_a_leg():
    assert finish(table("three-legged-race", "Ac Ad 2h", "Ah As 2c")).legs == {"Al": 1, "Bo": 1}


@pytest.mark.parametrize(
    ("game", "hands", "winner"),
    [
        ("two-card-guts", ("Ac Kc", "2c 2d", "As Ad"), "Bo"),
        ("three-card-guts", ("Ac Kc Qc", "2c 2d 3h", "As Ad Ah"), "Bo"),
        ("monte-carlo", ("4c 5d 6h", "Kc Jc 9c", "As Ad Ah"), "Al"),
        ("five-card-guts", ("4c 5d 6h 7s 8c", "Kc Kd Kh 2s 3c", "As Ad Ah Ac 2d"), "Al"),
    ],
)
def test_in_guts_the_losers_match_the_whole_pot(game, hands, winner):
    at = play(table(game, *hands, carried=97), "in, in, out")
    assert (won(finish(at)), sum(player.burned for player in at.result.players)) == ({winner: "100.00"}, 100)
    last = play(at.next_deal(), "out, out, Cy in")
    assert (won(last.result), last.next_deal()) == ({"Cy": "100.00"}, None)


@pytest.mark.parametrize(
    ("calls", "deck", "winners", "next_pot"),
    [
        ("in, in", "2c 5d 9h", ("Al",), "2.00"),
        ("in, in", "Ac Ad 3h", (), "6.00"),
        ("in, out", "2c 5d 9h", ("Al",), None),
        ("in, out", "Kh Ks 4c", (), "4.00"),
    ],
)
def test_the_deck_must_be_beaten_even_by_a_player_alone(calls, deck, winners, next_pot):
    at = play(table("beat-the-deck", "Kc Kd 4h", "Qc Qd 7h", then=deck), calls)
    assert len(legal(at)) == 4
    assert finish(at).winners == winners
    assert (at.next_deal() and str(at.next_deal().view().pot)) == next_pot


@pytest.mark.parametrize(("deck", "winners"), [("Ac Ad", ()), ("2c 3d", ("Al",))])
def test_the_deck_must_be_beaten_after_the_others_fold_to_a_bet(deck, winners):
    game = wh.define_game('format = 2\nname = "Duel"\nsteps = ["deal 2 down", "bet", "board 2 to beat"]')
    result = play(table(game, "Kc Kd", "Qc Qd", then=deck), "Al bet 1, Bo fold").result
    assert (result.winners, str(result.carried)) == (winners, "0.00" if winners else "2.00")
    assert wh.showdown(["Al: Kc Kd", "Bo: folds"], game=game, board=deck).winners == winners
    replayed = wh.replay(wh.write_up(result))[0]
    assert (replayed.winners, replayed.findings) == (winners, ())


def test_a_limit_on_own_cards_holds_against_the_deck():
    steps, pot = '["deal 3 down", "board 2 to beat"]', '["high, using at most 2 own"]'
    game = wh.define_game(f'format = 2\nname = "Duel"\nsteps = {steps}\npot = {pot}')
    assert table(game, "4c 4d 4h", "Kc Kd 2h", then="2c 3d").result.winners == ("Bo",)


def test_in_seven_twenty_seven_nobody_freezes():
    at = table("seven-twenty-seven", "Tc 9d", "Kc Qd", then="Jh Js 2c 3d 8h")
    for _ in range(4):
        check_down(play(at, "Al pass, Bo hit"), "hit")
    check_down(play(at, "Al hit, Bo pass"), "hit")
    result = finish(play(at, "pass, pass, check, check"))
    assert result.players[0].holds["high"] == "27 in 3 cards"
    assert (result.players[1].holds["low"], won(result)) == ("7 in 6 cards", {"Al": "1.00", "Bo": "1.00"})


def test_in_indian_poker_each_sees_every_card_but_their_own():
    at = table("indian-poker", "2c", "Ad", "Kh")
    seen = {name: [each.cards[0] for each in at.view(name).players] for name in (*at.players, None)}
    assert seen == {"Al": ["x", "Ad", "Kh"], "Bo": ["2c", "x", "Kh"], "Cy": ["2c", "Ad", "x"], None: [*"xxx"]}
    assert "2c" not in str(at.view("Al").to_dict())
    result = play(at, "Al bet 1, call, call").result
    assert (result.winners, paid(result)) == (("Bo",), ["2.00"] * 3)
