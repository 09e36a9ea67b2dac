"""The table turns named common cards in one order, and a text may turn them in another."""

from collections.abc import Sequence
from dataclasses import replace

from wildhand._core.cards import UNKNOWN, card_text
from wildhand._games.game import Game
from wildhand._records.record import BOARD, Fact
from wildhand._table.results import PlayedHand


def _told(facts: Sequence[Fact], game: Game) -> dict[str, Fact]:
    """The cards that are given by their places, if those are out of order."""
    places = [place.casefold() for place in game.board or ()]
    told: dict[str, Fact] = {}
    for fact in facts if places else ():
        if fact.who == BOARD and len(fact.cards) == 1 and fact.word in places:
            told.setdefault(fact.word, fact)
    return {} if list(told) == places[: len(told)] or len(set(places)) < len(places) else told


def in_the_tables_order(facts: Sequence[Fact], game: Game) -> Sequence[Fact]:
    """Each turn shows the card of the place that the table turns then."""
    if not (told := _told(facts, game)):
        return facts
    cards = (told[place].cards if place in told else (UNKNOWN,) for place in map(str.casefold, game.board))
    moved = dict(zip(told.values(), cards, strict=False))
    names = set(told)
    return [
        fact._replace(cards=moved.get(fact, fact.cards))
        for fact in facts
        if fact.kind != "street" or fact.word not in names
    ]


def turned_as_told(hand: PlayedHand, facts: Sequence[Fact], game: Game) -> PlayedHand:
    """Each card keeps its place on the board, where `x` stands for one that is still face down."""
    if not (told := _told(facts, game)):
        return hand
    places, streets, board = list(map(str.casefold, game.board)), list(hand.streets), dict[int, str]()
    turning = [at for at, street in enumerate(streets) if street.name.casefold() in places]
    for at, (place, row) in zip(turning, told.items(), strict=False):
        card = board[places.index(place)] = card_text(row.cards[0])
        events = (
            replace(e, cards=(card,), line=row.line) if e.kind == "board" else e for e in streets[at].events
        )
        lying = tuple(board.get(number, card_text(UNKNOWN)) for number in range(max(board) + 1))
        is_wild = tuple(not {each, each[0]}.isdisjoint(streets[at].wild) or each == "Joker" for each in lying)
        is_wild = streets[at].board_is_wild if lying == streets[at].board else is_wild
        streets[at] = replace(
            streets[at], name=place.title(), events=tuple(events), board=lying, board_is_wild=is_wild
        )
    return replace(hand, streets=tuple(streets), board=streets[-1].board)
