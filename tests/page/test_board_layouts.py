import pytest

import wildhand as wh
from wildhand_cli.page.board import layout


def drawn(game):
    grid = layout(game.board, [[game.board[at] for at in line] for line in game.lines])
    return " / ".join(" ".join(place or "." for place in row) for row in grid)


@pytest.mark.parametrize(
    ("game", "picture"),
    [
        ("holdem", "1 2 3 4 5"),
        ("iron-cross", ". top / left center right / . bottom"),
        ("tic-tac-toe", "northwest north northeast / west center east / southwest south southeast"),
        ("double-board-omaha", "1 2 3 7 9 / 4 5 6 8 10"),
        ("elevator", "1 middle 2 / 3 middle 4 / 5 middle 6"),
        ("merry-go-round", ". 3 5 / 1 . . 2 / . 6 4"),
    ],
)
def test_a_board_lies_as_its_lines_make_it(game, picture):
    assert drawn(wh.get_game(game)) == picture


@pytest.mark.parametrize(
    ("board", "lines", "picture"),
    [
        (
            "5 called left, right, top, bottom, hub",
            ["left, hub, right", "top, hub, bottom"],
            ". top / left hub right / . bottom",
        ),
        ("5", ["1, 2, 3", "3, 4, 5"], "1 / 2 / 3 4 5"),
        ("5", ["1, 2, 5", "3, 4, 5"], "1 2 5 / 3 4 5"),
        ("5", ["1, 2", "2, 3", "1, 3"], "1 2 / 3 4 5"),
    ],
)
def test_so_does_the_board_of_a_game_of_ones_own(board, lines, picture):
    steps = ["deal 4 down", f"board {board}"]
    text = f'format = 2\nsteps = {steps}\nlines = {lines}\npot = ["high, using one line"]'
    assert drawn(wh.define_game(text)) == picture
