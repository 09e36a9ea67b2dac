"""The history that each hand's fields describe."""

from collections.abc import Iterator, Sequence
from math import gcd

from wildhand._core.text import listed, quoted
from wildhand._errors import GameError, LimitError, NotationError, WildhandError
from wildhand._formats.phh.fields import Fields, hands_in
from wildhand._formats.stakes import WHOLE, check_table, game_at, is_stud, turned_heads_up
from wildhand._games.variants import PHH_VARIANTS
from wildhand._parts.moves import FIRST_RELEASE, Custom, Setup
from wildhand._records.history import History, LeftOut, Stacks
from wildhand._records.record import Fact

_POKERKITS_CUSTOMS = FIRST_RELEASE | Custom.SHORT_BLIND_SETS_THE_CALL
# The format calls this variant fixed-limit, but pokerkit lets its players bet the pot.
_DEALT_POT_LIMIT = "FO/8"


def read_phh(text: str) -> Iterator[History | LeftOut]:
    hands = hands_in(text)
    if not hands:
        raise NotationError("there is no hand in it: a PHH hand has a variant, starting_stacks and actions")
    for fields in hands:
        try:
            yield _history(fields)
        except LimitError:
            raise
        except WildhandError as error:
            yield LeftOut(fields.line, error)


def _history(fields: Fields) -> History:
    variant = fields.variant()
    if variant not in PHH_VARIANTS:
        with fields.field("variant"):
            raise GameError(f"{quoted(variant)} is not supported; those that are: {listed(PHH_VARIANTS)}")
    name, limit = PHH_VARIANTS[variant]
    stacks = fields.stacks()
    players = len(stacks)
    with fields.field("starting_stacks"):
        check_table(name, players)
    bets = _bet_sizes(fields, limit)
    bring_in = fields.amount("bring_in") if is_stud(name) else 0
    blinds = () if bring_in else fields.blinds(players)
    antes, names, trims = fields.antes(players), fields.names(players), fields.trims_antes()
    facts = fields.actions(names)
    raises = [fact.amount for fact in facts if fact.kind == "raise"]
    unit = gcd(*bets, bring_in, *blinds, *antes, *filter(None, [*stacks, *raises]))
    is_whole = unit % WHOLE == 0 and not fields.has_decimals()
    with fields.field("bring_in" if bring_in else "variant"):
        game = game_at((name, ()), limit, bets, WHOLE if is_whole else 1, min(antes), blinds, bring_in)
    setup = Setup(
        names=names,
        stacks=stacks,
        antes=_antes_paid(antes, stacks, trimmed=trims),
        blinds=tuple(map(abs, blinds)) or None,
        antes_are_bets=trims,
        odd_chips_together=is_whole,
        customs=_POKERKITS_CUSTOMS,
    )
    for who, won in zip(names, fields.winnings(players), strict=False):
        facts.append(Fact("win", fields.line_of("winnings"), who, won))
    claimed = fields.finishing_stacks(players)
    return History(
        fields.line,
        game,
        setup,
        facts,
        _are_odd(blinds, setup),
        finishing_stacks=Stacks(fields.line_of("finishing_stacks"), claimed, unit) if claimed else None,
        may_be_pot_limit=fields.line_of("variant") if variant == _DEALT_POT_LIMIT else None,
    )


def _bet_sizes(fields: Fields, limit: str) -> tuple[int, int]:
    if limit != "fixed":
        return (fields.amount("min_bet"),) * 2
    small, big = fields.amount("small_bet"), fields.amount("big_bet")
    if big < small:
        with fields.field("big_bet"):
            raise GameError("it is less than small_bet")
    return small, big


def _antes_paid(antes: Sequence[int], stacks: Sequence[int | None], *, trimmed: bool) -> tuple[int, ...]:
    """Trimmed antes count as bets, so the part of one that nobody matches is never put in."""
    paid = [min(ante, stack or ante) for ante, stack in zip(turned_heads_up(antes), stacks, strict=True)]
    most = sorted(paid)[-2 if trimmed else -1]
    return tuple([min(ante, most) for ante in paid])


def _are_odd(blinds: Sequence[int], setup: Setup) -> bool:
    seats = zip(turned_heads_up(blinds), setup.antes or (), setup.stacks or (), strict=False)
    is_short = any(blind and stack is not None and stack < ante + blind for blind, ante, stack in seats)
    return is_short or any(blind < 0 for blind in blinds) or (len(blinds) == 2 and blinds[0] == blinds[1])
