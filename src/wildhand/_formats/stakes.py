"""The game at the stakes that a hand history states."""

from collections.abc import Sequence
from functools import lru_cache

from wildhand._core.money import money_text
from wildhand._games.game import Game, check_players, define_game, get_game, rules_of

WHOLE = 100
_FULLEST_STUD_TABLE = 10  # More than the deck is sure to serve, but enough of them fold.
# Games that sites deal and the catalogue lacks.
_UNLISTED = {
    "six-card-omaha-hi-lo": """format = 2
name = "six-card-omaha-hi-lo"
title = "Six-Card Omaha Hi-Lo"
extends = "six-card-omaha"
pot = ["high, using 2 own and 3 board", "low, using 2 own and 3 board, 8 or better"]
"""
}


@lru_cache(maxsize=32)
def plain_game(name: str) -> Game:
    return define_game(_UNLISTED[name]) if name in _UNLISTED else get_game(name)


@lru_cache(maxsize=256)  # The hands of one file nearly always share their stakes.
def game_at(
    game: tuple[str, tuple[tuple[str, str], ...]],
    limit: str,
    bets: tuple[int, int],
    chip: int,
    ante: int,
    blinds: tuple[int, ...],
    bring_in: int,
) -> Game:
    """`game` is a name with its options. The table takes the forced bets seat by seat from the setup."""
    options = {
        **dict(game[1]),
        "limit": limit,
        "stakes": "/".join(map(money_text, bets)),
        "max_raises": "none",
        "chip": money_text(chip),
        "ante": money_text(ante),
    }
    if bring_in:
        options["bring_in"] = money_text(bring_in)
    elif blinds and 0 < blinds[0] <= blinds[1]:
        options["blinds"] = "/".join(map(money_text, blinds[:2]))
        if len(blinds) > 2 and blinds[2] > blinds[1]:
            options["straddle"] = money_text(blinds[2])
    if rules_of(plain_game(game[0])).stakes.button_blind:
        is_alone = turned_heads_up(blinds)[-1] == sum(blinds) > 0
        options["button_blind"] = money_text(sum(blinds)) if is_alone else "off"
    return get_game(plain_game(game[0]), **options)


def is_stud(name: str) -> bool:
    return rules_of(plain_game(name)).up_cards_each > 0


def check_table(name: str, players: int) -> None:
    if not (is_stud(name) and 1 < players <= _FULLEST_STUD_TABLE):
        check_players(plain_game(name), players)


def turned_heads_up(forced_bets: Sequence[int]) -> tuple[int, ...]:
    """Heads up the button posts first, though it sits last. This goes from either order to the other."""
    return tuple(forced_bets[::-1] if len(forced_bets) == 2 else forced_bets)
