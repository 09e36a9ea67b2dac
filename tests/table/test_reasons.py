import pytest

import wildhand as wh


@pytest.mark.parametrize(
    ("rows", "ending"),
    [
        (["Al: As Ah Kd 7c 2d", "Bo: Ac Ad Qs Jc 9d"], "the kicker decides, king against queen"),
        (["Al: As Ah Kd 7c 3d", "Bo: Ac Ad Ks 7d 2d"], "the kicker decides, three against deuce"),
        (["Al: Ah Qh 9h 4h 2h", "Bo: As Qs 8s 7s 6s"], "the next card decides, nine against eight"),
        (["Al: 9s 9h 4d 4c Ad", "Bo: 9c 9d 4s 4h Kd"], "the kicker decides, ace against king"),
    ],
)
def test_hands_of_one_name_are_told_apart_by_the_card_that_decides(rows, ending):
    assert wh.showdown(rows).awards[0].reason.endswith(ending)


def test_beating_a_player_who_went_both_ways_is_not_winning_unopposed():
    rows = [
        "Al: (Ad 2d) 5h 6c 7s Qh (Qd) both",
        "Bo: (Ks Kh) Kd 8c Js 7h (6d) high",
        "Cy: (2c 5s) 6h 8d Tc Jh (Qs) low",
    ]
    result = wh.showdown(rows, game="baseball")
    assert [award.reason for award in result.awards] == [
        "Bo beat Al with three kings against pair of queens",
        "Cy won with T-8-6-5-2 low, as Al went both ways and fell short",
    ]
    assert result.rulings == ("Al went both ways and lost the high with pair of queens, and so won nothing",)


def test_the_writer_has_my_cards():
    assert "depends on my cards" in wh.showdown(["Me: x x x x x", "Bo: As Ah Kd 7c 2d"]).rulings[0]


def test_each_share_has_its_hand():
    (hand,) = wh.deal(wh.get_game("double-board-omaha"), 2, seed=1, stacks="0.50")
    for player in hand.players:
        for line, made in zip(hand.rules.lines, player.hands.values(), strict=True):
            assert len({hand.board[at] for at in line} & set(made.cards)) == 3


@pytest.mark.parametrize("name", ["gin", "rummy", "bridge", "canasta", "blackjack", "hearts", "poker"])
def test_a_name_that_is_not_close_gets_no_suggestion(name):
    with pytest.raises(wh.GameError, match="see `wildhand games`"):
        wh.get_game(name)


def test_a_count_is_given_only_to_whoever_sees_all_its_cards():
    table = wh.Table("five-twenty-five", ["Al", "Bo"], seed=1)
    mine, theirs = table.view("Al").players
    found = wh.count(mine.cards)
    assert (dict(mine.totals), theirs.totals) == ({"high": found.high.total, "low": found.low.total}, {})
