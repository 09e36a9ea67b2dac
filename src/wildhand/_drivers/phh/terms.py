"""The game, the stakes and the seats that a history's fields describe."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from math import gcd

from wildhand._core.money import money_text
from wildhand._core.text import listed, quoted
from wildhand._errors import GameError
from wildhand._formats.phh.actions import Action
from wildhand._formats.phh.histories import History
from wildhand._games.game import Game, check_players, get_game, rules_of
from wildhand._games.variants import PHH_VARIANTS
from wildhand._parts.moves import FIRST_RELEASE, Custom, Setup

_WHOLE = 100
_FULLEST_STUD_TABLE = 10  # More than the deck is sure to serve, but enough of them fold.


@dataclass(frozen=True, slots=True)
class Terms:
    game: Game
    setup: Setup
    actions: list[Action]
    unit: int  # The largest chip that could have made every stack and bet.
    has_odd_blinds: bool  # Houses differ on who acts first after short or equal blinds, or a newcomer's post.

    def in_largest_chips(self, finishing_stacks: Sequence[Decimal | None]) -> "Terms":
        """The same hand with pots split in the largest possible chips, and odd ones going one each."""
        chip = gcd(self.unit, *(round(stack * _WHOLE) for stack in finishing_stacks if stack))
        game = get_game(self.game, chip=money_text(chip))
        return replace(self, game=game, setup=self.setup._replace(odd_chips_together=False))

    def other_way_on(self, custom: Custom) -> "Terms":
        return replace(self, setup=self.setup._replace(customs=self.setup.customs ^ custom))

    def as_pot_limit(self) -> "Terms":
        return replace(self, game=get_game(self.game, limit="pot"))


def read_terms(history: History) -> Terms:
    game, limit = _variant(history)
    stacks = history.stacks()
    players = len(stacks)
    is_stud = rules_of(game).up_cards_each > 0
    if not (is_stud and game.max_players < players <= _FULLEST_STUD_TABLE):
        with history.field("starting_stacks"):
            check_players(game, players)
    bets = _bet_sizes(history, limit)
    bring_in = history.amount("bring_in") if is_stud else 0
    blinds = () if is_stud else history.blinds(players)
    antes, actions = history.antes(players), history.actions(players)
    unit = gcd(*bets, bring_in, *blinds, *antes, *filter(None, [*stacks, *(a.amount for a in actions)]))
    is_whole = unit % _WHOLE == 0 and not history.has_decimals()
    options = {
        "limit": limit,
        "stakes": "/".join(map(money_text, bets)),
        "max_raises": "none",
        "chip": money_text(_WHOLE if is_whole else 1),
        **_forced_bets(antes, blinds, bring_in),
    }
    if rules_of(game).stakes.button_blind:
        is_alone = blinds[0 if players == 2 else -1] == sum(blinds) > 0
        options["button_blind"] = money_text(sum(blinds)) if is_alone else "off"
    with history.field("bring_in" if is_stud else "variant"):
        game = _with_options(game.name, **options)
    setup = Setup(
        names=history.names(players),
        stacks=stacks,
        antes=_antes_paid(antes, stacks, trimmed=history.trims_antes()),
        blinds=tuple(map(abs, blinds)) or None,
        antes_are_bets=history.trims_antes(),
        odd_chips_together=is_whole,
        customs=FIRST_RELEASE | Custom.SHORT_BLIND_SETS_THE_CALL,  # These are pokerkit's.
    )
    return Terms(game, setup, actions, unit, _are_odd(blinds, setup))


# The hands of one file nearly always share their stakes.
_with_options = lru_cache(maxsize=64)(get_game)


def _variant(history: History) -> tuple[Game, str]:
    code = history.variant()
    if code not in PHH_VARIANTS:
        with history.field("variant"):
            raise GameError(f"{quoted(code)} is not supported; those that are: {listed(PHH_VARIANTS)}")
    name, limit = PHH_VARIANTS[code]
    return _with_options(name), limit


def _bet_sizes(history: History, limit: str) -> tuple[int, int]:
    if limit != "fixed":
        return (history.amount("min_bet"),) * 2
    small, big = history.amount("small_bet"), history.amount("big_bet")
    if big < small:
        with history.field("big_bet"):
            raise GameError("it is less than small_bet")
    return small, big


def _forced_bets(antes: Sequence[int], blinds: Sequence[int], bring_in: int) -> dict[str, str]:
    """As much of them as options can say. The table takes them seat by seat from the setup."""
    options = {"ante": money_text(min(antes))}
    if bring_in:
        options["bring_in"] = money_text(bring_in)
    elif 0 < blinds[0] <= blinds[1]:
        options["blinds"] = "/".join(map(money_text, blinds[:2]))
    return options


def _by_seat(forced_bets: Sequence[int]) -> Sequence[int]:
    """Heads up, PHH lists forced bets from the button."""
    return forced_bets[::-1] if len(forced_bets) == 2 else forced_bets


def _antes_paid(antes: Sequence[int], stacks: Sequence[int | None], *, trimmed: bool) -> tuple[int, ...]:
    """Trimmed antes count as bets, so the part of one that nobody matches is never put in."""
    paid = [min(ante, stack or ante) for ante, stack in zip(_by_seat(antes), stacks, strict=True)]
    most = sorted(paid)[-2 if trimmed else -1]
    return tuple([min(ante, most) for ante in paid])


def _are_odd(blinds: Sequence[int], setup: Setup) -> bool:
    seats = zip(_by_seat(blinds), setup.antes or (), setup.stacks or (), strict=False)
    is_short = any(blind and stack is not None and stack < ante + blind for blind, ante, stack in seats)
    return is_short or any(blind < 0 for blind in blinds) or (len(blinds) == 2 and blinds[0] == blinds[1])
