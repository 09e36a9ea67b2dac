"""What a caller gives: the game, the rows and the loose cards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias

from wildhand._core.cards import JOKERS, RANKS, SUITS, UNKNOWN, card_text, could_be, is_known, rank_of
from wildhand._core.wild_spec import spell
from wildhand._errors import CardCountError, DuplicateCardError, GameError, PositionError
from wildhand._formats.plain_rows import plain_cards, plain_rows
from wildhand._formats.rows import Room, SeatRow, read_cards, read_seat_rows
from wildhand._games.draft import with_names
from wildhand._games.game import Game, get_game, rules_of, stated_options
from wildhand._games.options import NONE, card_mask
from wildhand._games.rankings import lowest_rank_of
from wildhand._native import Wilds, card_numbers, wild_mask
from wildhand._parts.rules import Rules
from wildhand._parts.shares import Ranked, Share
from wildhand._parts.steps import DealOut, Face, HitUntilFrozen
from wildhand._parts.triggers import ExtraCard
from wildhand._scoring.ranking import Ranking, get_ranking

Cards: TypeAlias = str | bytes | Iterable[object]
WildSpec: TypeAlias = str | Wilds | Iterable[object]
_ROOM_WITH_NO_GAME = Room(7, 7)


def rows_for(
    game: Game | None, rows: Iterable[str] | bytes, *, with_ranges: bool = False
) -> tuple[SeatRow, ...]:
    """The rows, which may declare for any of the game's shares."""
    if plain := plain_rows(rows, with_ranges):
        return plain
    if game is None:
        return read_seat_rows(rows, room=_ROOM_WITH_NO_GAME if with_ranges else None)
    rules = rules_of(game)
    dealt, grows = len(rules.faces), rules.has(DealOut, ExtraCard, HitUntilFrozen)
    room = Room(dealt - rules.faces.count(Face.UP) or len(rules.deck), len(rules.deck) if grows else dealt)
    return read_seat_rows(
        rows, [*(share.name for share in rules.shares), rules.both_ways], room if with_ranges else None
    )


def game_in_play(game: Game, wild: WildSpec | None, cards: Sequence[int]) -> Game:
    """The game with any further wilds. Jokers among the cards join its deck, unless `jokers` was set."""
    changes: dict[str, object] = {}
    if wild is not None and (mask := wild_mask(wild)):
        changes["wild"] = spell(mask | card_mask(str(game.options.get("wild", NONE))))
    jokers = sum(map(cards.count, JOKERS))
    if jokers > rules_of(game).jokers and "jokers" in game.options and "jokers" not in stated_options(game):
        changes["jokers"] = min(jokers, len(JOKERS))
    return get_game(game, **changes) if changes else game


def ranked_by(rules: Rules, ranking: str | Ranking | None) -> Rules:
    """The rules with their one hand judged by this ranking, and without any cards that it lacks."""
    if ranking is None:
        return rules
    name = get_ranking(ranking).name
    hands = [share for share in rules.shares if isinstance(share.scorer, Ranked)]
    if len(hands) != 1:
        raise GameError(f"a ranking can be named for a game that ranks one hand, and this ranks {len(hands)}")
    if isinstance(hands[0].scorer, Ranked) and hands[0].scorer.ranking == name:
        return rules
    shares = [Share("", Ranked(name), share.uses) if share in hands else share for share in rules.shares]
    return replace(rules, shares=with_names(shares), lowest_rank=max(rules.lowest_rank, lowest_rank_of(name)))


def loose_cards(cards: Cards | None, after: Iterable[int] = ()) -> tuple[int, ...]:
    """A board or dead cards. A joker is the second one if the first is among those that come before."""
    if cards is None:
        return ()
    numbers = plain_cards(cards) or read_cards(cards) if isinstance(cards, str) else card_numbers(cards)
    if JOKERS[0] in numbers and JOKERS[0] in after:
        return tuple(JOKERS[1] if card == JOKERS[0] else card for card in numbers)
    return tuple(numbers)


def board_cards(game: Game | None, board: Cards | None, after: Iterable[int]) -> tuple[int, ...]:
    """In the order of the deal. A board with lines may also be written line by line: `A B C / D E F`."""
    cards = loose_cards(board, after)
    if not (game and isinstance(board, str) and ("/" in board or "|" in board)):
        return cards
    parts = board.replace("|", "/").split("/")
    if len(parts) > len(game.lines):
        return cards
    places = [
        at for part, line in zip(parts, game.lines, strict=False) for at in line[: len(read_cards(part))]
    ]
    laid = sorted(set(zip(places, cards, strict=False)))
    fits = len(places) == len(cards) and [at for at, _ in laid] == list(range(len(laid)))
    return tuple(card for _, card in laid) if fits else cards


def check_deck(cards: Sequence[int], deck: Sequence[int]) -> None:
    """Refuses cards that could not all come from one deck."""
    if len({*cards}.intersection(deck)) + cards.count(UNKNOWN) == len(cards) <= len(deck):
        return
    seen: set[int] = set()
    for card in filter(is_known, cards):
        if card in seen:
            raise DuplicateCardError(
                "a deck has two jokers at most" if card in JOKERS else f"{card_text(card)} is given twice"
            )
        seen.add(card)
    for card in cards:
        if card not in deck and (is_known(card) or not any(could_be(card, own) for own in deck)):
            raise PositionError(f"this game's deck has no {card_text(card)} to spare")
    for rank, count in Counter(map(rank_of, cards)).items():
        if rank is not None and count > len(SUITS):
            raise DuplicateCardError(f"more than four cards of rank {RANKS[rank]} are given")
    if len(cards) > len(deck):
        raise CardCountError(f"too many cards: {len(cards)} are given, and the deck has {len(deck)}")
