"""Gathers a deal's cards from its rows, and settles those that the text gives in part or in two ways."""

from collections.abc import Collection, Sequence

from wildhand._core.cards import JOKERS, UNKNOWN, card_text, is_known
from wildhand._core.text import listed
from wildhand._drivers.replay.closed_hands import gather_closed
from wildhand._drivers.replay.hands import Cards, Hand, tell_board
from wildhand._drivers.replay.open_hands import gather_open
from wildhand._drivers.replay.report import Report, Spot
from wildhand._drivers.replay.slots import Slot, agree
from wildhand._formats.notation.statements import Board, Statement, Trump
from wildhand._parts.rules import Rules
from wildhand._parts.steps import Face


def gather_cards(
    statements: Sequence[Statement], names: Sequence[str], rules: Rules, report: Report
) -> Cards:
    is_closed = set(rules.faces) == {Face.DOWN}
    cards = (
        Cards([Hand(name) for name in names]) if is_closed else gather_open(statements, names, rules, report)
    )
    # A stud game has a common card only for each street on which the deck runs short.
    size = rules.board_size if is_closed else len(rules.faces)
    for at, statement in enumerate(statements):
        if isinstance(statement, Board):
            cards.needs[at] = tell_board(cards.board, statement, size, report)
        elif isinstance(statement, Trump) and statement.card is not None:
            cards.trump = cards.trump or [Slot()]
            cards.trump[0].tell(statement.line, statement.card)
    if is_closed:
        gather_closed(statements, cards, rules, report)
    told = [(owner, slot) for owner, slot in cards.owned() if slot.mentions]
    _settle(told, report)
    _check_against_the_deck(told, rules, report)
    return cards


def spot_of(slot: Slot) -> Spot:
    return Spot(*slot.mentions[0])


def _settle(told: Sequence[tuple[str, Slot]], report: Report) -> None:
    changing = [(owner, slot) for owner, slot in told if len(slot.versions()) > 1]
    steady = {slot.card for _, slot in told} - {slot.card for _, slot in changing}
    for owner, slot in changing:
        _settle_changed(owner, slot, steady, report)
    suits: dict[tuple[int, str], list[str]] = {}
    for owner, slot in told:
        first = next((card for _, card in slot.mentions if card != UNKNOWN), slot.card)
        if is_known(slot.card) and not is_known(first):
            suits.setdefault((slot.line, owner), []).append(card_text(slot.card))
        slot.card = report.guess.cards.get(spot_of(slot), slot.card)
    for (line, owner), cards in suits.items():
        report.add(line, "inferred", f"this row settles a suit left open for {owner}: {listed(cards)}")


def _settle_changed(owner: str, slot: Slot, steady: Collection[int], report: Report) -> None:
    """Takes the likeliest version. Where that is in doubt, what else the text says may decide."""
    versions, spot, likeliest = slot.versions(), spot_of(slot), slot.likeliest()
    rivals = [card for card, times in versions.items() if times >= versions[likeliest]]
    card = next(
        (card for card in (likeliest, *rivals) if card not in steady or not is_known(card)), likeliest
    )
    card = slot.card = report.guess.cards.get(spot, card)
    for version in (version for version in versions if not agree(version, card)):
        line = next(
            (at for at, told in slot.mentions if agree(told, version) and not agree(told, card)), spot.line
        )
        was = f"on line {slot.line} that card is the {card_text(card)}"
        message = f"the {card_text(version)} is given to {owner} here, but {was}"
        report.add(line, "changed-card", message, card=version, once=("changed", line, owner))
        if version in rivals:
            report.suggest(report.guess.with_card(spot, version))


def _check_against_the_deck(told: Sequence[tuple[str, Slot]], rules: Rules, report: Report) -> None:
    jokers = iter(JOKERS[: rules.jokers])
    for owner, slot in told:
        if slot.card in JOKERS:
            slot.card = next(jokers, JOKERS[0])
        if is_known(slot.card) and slot.card not in rules.deck:
            hint = "; add 'Options: jokers=1'" if slot.card in JOKERS else ""
            message = (
                f"the {card_text(slot.card)} is given to {owner}, but it is not in this game's deck{hint}"
            )
            report.add(slot.line, "illegal-action", message, card=slot.card)
