"""Gathers a deal's cards, and finds those that change or that appear twice."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from wildhand._core.cards import JOKERS, RANKS, SUITS, UNKNOWN, card_text, is_known, rank_of
from wildhand._core.text import listed
from wildhand._drivers.replay.closed_hands import ClosedHand
from wildhand._drivers.replay.faces import Pattern
from wildhand._drivers.replay.hands import Cards, Hand, tell_board
from wildhand._drivers.replay.open_hands import gather
from wildhand._drivers.replay.report import Report, Spot
from wildhand._drivers.replay.slots import Slot, agree
from wildhand._formats.notation.statements import Board, Heading, Row, Statement, Trump
from wildhand._rules.rules import Rules
from wildhand._rules.steps import Draw, Face


def gather_cards(
    statements: Sequence[Statement], names: Sequence[str], rules: Rules, report: Report
) -> Cards:
    is_closed = set(rules.faces) == {Face.DOWN}
    cards = (
        Cards([Hand(name) for name in names])
        if is_closed
        else gather(statements, names, Pattern(rules), report)
    )
    for index, statement in enumerate(statements):
        if isinstance(statement, Board):
            # A stud game has a common card only for each street on which the deck runs short.
            size = rules.board_size if is_closed else len(rules.faces)
            cards.needs[index] = tell_board(cards.board, statement, size, report)
        elif isinstance(statement, Trump) and statement.card is not None:
            cards.trump[:] = cards.trump or [Slot()]
            cards.trump[0].tell(statement.line, statement.card)
    if is_closed:
        _gather_closed(statements, cards, rules, report)
    _settle(cards, rules, report)
    return cards


def spot_of(slot: Slot) -> Spot:
    return Spot(*slot.mentions[0])


def duplicates(
    cards: Cards, reshuffled: Collection[Slot], shared: Collection[Slot]
) -> Iterator[tuple[str, Slot, str, Slot | None]]:
    """Each card that the deck cannot have held, with its holder, and who showed it first."""
    thrown = {slot for hand in cards.hands if hand.exchange for slot in hand.exchange.thrown}
    seen: dict[int, list[tuple[str, Slot]]] = {}
    ranks: Counter[int | None] = Counter()
    for owner, slot in sorted(cards.owned(), key=lambda pair: pair[1].line):
        if slot.card == UNKNOWN or slot in shared:
            continue
        earlier = [
            pair
            for pair in seen.get(slot.card, ())
            if not ({slot, pair[1]} & thrown and (slot in reshuffled or pair[1] in reshuffled))
        ]
        if earlier and is_known(slot.card):
            yield owner, slot, *earlier[0]
            continue
        seen.setdefault(slot.card, []).append((owner, slot))
        ranks[rank_of(slot.card)] += slot not in reshuffled
        if ranks[rank_of(slot.card)] == len(SUITS) + 1 and slot not in reshuffled:
            yield owner, slot, "", None


def duplicate_message(owner: str, slot: Slot, first_owner: str, first: Slot | None) -> str:
    if first is None:
        return f"{owner} has a fifth {RANKS[rank_of(slot.card) or 0]}, but a deck has only four"
    where = f" on line {first.line}" if first.line != slot.line else ""
    whose = "twice" if owner == first_owner and not where else f"here, but it went to {first_owner}{where}"
    return f"the {card_text(slot.card)} is given to {owner} {whose}"


def _gather_closed(statements: Sequence[Statement], cards: Cards, rules: Rules, report: Report) -> None:
    draws = bool(rules.parts(Draw))
    hands = {
        hand.name: ClosedHand(hand, len(rules.faces), cards.board, report, draws=draws)
        for hand in cards.hands
    }
    under_the_draw = False
    for statement in statements:
        if isinstance(statement, Heading) and statement.kind in ("draw", "showdown"):
            under_the_draw = draws and statement.kind == "draw"
        elif isinstance(statement, Row):
            hands[statement.name].tell(statement, after_the_draw=under_the_draw)
    for hand in hands.values():
        hand.finish()


def _settle(cards: Cards, rules: Rules, report: Report) -> None:
    """Decides what each card is, where the text gives it in part at first, or in two ways."""
    owned = [(owner, slot) for owner, slot in cards.owned() if slot.mentions]
    steady = {versions[0] for _, slot in owned if len(versions := slot.versions()) == 1}
    settled: dict[tuple[int, str], list[str]] = {}
    jokers = iter(JOKERS[: rules.jokers])
    for owner, slot in owned:
        versions = slot.versions()
        if len(versions) > 1:
            _settle_changed(owner, slot, steady, report)
        slot.card = report.guess.cards.get(spot_of(slot), slot.card)
        if is_known(slot.card) and any(
            not is_known(card) and card != UNKNOWN for _, card in slot.mentions[:1]
        ):
            settled.setdefault((slot.line, owner), []).append(card_text(slot.card))
        if slot.card in JOKERS:
            joker = next(jokers, JOKERS[0])
            slot.mentions[:] = [
                mention._replace(card=joker) if mention.card in JOKERS else mention
                for mention in slot.mentions
            ]
            slot.card = joker
        if is_known(slot.card) and slot.card not in rules.deck:
            message = f"{owner} has the {card_text(slot.card)}, which is not in this game's deck"
            hint = "; add 'Options: jokers=1'" if slot.card in JOKERS else ""
            report.add(slot.line, "illegal-action", message + hint, card=slot.card)
    for (line, owner), texts in settled.items():
        report.add(line, "inferred", f"this row settles the suit of {owner}'s {listed(texts)}")


def _settle_changed(owner: str, slot: Slot, steady: Collection[int], report: Report) -> None:
    versions, spot = slot.versions(), spot_of(slot)
    card = slot.likeliest()
    if is_known(card) and card in steady:
        card = next((version for version in versions if version not in steady), card)
    card = slot.card = report.guess.cards.get(spot, card)
    for version in versions:
        if not agree(version, card):
            line = next(
                line for line, told in slot.mentions if agree(told, version) and not agree(told, card)
            )
            message = f"{owner} has the {card_text(version)} here, but on line {slot.line} that card is the {card_text(card)}"
            report.add(line, "changed-card", message, card=version, once=("changed", spot, version))
            report.suggest(report.guess.with_card(spot, version))
