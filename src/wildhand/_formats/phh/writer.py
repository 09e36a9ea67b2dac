"""A played hand as the fields of PHH."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import groupby

from wildhand._core.money import exact_cents, money_text, to_decimal
from wildhand._core.text import listed
from wildhand._errors import GameError
from wildhand._formats.stakes import WHOLE, plain_game, turned_heads_up
from wildhand._games.game import rules_of
from wildhand._games.variants import PHH_VARIANTS
from wildhand._parts.moves import RAISING
from wildhand._parts.stakes import Limit, Stakes
from wildhand._table.results import Event, PlayedHand

_VERBS = {"check": "cc", "call": "cc", "fold": "f", "bring-in": "pb", "muck": "sm"}
_SMALL_BET_STREETS = 2
_LIMITS = {"fixed": "fixed-limit", "spread": "spread-limit", "pot": "pot-limit", "none": "no-limit"}


def variant_of(hand: PlayedHand) -> str:
    rules = rules_of(hand.rules)
    limits = {}
    for code, (name, limit) in PHH_VARIANTS.items():
        usual = rules_of(plain_game(name))
        if replace(usual, stakes=rules.stakes, max_players=rules.max_players) == rules:
            limits[limit] = code
    if not limits:
        is_changed = any(name == hand.rules.extends for name, _ in PHH_VARIANTS.values())
        raise GameError(f"PHH cannot hold {hand.title}{' with these house rules' * is_changed}")
    if rules.stakes.limit not in limits:
        only = listed((_LIMITS[limit] for limit in limits), "or")
        raise GameError(f"PHH cannot hold {_LIMITS[rules.stakes.limit]} {hand.title}, but only {only}")
    if rules.up_cards_each and not rules.stakes.bring_in:
        raise GameError(f"PHH cannot hold {hand.title} without a bring-in")
    return limits[rules.stakes.limit]


class PhhWriter:
    def __init__(self, hand: PlayedHand) -> None:
        self._hand, self._variant, self._stakes = hand, variant_of(hand), rules_of(hand.rules).stakes
        self._streets = list(_as_pokerkit_has_them(hand, self._stakes))
        self._events = [event for street in self._streets for event in street]
        self._labels = {player.name: f"p{number}" for number, player in enumerate(hand.players, 1)}
        sums = [amount for p in hand.players for amount in (p.stack, p.won, p.paid) if amount]
        # A reader splits whole numbers in whole units.
        self._is_whole = not self._stakes.chip % WHOLE and not any(exact_cents(a) % WHOLE for a in sums)

    def text(self, *, trims_antes: bool) -> str:
        return "".join(f"{name} = {value}\n" for name, value in self._fields(trims_antes))

    def _fields(self, trims_antes: bool) -> Iterator[tuple[str, str]]:
        hand, stakes = self._hand, self._stakes
        yield "variant", _string(self._variant)
        yield "ante_trimming_status", "true" if trims_antes else "false"
        yield "antes", self._list(self._antes())
        if stakes.bring_in:
            yield "bring_in", self._number(stakes.bring_in)
        else:
            yield "blinds_or_straddles", self._list(self._blinds())
        if stakes.limit is Limit.FIXED:
            yield from (("small_bet", self._number(stakes.small)), ("big_bet", self._number(stakes.big)))
        else:
            yield "min_bet", self._number(stakes.button_blind or (stakes.blinds or [stakes.small])[-1])
        yield "starting_stacks", self._list([_cents(player.stack) for player in hand.players])
        yield "actions", f"[{', '.join(map(_string, self._actions()))}]"
        yield "players", f"[{', '.join(_string(player.name) for player in hand.players)}]"
        if not hand.carried:
            if hand.rake or len(hand.winners) > 1:
                yield "winnings", self._list([exact_cents(player.won) for player in hand.players])
            if any(player.stack is not None for player in hand.players):
                ends = [
                    None if p.stack is None else exact_cents(p.stack) + exact_cents(p.net)
                    for p in hand.players
                ]
                yield "finishing_stacks", self._list(ends)

    def _posted(self, kind: str) -> list[int]:
        paid = {event.player: _cents(event.amount) for event in self._events if event.kind == kind}
        return [paid.get(player.name) or 0 for player in self._hand.players]

    def _antes(self) -> tuple[int, ...]:
        """A player who is short owes as much as the others."""
        paid, stacks = self._posted("ante"), [_cents(player.stack) for player in self._hand.players]
        return turned_heads_up(
            [max(paid) if ante == stack else ante for ante, stack in zip(paid, stacks, strict=True)]
        )

    def _blinds(self) -> list[int]:
        stakes, players = self._stakes, self._hand.players
        blinds, antes = (list(turned_heads_up(self._posted(kind))) for kind in ("blind", "ante"))
        stacks = turned_heads_up([_cents(player.stack) or 0 for player in players])
        straddle = [stakes.straddle] * (len(players) > 2)
        for at, due in enumerate([*stakes.blinds, *straddle][: len(players)]):
            if stacks[at] and antes[at] + blinds[at] == stacks[at]:
                blinds[at] = max(due, blinds[at])
        # A newcomer's post, which does not move the first turn, is written as less than nothing.
        return [-blind if at > 1 and blind <= max(blinds[:2]) else blind for at, blind in enumerate(blinds)]

    def _actions(self) -> Iterator[str]:
        for street in self._streets:
            # PHH has every discard before any of the new cards.
            for _, run in groupby(
                street, lambda event: event.kind in ("deal", "discard", "draw", "reshuffle")
            ):
                events = list(run)
                yield from filter(None, map(self._action, events))
                for name, label in self._labels.items():
                    dealt = [e.cards[0] for e in events if e.player == name and e.kind in ("deal", "draw")]
                    yield from [f"d dh {label} {_cards(dealt)}"] * bool(dealt)
        gone = {event.player for event in self._events if event.kind in ("muck", "fold")}
        staying = [player for player in self._hand.players if player.name not in gone]
        for player in sorted(staying, key=lambda p: p.folded) if self._hand.outcome == "showdown" else ():
            yield f"{self._labels[player.name]} sm {'' if player.folded else _cards(player.cards)}".rstrip()

    def _action(self, event: Event) -> str | None:
        label = self._labels.get(event.player or "")
        if event.kind in _VERBS:
            return f"{label} {_VERBS[event.kind]}"
        if event.kind in ("bet", "raise"):
            return f"{label} cbr {self._number(_cents(event.total))}"
        if event.kind == "discard":
            return f"{label} sd {_cards(event.cards)}".rstrip()
        if event.kind == "board":
            return f"d db {_cards(event.cards)}"
        return f"# {event.detail}" if event.kind == "comment" else None

    def _number(self, cents: int | None) -> str:
        if cents is None:
            return "inf"
        return str(cents // WHOLE) if self._is_whole and not cents % WHOLE else money_text(cents)

    def _list(self, amounts: Sequence[int | None]) -> str:
        return f"[{', '.join(map(self._number, amounts))}]"


def _as_pokerkit_has_them(hand: PlayedHand, stakes: Stakes) -> Iterator[list[Event]]:
    """Each street's events, changed where pokerkit would refuse one, in ways that move no money."""
    left = {p.name: Decimal("inf") if p.stack is None else p.stack for p in hand.players}
    for number, street in enumerate(hand.streets):
        bets, events = dict.fromkeys(left, Decimal(0)), []
        size = to_decimal(stakes.small if number < _SMALL_BET_STREETS else stakes.big)
        for event in street.events:
            name, level = event.player or "", max(bets.values(), default=0)
            reach = max((stack + bets[other] for other, stack in left.items() if other != name), default=0)
            if event.kind == "raise" and reach <= level:
                events.append(replace(event, kind="call"))  # Nobody can call it.
            elif event.kind in RAISING and stakes.limit is Limit.FIXED and event.total == reach:
                # A fixed bet is made in full, even where nobody can call all of it.
                full = min(size + level * (event.kind == "raise"), left[name] + bets[name])
                events.append(replace(event, total=max(full, Decimal(reach))))
            elif event.kind != "fold" or left.pop(name):  # A site folds an absent player who is all in.
                events.append(event)
            if name in left and event.amount:
                left[name] += event.amount if event.kind == "uncalled" else -event.amount
                bets[name] = event.total or bets[name]
        yield events


def _cents(amount: Decimal | None) -> int | None:
    return None if amount is None else exact_cents(amount)


def _cards(cards: Sequence[str]) -> str:
    return "".join("??" if card == "x" else card for card in cards)


def _string(text: str) -> str:
    """JSON's escapes are TOML's too."""
    return json.dumps(text, ensure_ascii=False)
