"""Games with common cards. Each winner is worked out from the game's rule."""

import pytest

import wildhand as wh
from tableplay import check_down, events, finish, legal, play, table, won


@pytest.mark.parametrize(
    ("game", "hands", "board", "winners"),
    [
        # The spit and Al's 7 make four 2s.
        ("spit-in-the-ocean", ("7d 2c 2d 9h", "Ac Ad 4h Js"), "7c", "Al"),
        ("cincinnati", ("Ac Kc Qc Jc 2d", "9h 9s 3d 3h 4s"), "Tc 9d 9c 5h 6s", "Al"),
        # With the lowest common rank, 3s, wild, Bo has five 9s.
        ("cincinnati-liz", ("Ac Kc Qc Jc 2d", "9h 9s 3d 7h 4s"), "Tc 9d 3c 5h 6s", "Bo"),
        # Al's four kings would take a card from each arm.
        ("iron-cross", ("Kc Kd 2h 3s 7c", "4c 5d 6h 7s 8c"), "Kh 9d Ks Jd Qh", "Bo"),
        ("elevator", ("Kc Kd 2h 3s", "4c 5d 6h 7s"), "Kh 9d Ks Jd Qh Tc 8c", "Bo"),
        ("elevator", ("Kc Kd 2h 3s", "4c 5d 6h 7s"), "Jd 9d Ks Kh Qh Tc 8c", "Al"),
        ("twin-beds", ("Kc Kd 2h 3s", "4c 5d 6h 7s"), "Kh Ks 9d 9h Jd Jh Qh Qs 8c Ad", "Bo"),
        ("twin-beds", ("Kc Kd 2h 3s", "4c 5d 6h 7s"), "Kh 9d Ks 9h Jd Jh Qh Qs 8c Ad", "Al"),
        # Three corners are no line. A diagonal makes Al a straight, and a suited top row Bo a flush.
        ("tic-tac-toe", ("8d 9s", "2h 3h"), "5h Kh Jh 7c Qc 4s 2s Ad 6d", "Al"),
        ("tic-tac-toe", ("8d 9s", "2h 3h"), "5h Kh Jh 7c Qh 4s 2s Ad 6d", "Bo"),
        # Opposite cards are never neighbours; the last and the first are.
        ("merry-go-round", ("Kc Kd 2h 3s", "4c 5d 6h 7s"), "Kh Ks 9d Jd Qh 8c", "Bo"),
        ("merry-go-round", ("Kc Kd 2h 3s", "4c 5d 6h 7s"), "Kh 8c 9d Jd Qh Ks", "Al"),
        ("short-deck", ("6c 7c", "Kd Kh"), "Kc 9c Jc 9d Ah", "Al"),
        ("short-deck", ("Ac 6d", "Kd Kh"), "Kc 7c 8h 9d Qs", "Al"),
        ("manila", ("7c 8c", "Kd Kh"), "Kc 9c Jc 9d Ah", "Al"),
        ("manila", ("Ac 7d", "Kd Kh"), "8c 9h Td Qs Qh", "Bo"),
        ("manila", ("Ac 7d", "8d 8h"), "Kc 9c Jc Qc 7h", "Bo"),
        # Three hearts in the hand make no flush with two on the board, but one does with four.
        ("lazy-pineapple", ("Ah Kh Qh", "2c 2d 7s"), "3h 8h 9c 5d Js", "Bo"),
        ("lazy-pineapple", ("Ah Kc Qd", "2c 2d 7s"), "3h 8h 9h 5h 2s", "Al"),
        ("five-card-omaha", ("Ah Kc Qd 4s 4c", "2c 2d 7s Tc Td"), "3h 8h 9h 5h 6s", "Bo"),
        ("six-card-omaha", ("Ah Kc Qd 4s 4c 2h", "6c 2d 7s Tc Td Js"), "3h 8h 9h 5d Ks", "Al"),
        ("big-o", ("Ah Kc Qd Js 2c", "Kd Kh 7s Tc Td"), "3h 8c 9h 5d Ks", "Al Bo"),
        ("courchevel", ("Ah Kc Qd Js 2c", "Kd Kh 7s Tc Td"), "3h 8c 9h 5d Ks", "Bo"),
        ("courchevel-hi-lo", ("Ah Kc Qd Js 2c", "Kd Kh 7s Tc Td"), "3h 8c 9h 5d Ks", "Al Bo"),
        ("double-board-omaha", ("Ac Ad 2h 3s", "Kc Kd 2d 3c"), "Ah 7c 9d Kh 7d 9h Js Jc 6s 6h", "Al Bo"),
        ("double-board-omaha", ("Ac Ad 2h 3s", "Kc Kd 2d 3c"), "Ah 7c 9d Qh 7d 9h Js Jc Kh 6h", "Al"),
        # Al holds a flush, which the board does not help; Bo makes trips with it.
        ("drawmaha", ("2c 4c 7c 9c Jc", "Kd Kh 3s 5d 8h"), "Ks Qd 6h Ad 2s", "Al Bo"),
    ],
)
def test_the_cards_that_a_hand_may_use_decide(game, hands, board, winners):
    assert " ".join(finish(table(game, *hands, then=board)).winners) == winners


@pytest.mark.parametrize(
    ("game", "asks"),
    [
        ("spit-in-the-ocean", "bet1 draw1 bet1"),
        ("cincinnati", "bet0 bet1 bet2 bet3 bet4 bet5"),
        ("elevator", "bet1 bet2 bet3 bet4 bet5 bet6 bet7"),
        ("twin-beds", "bet0 bet2 bet4 bet6 bet8 bet10"),
        ("tic-tac-toe", "bet4 bet8 bet9"),
        ("merry-go-round", "bet0 bet2 bet4 bet6"),
        ("manila", "bet1 bet2 bet3 bet4 bet5"),
        ("pineapple", "bet0 discard0 bet3 bet4 bet5"),
        ("crazy-pineapple", "bet0 bet3 discard3 bet4 bet5"),
        ("irish", "bet0 bet3 discard3 bet4 bet5"),
        ("courchevel", "bet1 bet3 bet4 bet5"),
        ("double-board-omaha", "bet6 bet8 bet10"),
        ("drawmaha", "bet0 bet3 draw3 bet4 bet5"),
    ],
)
def test_each_choice_comes_with_so_many_cards_on_the_board(game, asks):
    at, asked = wh.Table(game, 3, seed=1), []
    while at.pending:
        asked += [f"{at.pending.kind}{len(at.view().board)}"] * (at.pending.player == "Al")
        at.apply(at.pending.actions[0])
    assert " ".join(asked) == asks


@pytest.mark.parametrize(
    ("game", "hands", "thrown"),
    [
        ("pineapple", ("Ac Ad 2h", "Kc Kd 3h"), "discard Ac, discard 3h"),
        ("crazy-pineapple", ("Ac Ad 2h", "Kc Kd 3h"), "discard Ac, discard 3h"),
        ("irish", ("Ac Ad 2h 4s", "Kc Kd 3h 4c"), "discard Ac 4s, discard 3h 4c"),
    ],
)
def test_a_discarded_hole_card_does_not_play(game, hands, thrown):
    at = check_down(table(game, *hands, then="6c 8d 9h Js Qs"), "discard")
    assert finish(play(at, thrown)).winners == ("Bo",)


@pytest.mark.parametrize("players", [2, 4])
def test_short_deck_has_antes_and_a_blind_on_the_button(players):
    at = table("short-deck", players=players)
    assert (at.pending.player, legal(at)) == ("Al", ["call", "fold", "raise 2.00"])
    result = finish(at)
    assert [event.player for event in events(result, "blind")] == [result.dealer]
    assert result.pot == 2 * players


def test_stating_blinds_takes_the_buttons_away():
    assert len(events(finish(table("short-deck", players=3, blinds="1/2")), "blind")) == 2
    with pytest.raises(wh.GameError, match="no other blinds"):
        wh.get_game("holdem", button_blind=2)


def test_a_bomb_pot_has_only_antes():
    result = finish(table("double-board-omaha", players=3))
    assert (events(result, "blind"), sum(map(float, won(result).values()))) == ([], 3)


def test_a_game_names_its_places_and_lines():
    cross, beds = wh.get_game("criss-cross"), wh.get_game("twin-beds")
    assert cross.board == ("top", "bottom", "left", "right", "center")
    assert cross.lines == ((0, 4, 1), (2, 4, 3))
    assert (beds.lines[0], wh.get_game("razz").board) == ((0, 2, 4, 6, 8), ())


@pytest.mark.parametrize(
    ("game", "hands", "by_line", "as_dealt"),
    [
        ("double-board-omaha", 4, "Ah 7c 9d Js 6s / Qh 7d 9h Jc 6h", "Ah 7c 9d Qh 7d 9h Js Jc 6s 6h"),
        ("twin-beds", 4, "Ah 7c 9d Js 6s | Qh 7d 9h Jc 6h", "Ah Qh 7c 7d 9d 9h Js Jc 6s 6h"),
        ("tic-tac-toe", 2, "Ah 7c 9d / Js 6s Qh / 7d 9h Jc", "Ah 9d 7d Jc 7c Js Qh 9h 6s"),
        ("elevator", 4, "Ah 6s 7c / 9d 6s Js / Qh 6s 7d", "Ah 7c 9d Js Qh 7d 6s"),
        ("fiery-cross", 4, "Ah 7c / 9d Js Qh", "Ah 7c 9d Js Qh"),
    ],
)
def test_a_board_may_be_given_line_by_line(game, hands, by_line, as_dealt):
    rows = [f"Al: {'Ac Ad 2h 3s'[: 3 * hands]}", f"Bo: {'Kc Kd 2d 3c'[: 3 * hands]}"]
    assert wh.showdown(rows, game=game, board=by_line).board == tuple(as_dealt.split())
    assert wh.odds(rows, game=game, board=by_line) == wh.odds(rows, game=game, board=as_dealt)
