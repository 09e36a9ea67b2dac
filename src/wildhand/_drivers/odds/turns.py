"""A position as one line of cards, past and to come, in the order in which the table deals them."""

from collections.abc import Sequence
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN, is_known
from wildhand._drivers.odds.position import Held, Holder, Position, too_many_cards
from wildhand._errors import CardCountError
from wildhand._rules.cardsets import has
from wildhand._rules.rules import Rules
from wildhand._rules.steps import Deal, Face, HitUntilFrozen
from wildhand._rules.triggers import CallOff, CallOffIfNone, ExtraCard
from wildhand._rules.wilds import Exposed, Follow


class Turn(NamedTuple):
    round: int  # Each round gives every player one card. An extra card shares the round of its cause.
    seat: int
    card: int
    face: Face
    may_earn: bool = False  # Whether the extra card that it earns, if it earns one, is still to come.
    is_open: bool = False  # Whether its round is still to start, so that the deck may be too short for it.


def watches_up_cards(rules: Rules) -> bool:
    return rules.has(Follow, ExtraCard, CallOff, CallOffIfNone)


def turns_of(position: Position) -> list[Turn]:
    rules = position.rules
    if rules.has(HitUntilFrozen) or not rules.up_cards_each:
        rows = [_whole_row(rules, seat, holder) for seat, holder in enumerate(position.holders)]
    else:
        rows = _stud_rows(position)
    return sorted((turn for row in rows for turn in row), key=lambda turn: turn[:2])


def exposed(position: Position, turns: Sequence[Turn]) -> Exposed:
    """What everyone has seen so far."""
    ups = [turn for turn in turns if turn.face is Face.UP]
    more = any(turn.face is Face.UNSEEN for turn in turns)
    while ups and ups[-1].card == UNKNOWN:
        ups, more = ups[:-1], True
    for extra in position.rules.parts(ExtraCard):
        more |= extra.face is Face.UP and any(turn.may_earn and has(extra.cards, turn.card) for turn in ups)
    return Exposed([turn.card for turn in ups], position.board, more)


def _extra_face(rules: Rules, held: Held) -> Face | None:
    """How the card that this one surely earns is dealt."""
    earned = [extra.face for extra in rules.parts(ExtraCard) if has(extra.cards, held.card)]
    return earned[0] if earned and held.face is Face.UP else None


def _may_turn_out_to_earn(rules: Rules, held: Held) -> bool:
    if not rules.has(ExtraCard) or held.face is Face.DOWN:
        return False
    return held.face is Face.UNSEEN or not (is_known(held.card) or _extra_face(rules, held))


def _whole_row(rules: Rules, seat: int, holder: Holder) -> list[Turn]:
    return [
        Turn(number, seat, *held, may_earn=not holder.folded and _may_turn_out_to_earn(rules, held))
        for number, held in enumerate(holder.cards)
    ]


def _stud_rows(position: Position) -> list[list[Turn]]:
    rules = position.rules
    rows = [_placed(rules, seat, holder) for seat, holder in enumerate(position.holders)]
    first_street = len(rules.parts(Deal)[0].faces)
    begun = [max([first_street, *(turn.round + 1 for turn in row)]) for row in rows]
    started = max(begun)
    to_come = range(started + len(position.board), len(rules.faces))
    for seat, holder in enumerate(position.holders):
        rounds = range(begun[seat]) if holder.folded else [*range(started), *to_come]
        rows[seat] += _unknown_turns(rules, seat, holder, rows[seat], rounds, started)
    held = sum(not turn.is_open for row in rows for turn in row)
    left = len(rules.deck) - held - len(position.board) - len(position.dead)
    if left < 0:
        raise CardCountError(f"too many cards: with those not given, the deck is {-left} short")
    if position.board and (to_come.start > to_come.stop or (to_come and left >= len(position.live))):
        raise CardCountError("this game has no board, but for a common card once the deck has run short")
    return rows


def _placed(rules: Rules, seat: int, holder: Holder) -> list[Turn]:
    """The cards that a player holds, each in the round that must have dealt it."""
    free = list(range(len(rules.faces)))
    turns: list[Turn] = []
    owed: list[int] = []  # The places of the cards whose extra card has not been seen.
    for place, held in enumerate(holder.cards):
        number = next((n for n in free if _fits(rules, turns, n, held.face)), None)
        could_be_extra = owed and _extra_face(rules, holder.cards[owed[-1]]) is held.face
        is_needed = number is not None and held.face is Face.UP and _is_needed(rules, holder, place, free)
        if could_be_extra and (owed[-1] == place - 1 or number is None) and not is_needed:
            number = turns[owed.pop()].round
        else:
            number = _any_round(rules, holder, held.face, free) if number is None else number
            free.remove(number)
        if _extra_face(rules, held):
            owed.append(place)
        turns.append(Turn(number, seat, *held, may_earn=_may_turn_out_to_earn(rules, held)))
    # A row that goes on to its last card has left the extra one out, and is judged as it is written.
    for at in owed if free else set(owed) & {len(turns) - 1}:
        turns[at] = turns[at]._replace(may_earn=True)
    return [turn._replace(may_earn=False) for turn in turns] if holder.folded else turns


def _is_needed(rules: Rules, holder: Holder, place: int, free: Sequence[int]) -> bool:
    """Whether a row that goes on to its last down card has no card to spare for an extra one."""
    ends_down = holder.cards[-1].face is Face.DOWN and not rules.chosen_down
    return ends_down and len(holder.cards) - place == len(free)


def _regular_faces(turns: Sequence[Turn]) -> list[Face]:
    """How the cards lie that are not extra ones."""
    return list({turn.round: turn.face for turn in reversed(turns)}.values())


def _fits(rules: Rules, turns: Sequence[Turn], number: int, face: Face) -> bool:
    if rules.faces[number] is not Face.CHOSEN:
        return rules.faces[number] is face
    return _regular_faces(turns).count(face) < (rules.up_cards_each if face is Face.UP else rules.chosen_down)


def _any_round(rules: Rules, holder: Holder, face: Face, free: Sequence[int]) -> int:
    """A round for a card that lies the wrong way, in a game where that makes no difference."""
    if not free:
        raise too_many_cards(holder, len(rules.faces) + rules.cards_earned(holder.lying(Face.UP)))
    if watches_up_cards(rules) or rules.chosen_down:
        raise CardCountError(f"{holder.name} has too many {face} cards: {len(holder.lying(face))}")
    return free[0]


def _unknown_turns(
    rules: Rules, seat: int, holder: Holder, given: Sequence[Turn], rounds: Sequence[int], started: int
) -> list[Turn]:
    """An unknown card for each of the rounds in which the player has none."""
    turns = list(given)
    # As in a showdown, a folded row that gives no up card moves no wild and calls nothing off.
    shows_nothing = holder.folded and not holder.lying(Face.UP)
    for number in sorted(set(rounds) - {turn.round for turn in given}):
        # Players who roll their own take their down cards first.
        face = Face.DOWN if shows_nothing or _fits(rules, turns, number, Face.DOWN) else Face.UP
        may_earn = not holder.folded and _may_turn_out_to_earn(rules, Held(UNKNOWN, face))
        turns.append(Turn(number, seat, UNKNOWN, face, may_earn, is_open=number >= started))
    return turns[len(given) :]
