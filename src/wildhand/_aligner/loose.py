"""Deals a stud hand from its hints, and places the rest of them once the deal is over."""

from wildhand._aligner import costs
from wildhand._aligner.blame import whose
from wildhand._aligner.causes import Cause
from wildhand._aligner.hints import Hint
from wildhand._aligner.matching import unmatched
from wildhand._aligner.path import Path
from wildhand._core.cards import UNKNOWN, card_text, is_known
from wildhand._machine import Seat
from wildhand._parts.moves import Ask
from wildhand._parts.steps import Face
from wildhand._records.record import DOUBTFUL, GUESSED, NEW, ONE, PROSE, SHOWN, WAGERS, Fact


def _undealt(path: Path, seat: Seat) -> list[Hint]:
    hints = path.script.hints[seat.index]
    held = [*seat.cards, *(path.killed(seat.index) if path.machine.rules.triggers else ())]
    # Of two cards of one rank and no suit, the one that lies face up is dealt first.
    order = sorted(range(len(hints)), key=lambda at: not hints[at].is_up)
    return [
        hints[at] for at in sorted(order[n] for n in unmatched([hints[at].card for at in order], held)[0])
    ]


def _is_due(path: Path, hint: Hint) -> bool:
    """Whether the card is told by the end of the sentences that tell the coming round."""
    facts = path.script.facts
    turn = next((at for at, fact, _ in path.ahead() if fact.kind in WAGERS), path.script.size)
    between = facts[turn : hint.at]
    return hint.at < turn or (
        facts[hint.at].line == facts[turn].line and all(f.kind != "street" for f in between)
    )


def is_to_come(path: Path, index: int) -> bool:
    """Whether the next fact tells of the player's next up card, which marks where a street begins."""
    seat, request = path.machine.seats[index], path.machine.request
    if not (request and seat.status.is_in and seat.ups < path.machine.rules.up_cards_each):
        return False
    first = next((hint for hint in path.script.hints[index] if hint.at == path.at and hint.is_up), None)
    return first is not None and not first.is_listed and first in _undealt(path, seat) and bool(seat.cards)


def next_up(path: Path, seat: Seat) -> list[tuple[int, int, int]]:
    """The cards that may come next, each with its line and its cost."""
    facts, ups = path.script.facts, [hint for hint in _undealt(path, seat) if hint.is_up]
    if (
        sum(hint.is_sure for hint in ups) + seat.ups >= path.machine.rules.up_cards_each
        and not path.machine.rules.triggers
    ):
        ups = [hint for hint in ups if hint.is_sure]
    timed = next((hint for hint in ups if not hint.is_listed), None)
    hint = timed if timed and _is_due(path, timed) else next((hint for hint in ups if hint.is_listed), None)
    offers = [(hint.card, facts[hint.at].line, 0) if hint else (UNKNOWN, 0, 0)]
    # When a card came matters most if it earns another.
    if timed and timed.at > path.at and path.machine.rules.cards_earned([timed.card]):
        offers.append((UNKNOWN, 0, 1) if hint is timed else (timed.card, facts[timed.at].line, 1))
    return [(card, line, costs.LESS_USUAL * rank) for card, line, rank in offers]


def is_taken_down(path: Path, seat: Seat) -> bool:
    """Whether a player who may choose took the next card face down."""
    hints, left = path.script.hints[seat.index], _undealt(path, seat)
    if len(hints) == len(path.machine.rules.faces) > len(seat.cards):
        is_up = hints[len(seat.cards)].is_up
        has_no_room = sum(hint.is_up and hint.is_sure for hint in hints) >= path.machine.rules.up_cards_each
        return not is_up or (has_no_room and not hints[len(seat.cards)].is_sure)
    ups, rules = [hint for hint in left if hint.is_up and hint.is_sure], path.machine.rules
    if len(ups) >= len(rules.faces) - len(seat.cards):
        return False
    if ups and seat.ups + len(ups) >= rules.up_cards_each and not _is_due(path, ups[0]):
        return True
    downs = [hint for hint in hints if not hint.is_up and not hint.is_listed and _is_due(path, hint)]
    if any(hint.is_up and not hint.is_listed and _is_due(path, hint) for hint in left):
        return False
    return len(downs) > len(seat.lying(Face.DOWN)) or not any(hint.is_up and hint.is_listed for hint in left)


def is_talk(path: Path, fact: Fact) -> bool:
    """Whether a sentence after the play only speaks of cards that others show, or of ranks that play."""
    request = path.machine.request
    is_over = request is None or request.ask is Ask.SHOWDOWN
    is_in_passing = len(fact.cards) == 1 and fact.how & PROSE and not fact.how & (NEW | SHOWN)
    held = [*path.laid, *(card for seat in path.machine.seats for card in seat.cards)]
    is_vague = is_in_passing or not any(map(is_known, fact.cards))
    is_idle = fact.who == ONE and is_vague and all(UNKNOWN not in seat.cards for seat in path.machine.live())
    showing = [card for seat in path.machine.seats if seat.name != fact.who for card in seat.lying(Face.UP)]
    is_seen = not unmatched(fact.cards, [card for card in showing if card != UNKNOWN])[0]
    is_told = fact.how & (NEW | SHOWN) or not fact.how & PROSE
    is_idle |= not is_told and (is_seen or _are_pairs_with_the_board(path, fact))
    return is_over and bool(is_idle or (is_in_passing and fact.cards[0] in held))


def _are_pairs_with_the_board(path: Path, fact: Fact) -> bool:
    """As "4s and 3s" may be."""
    is_plural = " and ".join(map(card_text, fact.cards)) in fact.text.replace("10s", "Ts")
    hands = ([card >> 2 for card in (*seat.cards, *path.laid)] for seat in path.machine.live())
    is_spades = all(card_text(card).endswith("s") for card in fact.cards)
    return (
        is_plural and is_spades and any(all(ranks.count(c >> 2) > 1 for c in fact.cards) for ranks in hands)
    )


def place_the_rest(path: Path) -> None:
    for index in path.script.hints:
        seat = path.machine.seats[index]
        for hint in sorted(_undealt(path, seat), key=lambda hint: (not hint.is_sure, hint.is_up)):
            fact = path.script.facts[hint.at]
            free = [(seat.faces[at] is Face.UP, at) for at, card in enumerate(seat.cards) if card == UNKNOWN]
            places = [at for is_up, at in free if is_up == hint.is_up]
            is_last = hint.card == fact.cards[-1] and len(fact.cards) > 2
            places = places or [at for _, at in free[::-1] if is_last or not (hint.is_sure and hint.is_up)]
            if places:
                path.tell(index, places[0], hint.card, fact.line)
            elif is_talk(path, fact) or (not is_known(hint.card) and path.script.is_after_the_result(fact)):
                continue
            elif fact.how & GUESSED:
                path.report(fact.line, "unread-line", whose([hint.card]))
                return
            elif not fact.how & DOUBTFUL:
                why = f"the {card_text(hint.card)} is one card more than the deal gives {seat.name}"
                path.report(fact.line, "wrong-card-count", why, hint.card, Cause.EXTRA_CARD)
