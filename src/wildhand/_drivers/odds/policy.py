"""Which choices a position still holds, and how they are made. The simple players make them."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from wildhand._core.cards import UNKNOWN, is_known
from wildhand._drivers.odds.playout import seated
from wildhand._drivers.odds.position import Held, Position
from wildhand._drivers.odds.turns import Turn
from wildhand._drivers.simple_players import choose
from wildhand._rules.steps import Draw, Face, HitUntilFrozen, NameTrump, Tricks, TurnUntilBest
from wildhand._rules.triggers import PayOrFold
from wildhand._table.dealing import draw

_ROLL = "players take their down cards first"
_POKER_DRAW = "players keep wilds, pairs, aces, made hands and four-flushes, and draw to them"
_TRICK_DRAW = "players keep trumps and aces, and draw to them"
_TRUMP = "the dealer names the suit in which their cards are longest and highest"
_TRICKS = "players lead their best card, and follow with the cheapest that wins or else the cheapest"
_HITS = "players hit until within about 3 of a target: the low one, unless they are more than 1 over it"
_TURNS = "players turn their cards until they lead or run out"


def policy_for(position: Position, turns: Sequence[Turn]) -> str | None:
    """A sentence that names what is assumed, or None if no choice remains."""
    rules = position.rules
    assumed = {
        _ROLL: rules.chosen_down and _has_a_face_to_choose(position, turns),
        _TRUMP: position.trump is None and any(not step.turned for step in rules.parts(NameTrump)),
        _POKER_DRAW if rules.shares else _TRICK_DRAW: _choosers(position, Draw),
        _TRICKS: any(step.count - len(position.trick_takers) > 1 for step in rules.parts(Tricks)),
        _HITS: position.undealt and _choosers(position, HitUntilFrozen),
        _TURNS + " and pay every fee" * rules.has(PayOrFold): rules.has(TurnUntilBest),
    }
    sentence = "; ".join(clause for clause, applies in assumed.items() if applies)
    return f"{sentence[0].upper()}{sentence[1:]}." if sentence else None


def needs_the_table(position: Position) -> bool:
    rules = position.rules
    return rules.has(Tricks, HitUntilFrozen, TurnUntilBest) or bool(_choosers(position, Draw))


def after_sure_draws(position: Position) -> Position:
    """The position past the draw, if every player who has yet to draw is known to throw certain cards."""
    drawing = _choosers(position, Draw) if position.rules.shares else []
    decisive = [*position.board, *(held.card for seat in drawing for held in position.holders[seat].cards)]
    if not drawing or not all(map(is_known, decisive)):
        return position
    state = seated(position, lambda card: card)
    request = next(draw(state, position.rules.parts(Draw)[0]))
    holders, dead = list(position.holders), position.dead
    for seat in drawing:
        thrown = choose(state, request._replace(seat=seat), Random(0)).cards
        cards = [Held(UNKNOWN, Face.DOWN) if held.card in thrown else held for held in holders[seat].cards]
        holders[seat], dead = replace(holders[seat], cards=tuple(cards), stands=True), dead + thrown
    after = replace(position, holders=tuple(holders), dead=dead)
    # The table knows how to reshuffle the discards.
    return after if after.undealt >= 0 else position


def _choosers(position: Position, step: type) -> list[int]:
    return [seat for seat in position.live if position.rules.has(step) and not position.holders[seat].stands]


def _has_a_face_to_choose(position: Position, turns: Sequence[Turn]) -> bool:
    for seat in position.live:
        own = [turn for turn in turns if turn.seat == seat]
        if len({turn.face for turn in own[len(position.holders[seat].cards) :]}) > 1:
            return True
    return False
