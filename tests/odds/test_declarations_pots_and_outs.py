"""Odds against a showdown for each card that can come."""

import pytest

import wildhand as wh

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def unseen(*texts):
    return [card for card in DECK if not any(card in text for text in texts)]


def mean_shares(showdowns):
    names = [player.name for player in showdowns[0].players]
    paid = [each for each in showdowns if each.payouts]
    return [sum(float(each.payouts.get(name, 0) / each.pot) for each in paid) / len(paid) for name in names]


@pytest.mark.parametrize("words", [("both", "high", "low"), ("low", "low", "both"), ("high", "high", "high")])
def test_declarations_count(words):
    hands = ["Al: (As 3d) 9h 5c 2d Kh", "Bo: (9s 3c) Kd Kc 8s 7h (Qs)", "Cy: (Ah 2h) 2s 6h 7d 8c (5d)"]

    def rows(last):
        return [
            f"{hand} {word}" for hand, word in zip([f"{hands[0]} ({last})", *hands[1:]], words, strict=True)
        ]

    truth = mean_shares([wh.showdown(rows(card), game="baseball", pot=1200) for card in unseen(*hands)])
    result = wh.odds(rows("x"), game="baseball")
    assert result.exact and not result.notes and result.policy is None
    assert [player.equity for player in result.players] == pytest.approx(truth)


def test_those_who_have_not_declared_cannot_see_the_others_cards():
    """Bo's kings look good for high. He goes there whether Al's hidden cards beat them or not."""
    bo = "Bo: (Kh Ks) Kd Qc Qs Jh (Td)"
    beaten = wh.odds(["Al: (5d 5h) 5c 5s 8d 7c (2h) high", bo], game="stud-declare")
    ahead = wh.odds(["Al: (Ad 3h) 5c 5s 8d 7c (2h) high", bo], game="stud-declare")
    assert "not declared" in beaten.policy
    assert (beaten.players[1].equity, ahead.players[1].equity) == (0, 1)


def test_declarations_in_a_game_without_them_are_noted():
    result = wh.odds(["Al: As Ah high", "Bo: Kd Kc"], game="holdem", board="2c 3d 9h")
    assert "count for nothing" in result.notes[0]


@pytest.mark.parametrize(
    ("game", "rows"),
    [
        (
            "holdem",
            ["Al: As Ks paid 120", "Bo: Qd Qc paid 600", "Cy: 9s 8s paid 600", "Di: 2c 2h folds paid 240"],
        ),
        ("omaha-hi-lo", ["Al: As 3s Kd Kh paid 120", "Bo: Qd Qc 4h 5h paid 360", "Cy: Ah 3d 9s 8s paid 720"]),
    ],
)
def test_side_pots_count(game, rows):
    board = "Qs 7s 2d 6c"
    truth = mean_shares([wh.showdown(rows, game=game, board=f"{board} {c}") for c in unseen(board, *rows)])
    assert [player.equity for player in wh.odds(rows, game=game, board=board).players] == pytest.approx(truth)
    both = sum(wh.odds(rows, game=game, board=board, trials=5000, seed=seed) for seed in (1, 2))
    for player, equity in zip(both.players, truth, strict=True):
        assert player.equity == pytest.approx(equity, abs=4 * player.stderr)


def test_outs_are_the_cards_that_win():
    rows, board = ["Al: As Ks", "Bo: Qd Qc", "Cy: Jh Th"], "Qs 7s 2d 9c"
    winners = {
        c: wh.showdown(rows, game="holdem", board=f"{board} {c}").winners for c in unseen(board, *rows)
    }
    for player in wh.odds(rows, game="holdem", board=board).players:
        assert {*player.outs} == {card for card, names in winners.items() if player.name in names}


def test_outs_of_a_one_card_draw():
    result = wh.odds(["Al: Ah Kh 9h 4h", "Bo: 5c 6d 7s 8c 9d"], game="five-card-draw", dead="2h")
    assert result.players[0].outs == ("Qh", "Jh", "Th", "8h", "7h", "6h", "5h", "3h")


@pytest.mark.parametrize(
    ("other", "board"), [("Qd Qc", "Qs 7s 2d"), ("Qd x", "Qs 7s 2d 9c 3c"), ("QQ+", "Qs 7s 2d 9c")]
)
def test_there_are_no_outs_unless_one_card_is_all_that_is_to_come(other, board):
    assert wh.odds(["As Ks", f"Bo: {other}"], game="holdem", board=board).players[0].outs is None


def test_the_command_lists_outs(cli):
    out = cli("odds", "Al: As Ks", "Bo: Qd Qc", "--board", "Qs 7s 2d 3c").stdout
    assert "Outs for Al: 7 (Js Ts 9s 8s 6s 5s 4s)\nOuts for Bo: 37\n" in out


def test_a_write_ups_declarations_count_from_their_street():
    swapped = 0
    for hand in wh.deal("baseball", 4, hands=12, seed=1):
        if hand.outcome == "showdown":
            spoken, declared = (wh.odds_at(hand, street.number).players for street in hand.streets[-2:])
            if [player.folded for player in declared] == [player.folded for player in hand.players]:
                won = [float(player.won / hand.pot) for player in hand.players]
                assert [player.equity for player in declared] == pytest.approx(won, abs=0.03)
                swapped += [player.equity for player in spoken] != [player.equity for player in declared]
    assert swapped
