"""The options that games share. Each group is offered by what a game's parts are, and then changes them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile
from typing import TypeVar, cast

from wildhand._core.money import money_text
from wildhand._core.wild_spec import BUG, spell
from wildhand._games import money
from wildhand._games.draft import Draft
from wildhand._games.options import (
    NONE,
    CardSet,
    Default,
    Money,
    Option,
    Settings,
    Targets,
    card_mask,
    choice,
    switch,
)
from wildhand._games.split import split_option, with_split
from wildhand._games.streets import shows_cards
from wildhand._parts.rules import Rules
from wildhand._parts.shares import Nearest, Ranked, Share
from wildhand._parts.stakes import Burn, Stakes
from wildhand._parts.steps import Bet, Deal, Declare, Draw, Face, Reveal, Step
from wildhand._parts.triggers import CallOff, CallsOff, ExtraCard, PayOrFold, Trigger
from wildhand._parts.wilds import Fixed
from wildhand._scoring.count import read_targets

Part = TypeVar("Part", Step, Trigger)

_MOST_EXTRA_CARDS = 12
_MOST_RAIN_CARDS = 4  # With more, hardly a hand would ever be finished.


def shared_options(rules: Rules, every: Draft) -> Iterator[Option]:
    """`every` has the parts of all the game's variants, so that its own options take none of these away."""
    steps = every.parts(Step)
    if any(isinstance(share.scorer, Ranked) for share in rules.shares):
        yield split_option(rules)
        yield from _wild_options(rules)
        if any(shows_cards(step) for step in steps if isinstance(step, Deal | Reveal)):
            yield from money.OPENING
        if any(map(shows_cards, steps)):
            yield from _event_options(rules.triggers)
    if any(isinstance(step, Bet) for step in dropwhile(lambda step: not isinstance(step, Declare), steps)):
        yield choice("locked", "free|call-only|side-pot", "how a player alone in a direction may bet")
    if rules.shares:
        yield choice("both_tie", "shares|loses", "what a tie does to a player who goes both ways")
    yield from _count_options(rules.shares)
    if rules.burn:
        most = NONE if rules.burn.most is None else money_text(rules.burn.most)
        yield Money(
            "max_burn", most, "the most that a loser pays into the next pot", (NONE,) * (most == NONE)
        )
    yield from money.MONEY


def idle_options(o: Settings, rules: Rules, every: Draft) -> dict[str, str]:
    """The options that mean nothing as the others stand, each with what it needs."""
    idle = {} if rules.stakes.blinds else {"straddle": "blinds"}
    if "both_tie" in o and not (rules.has(Declare) or every.parts(Declare)):
        idle["both_tie"] = "a declare"
    return idle


def with_options(rules: Rules, o: Settings) -> Rules:
    rules = replace(rules, stakes=money.stakes_of(o, has_up_cards=rules.up_cards_each > 0))
    if "under" in o:
        rules = replace(rules, shares=_with_counts(rules.shares, o))
    if "split" in o:
        rules = _with_wilds(with_split(rules, o["split"]), o)
    if "rain" in o and any(map(shows_cards, rules.steps)):
        rules = replace(rules, triggers=_events(rules.triggers, o))
    if "locked" in o:
        steps = (Declare(o["locked"]) if isinstance(step, Declare) else step for step in rules.steps)
        rules = replace(rules, steps=tuple(steps))
    if "both_tie" in o:
        rules = replace(rules, both_ways_may_tie=o["both_tie"] == "shares")
    if "max_burn" in o:
        rules = replace(rules, burn=Burn(None if o["max_burn"] == NONE else o.cents("max_burn")))
    return replace(
        rules, steps=_priced(rules.steps, rules.stakes), triggers=_priced(rules.triggers, rules.stakes)
    )


def _wild_options(rules: Rules) -> Iterator[Option]:
    yield CardSet("wild", NONE, "more wild ranks or cards")
    yield Option("jokers", str(rules.jokers), "jokers in the deck", ("0", "1", "2"))
    yield switch(
        "bug", Option.word(rules.bug), "whether a joker is only an ace, or fills a straight or flush"
    )
    yield switch("natural_wins", "off", "whether the hand with fewer wilds wins a tie")


def _with_wilds(rules: Rules, o: Settings) -> Rules:
    cards, bug = o.cards("wild"), o.is_on("bug") or bool(card_mask(o["wild"]) & BUG)
    for rule in rules.parts(Fixed):
        cards |= rule.cards
    others = tuple(rule for rule in rules.wilds if not isinstance(rule, Fixed))
    return replace(
        rules,
        wilds=(Fixed(cards), *others) if cards else others,
        jokers=max(int(o["jokers"]), int(bug)),
        bug=bug,
        natural_wins=o.is_on("natural_wins"),
    )


def _governed(
    events: Sequence[Trigger],
) -> tuple[CallOff | None, PayOrFold | None, PayOrFold | None, ExtraCard | None]:
    """A file's first event of each kind is the default of that kind's options, which then replace it."""
    rain = (
        e
        for e in events
        if isinstance(e, CallOff) and e.count == 1 and e.cards.bit_count() <= _MOST_RAIN_CARDS
    )
    match = (e for e in events if isinstance(e, PayOrFold) and e.matches_pot)
    fee = (e for e in events if isinstance(e, PayOrFold) and not e.matches_pot)
    extra = (e for e in events if isinstance(e, ExtraCard) and e.cards.bit_count() <= _MOST_EXTRA_CARDS)
    return next(rain, None), next(match, None), next(fee, None), next(extra, None)


def _on_if_stated(cards: str) -> Callable[[Settings], str]:
    """Naming the cards of a rule asks for the rule."""
    return lambda o: "on" if cards in o.stated else "off"


def _event_options(events: Sequence[Trigger]) -> Iterator[Option]:
    rain, match, fee, extra = _governed(events)

    def cards(event: Trigger | None, otherwise: str = NONE) -> str:
        return spell(event.cards) if event else otherwise

    def price(event: PayOrFold | None, otherwise: Default) -> Default:
        if event and (bets := event.bets):
            return lambda o: money_text(bets.at(*o.amounts("stakes")))
        return otherwise if event is None else money_text(event.amount) if event.amount else "on"

    yield CardSet("extra_card_on", cards(extra), "up cards that earn another card", most=_MOST_EXTRA_CARDS)
    yield Option("extra_card", extra.face.value if extra else "up", "how that card is dealt", ("up", "down"))
    matched = price(match, _on_if_stated("pot_match_on"))
    yield Money("pot_match", matched, "whether an up card must match the pot", ("off", "on"))
    yield CardSet("pot_match_on", cards(match, "3"), "the up cards that do so")
    yield CardSet("fee_on", cards(fee), "up cards that make their holder pay a fee or fold")
    yield Money("fee", price(fee, "0.10"), "that fee")
    yield switch("rain", "on" if rain else _on_if_stated("rain_on"), "whether an up card calls the hand off")
    yield CardSet("rain_on", cards(rain, "card:Qs"), "the up cards that do so", most=_MOST_RAIN_CARDS)


def _events(written: Sequence[Trigger], o: Settings) -> tuple[Trigger, ...]:
    """In the order in which they act: a card is paid for before it brings another."""
    events = list(written)
    for event in filter(None, _governed(written)):
        events.remove(event)
    if o.is_on("rain"):
        events.append(CallOff(o.cards("rain_on")))
    if o["pot_match"] != "off":
        most = None if o.is_on("pot_match") else o.cents("pot_match")
        events.append(PayOrFold(o.cards("pot_match_on"), most, matches_pot=True))
    events.append(PayOrFold(o.cards("fee_on"), o.cents("fee")))
    events.append(ExtraCard(o.cards("extra_card_on"), Face(o["extra_card"])))
    events.sort(key=lambda event: (not isinstance(event, CallsOff), isinstance(event, ExtraCard)))
    return tuple(event for event in events if event.cards)


def _priced(parts: Sequence[Part], stakes: Stakes) -> tuple[Part, ...]:
    """With every price as an amount in whole chips."""

    def in_chips(part: Draw | PayOrFold) -> Draw | PayOrFold:
        amount = part.bets.at(stakes.small, stakes.big) if part.bets else part.amount
        return replace(part, amount=-(-amount // stakes.chip) * stakes.chip, bets=None) if amount else part

    return tuple(cast(Part, in_chips(part)) if isinstance(part, Draw | PayOrFold) else part for part in parts)


def _totals(shares: Sequence[Share]) -> list[Nearest]:
    return sorted((s.scorer for s in shares if isinstance(s.scorer, Nearest)), key=lambda total: total.target)


def _count_options(shares: Sequence[Share]) -> Iterator[Option]:
    totals = _totals(shares)
    if len(totals) == 2 and totals[0].target < totals[1].target:
        yield Targets(
            "targets", "/".join(f"{total.target / 2:g}" for total in totals), "the low and the high target"
        )
        over = choice(
            "over_low", "may-win|plays-high", "whether a player over the low target may win the low"
        )
        yield over.defaulting_to(over.words[totals[0].must_stay_under])
    if totals:
        yield choice("under", "tie-break|always", "when under beats over")


def _with_counts(shares: Sequence[Share], o: Settings) -> tuple[Share, ...]:
    changed = {total: total for total in _totals(shares)}
    if "targets" in o:
        (low, high), targets = changed, read_targets(o["targets"])
        changed[low] = Nearest(targets[0], must_stay_under=o["over_low"] == "plays-high")
        changed[high] = replace(high, target=targets[1])
    return tuple(
        replace(share, scorer=replace(changed[share.scorer], under_always_wins=o["under"] == "always"))
        if isinstance(share.scorer, Nearest)
        else share
        for share in shares
    )
