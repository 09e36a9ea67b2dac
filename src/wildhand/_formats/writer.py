"""Played hands written out in the notation, so that reading them back gives the same hands."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, takewhile

from wildhand._core.spelling import plain_text
from wildhand._errors import NotationError
from wildhand._games.game import definition_of, is_of_first_release
from wildhand._records.headers import read_header
from wildhand._records.mentions import Kind
from wildhand._records.roster import name_key
from wildhand._records.scan import scan
from wildhand._records.words import NOT_NAMES
from wildhand._table.results import Event, Holding, PlayedHand, PlayerResult, Street

_LIMITS = {"fixed": "fixed-limit", "spread": "spread", "pot": "pot-limit", "none": "no-limit"}
_IN_HEADERS = ("ante", "ante_by", "stakes", "limit", "blinds")
_PLAIN_NAME = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+){0,2}[0-9]*|Player [0-9A-Z]{1,2}")
_NUMBERED = re.compile(r"Player [0-9A-Z]")
_TOTAL = re.compile(r"[0-9.]+ in [0-9]+ card")
_ACTIONS = {
    "blind": "posts {amount}",
    "bring-in": "brings it in for {total}",
    "check": "checks",
    "bet": "bets {total}",
    "call": "calls {amount}",
    "raise": "raises to {total}",
    "fold": "folds",
    "pay": "pays {amount}",
    "declare": "declares {detail}",
    "pass": "passes",
    "in": "is in",
    "out": "is out",
    "turn": "turns {cards}",
    "play": "plays {cards}",
    "trick": "takes the trick",
    "muck": "mucks",
    "give": "passes {cards} to {to}",
    "reveal": "reveals {cards}",
}
_REMARKS = {
    "beaten": "{player} has run out of cards",
    "killed": "{player} loses {cards}",
    "knocked-out": "{player} shows that rank, and is out",
    "reshuffle": "the discards are shuffled",
    "comment": "{detail}",
}


def write_up(hands: Iterable[PlayedHand]) -> str:
    """The hands in the write-up notation. Each stands alone, so texts may be joined or cut between hands."""
    hands = list(hands) if isinstance(hands, Iterable) else [hands]
    for hand in hands:
        if not isinstance(hand, PlayedHand):
            raise NotationError(f"expected hands from deal() or replay(), not {type(hand).__name__}")
    return "\n".join("".join(f"{line}\n" for line in _Writer(hand).lines()) for hand in hands if hand.players)


class _Writer:
    def __init__(self, hand: PlayedHand) -> None:
        self._hand = hand
        # A name that could pass for anything else goes in quotes, with a header to vouch for it.
        names = list(dict.fromkeys([*(player.name for player in hand.players), hand.dealer]))
        self._written = {name: name if _is_plain(name, names) else in_quotes(name) for name in names}
        self._has_odd_names = any(name != written for name, written in self._written.items())
        self._is_no_peek = any(e.detail == "unseen" for e in hand.streets[0].events if e.kind == "deal")
        self._definition = definition_of(hand.rules)
        # Rows show a street's cards at its start, which suits only games that deal them all then.
        self._tells_each_deal = not is_of_first_release(hand.rules)

    def lines(self) -> Iterator[str]:
        yield from self._headers()
        pot = None
        for street in self._hand.streets:
            rows = () if self._tells_each_deal else self._cards(street)
            yield from ("", street.name, *rows, *self._actions(street.events))
            if street.pot != pot and self._hand.pot_complete:
                yield f"Pot is {street.pot}"
            pot = street.pot
        yield from self._ending()

    def _headers(self) -> Iterator[str]:
        hand = self._hand
        options = hand.rules.options
        yield f"Game: {hand.game if self._definition else hand.rules.extends}"
        if self._definition:
            yield from (f"Rules: {line}".rstrip() for line in self._definition.strip().split("\n") if line)
        elif house := [f"{name}={value}" for name, value in hand.options.items() if name not in _IN_HEADERS]:
            yield f"Options: {' '.join(house)}"
        yield f"Ante: {options['ante']} {'each' if options['ante_by'] == 'all' else 'from the dealer'}"
        if "stakes" in hand.options or all(event.line is None for event in hand.streets[-1].events):
            yield f"Stakes: {options['stakes']} {_LIMITS[str(options['limit'])]}"
        if options["blinds"] != "none" or "blinds" in hand.options:
            yield f"Blinds: {options['blinds']}"
        if options.get("opener") == "low-card" and any(
            e.kind == "bring-in" for s in hand.streets for e in s.events
        ):
            yield f"Bring-in: {options['bring_in']}"
        has_rows = not self._tells_each_deal and all(holding.cards for holding in hand.streets[0].players)
        if self._has_odd_names or not has_rows:
            yield f"Players: {', '.join(self._written[player.name] for player in hand.players)}"
        is_seated = any(player.name == hand.dealer for player in hand.players)
        yield f"Dealer: {self._written[hand.dealer]}" if is_seated else f"Dealer: {hand.dealer} (sits out)"
        if stacks := [
            f"{self._written[player.name]} {player.stack}"
            for player in hand.players
            if player.stack is not None
        ]:
            yield f"Stacks: {', '.join(stacks)}"
        if hand.round > 1:
            has_antes = any(event.kind == "ante" for event in hand.streets[0].events)
            yield f"Round: {hand.round}{', with antes' * has_antes}"
        if hand.legs_in:
            yield f"Legs: {', '.join(f'{self._written[name]} {legs}' for name, legs in hand.legs_in.items())}"
        if hand.carried_in:
            yield f"Carried in: {hand.carried_in}"

    def _cards(self, street: Street) -> Iterator[str]:
        """The cards of those who are dealt any, unless they ask for them or turn them one by one."""
        kinds = {event.kind for event in street.events}
        dealt = {event.player for event in street.events if event.kind == "deal" and "hit" not in kinds}
        yield from (self._row(holding) for holding in street.players if holding.name in dealt)
        if "board" in kinds:
            turned = [card for event in street.events if event.kind == "board" for card in event.cards]
            # A cross that is turned out of order needs each card's place.
            is_in_order = (
                list(street.board[-len(turned) :]) == turned and "x" not in street.board[: -len(turned)]
            )
            yield (
                f"Board: {' '.join(street.board)}"
                if is_in_order or len(turned) > 1
                else f"{street.name}: {turned[0]}"
            )

    def _actions(self, events: Sequence[Event]) -> Iterator[str]:
        dealt: dict[str, list[tuple[str, bool]]] = {}
        for at, event in enumerate(events):
            cards, name = " ".join(event.cards), self._written[event.player or self._hand.dealer]
            is_a_hit = at and events[at - 1].kind == "hit"
            is_dealt = event.kind in ("deal", "extra-card") or (event.kind == "draw" and event.detail)
            if self._tells_each_deal and is_dealt and not is_a_hit:
                dealt.setdefault(name, []).append((cards, event.detail == "up"))
                continue
            if event.kind not in ("wild", "reshuffle"):
                yield from (f"{player} gets {_as_they_lie(new)}" for player, new in dealt.items())
                dealt.clear()
            if words := self._words(event, events[at + 1 :]):
                fields = {"amount": event.amount, "total": event.total, "detail": event.detail}
                said = words.format(**fields, cards=cards, to=self._written.get(event.detail or ""))
                yield f"{name} {said}{', all in' if event.detail == 'all in' else ''}"
            elif event.kind == "board" and self._tells_each_deal:
                yield f"Board gets {cards}"
            elif event.kind == "trump":
                yield f"Trump: {cards or event.detail}"
            elif event.kind == "wild":
                yield f"# wild now: {event.detail or 'nothing'}"
            elif event.kind in _REMARKS:
                yield f"({_REMARKS[event.kind].format(player=name, detail=event.detail, cards=cards)})"
        yield from (f"{player} gets {_as_they_lie(new)}" for player, new in dealt.items())

    def _words(self, event: Event, following: Sequence[Event]) -> str | None:
        if event.kind == "discard":
            run = takewhile(lambda e: e.kind in ("draw", "reshuffle", "comment"), following)
            drawn = " ".join(e.cards[0] for e in run if e.kind == "draw" and not e.detail)
            return f"discards {{cards}}{drawn and f' and draws {drawn}'}" if event.cards else "stands pat"
        if event.kind == "hit":
            return f"takes {next((e.cards[0] for e in following if e.kind == 'deal'), 'a card')}"
        if event.kind == "extra-card" and self._is_no_peek:
            return "gets {cards}" if event.detail == "up" else "gets ({cards})"
        return (
            "leaves the hand" if (event.kind, event.detail) == ("fold", "left") else _ACTIONS.get(event.kind)
        )

    def _ending(self) -> Iterator[str]:
        hand = self._hand
        shown = [(h, p) for h, p in zip(hand.streets[-1].players, hand.players, strict=True) if not p.folded]
        yield ""
        if hand.outcome in ("showdown", "unknown") and any(player.holds for _, player in shown):
            yield "Showdown"
            yield from (
                f"{self._row(holding)} {_held(player)}".rstrip() for holding, player in shown if holding.cards
            )
        for player in hand.players:
            name = self._written[player.name]
            paid = f"# {name} is paid {player.won}" if hand.rake else f"{name} wins {player.won}"
            yield from [paid] * bool(player.won)
            yield from [f"{name} burns {player.burned}"] * bool(player.burned)
        yield from [f"# the house keeps {hand.rake}"] * bool(hand.rake)
        if hand.carried and hand.outcome in ("showdown", "called-off"):
            yield from (f"({hand.rulings[-1]})", f"{hand.carried} is carried")

    def _row(self, holding: Holding) -> str:
        lying = [(card, face == "up") for card, face in zip(holding.cards, holding.faces, strict=True)]
        return f"{self._written[holding.name]}: {_as_they_lie(lying)}"


def _as_they_lie(cards: Iterable[tuple[str, bool]]) -> str:
    """Each card comes with whether it is up. Those that are not stand in parentheses."""
    runs = ((is_up, " ".join(card for card, _ in run)) for is_up, run in groupby(cards, lambda pair: pair[1]))
    return " ".join(run if is_up else f"({run})" for is_up, run in runs)


def _is_plain(name: str, table: Sequence[str]) -> bool:
    """Whether the name can mean nothing else, and nobody else at the table."""
    key = name_key(name)
    return _reads_as_a_name(name) and not any(other != name and name_key(other) == key for other in table)


@lru_cache(maxsize=256)
def _reads_as_a_name(name: str) -> bool:
    if not _PLAIN_NAME.fullmatch(name) or name != plain_text(name) or not name[0].isupper():
        return False
    is_a_word = any(
        m.senses.keys() - {Kind.NAME, Kind.WORD} or m.text.lower() in NOT_NAMES for m in scan(name)
    )
    return not (is_a_word or read_header(f"{name}: x", 0)) or name == "You" or bool(_NUMBERED.fullmatch(name))


def in_quotes(name: str) -> str:
    """The name as it may stand anywhere in a write-up, once a `Players:` line has it so."""
    text = json.dumps(name, ensure_ascii=False)
    return "".join(c if c.isprintable() and c == plain_text(c) else json.dumps(c)[1:-1] for c in text)


def _held(player: PlayerResult) -> str:
    names = [hand.name for hand in (player.high, player.low) if hand]
    totals = dict.fromkeys(held.split()[0] for held in player.holds.values() if _TOTAL.match(held))
    return ", ".join(dict.fromkeys(names)) if names or not totals else f"total {' or '.join(totals)}"
