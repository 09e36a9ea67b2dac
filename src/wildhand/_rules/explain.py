"""A game's rules in plain English, made from its parts so that the two cannot drift apart."""

from collections.abc import Iterator

from wildhand._core.cards import RANKS
from wildhand._core.money import money_text
from wildhand._rules.rules import Rules
from wildhand._rules.stakes import Limit, Stakes
from wildhand._rules.steps import (
    Bet,
    HitUntilFrozen,
    NewStreet,
    Opener,
    Step,
    TurnOneEach,
    TurnUntilBest,
    cards_in_words,
)
from wildhand._rules.triggers import CallOff, CallOffIfNone
from wildhand._scoring.scorers import Nearest


def explain(rules: Rules) -> tuple[str, ...]:
    return (
        _deck(rules),
        *_streets(rules),
        *_wilds(rules),
        *_triggers(rules),
        *_shares(rules),
        *_money(rules),
    )


def _deck(rules: Rules) -> str:
    ranks = f", {RANKS[rules.lowest_rank]} to ace" if rules.lowest_rank else ""
    jokers = ("", ", with one wild joker", ", with two wild jokers")[rules.jokers]
    return f"For 2 to {rules.max_players} players. The deck has {len(rules.deck)} cards{ranks}{jokers}."


def _streets(rules: Rules) -> Iterator[str]:
    streets: list[tuple[str, list[str]]] = []
    for step in rules.steps:
        if isinstance(step, NewStreet):
            streets.append((step.name, []))
        else:
            streets[-1][1].append(_step(step, rules.stakes))
    for name, clauses in streets:
        yield f"{name}: {'; then '.join(clauses)}."
    if rules.chosen_down:
        ups, downs = cards_in_words(rules.up_cards_each, "up"), cards_in_words(rules.chosen_down, "down")
        yield f"Players choose before seeing each card, and must end with {downs} and {ups}."


def _step(step: Step, stakes: Stakes) -> str:
    if stakes.limit is Limit.FIXED:
        if isinstance(step, Bet):
            return f"{step.explain()} at {step.size.value}"
        if isinstance(step, TurnOneEach | TurnUntilBest | HitUntilFrozen):
            return f"{step.explain()} (the big bet starts in round {step.big_from})"
    return step.explain()


def _wilds(rules: Rules) -> Iterator[str]:
    yield from (rule.explain() for rule in rules.wilds)
    if rules.wilds or rules.jokers:
        yield "A wild is any card. Five of a kind beats a royal flush, and a wild hand ties a natural one."


def _triggers(rules: Rules) -> Iterator[str]:
    yield from (trigger.explain() for trigger in rules.triggers)
    if rules.has(CallOff, CallOffIfNone):
        yield "When a hand is called off, the pot stays and those still in are dealt again with no new ante."


def _shares(rules: Rules) -> Iterator[str]:
    if any(isinstance(share.scorer, Nearest) for share in rules.shares):
        yield "An ace counts 1 or 11, chosen apart for each half, a face card a half, and others as shown."
    if len(rules.shares) == 1:
        yield f"The pot goes to {rules.shares[0].explain()}."
    elif rules.shares:
        yield from (f"The {share.name} half goes to {share.explain()}." for share in rules.shares)
        yield f"An odd chip goes to the {rules.shares[0].name} half, and an unwon half to the other."
        yield _declaring(rules) if rules.declarations else "Cards speak, and one hand can win both halves."
    if rules.burn:
        yield rules.burn.explain()


def _declaring(rules: Rules) -> str:
    first, second, both = rules.declarations
    need = "win or tie both" if rules.both_ways_may_tie else "win both outright"
    return (
        f"Players declare {first}, {second} or {both}, and compete only against those who declared that way. "
        f"One who declares {both} must {need}, or wins nothing. If nobody wins, the pot is carried."
    )


def _money(rules: Rules) -> Iterator[str]:
    stakes = rules.stakes
    if stakes.ante:
        ante = money_text(stakes.ante)
        yield f"The dealer antes {ante} for the table." if stakes.dealer_antes else f"All ante {ante}."
    if opener := _opener(rules):
        yield _opening(stakes, opener)
        yield _limit(stakes)
    short = "stays in for nothing and can win the whole pot" if stakes.bust_play_free else "makes a side pot"
    yield f"The smallest chip is {money_text(stakes.chip)}. A player who runs out of money {short}."


def _opener(rules: Rules) -> Opener | None:
    if rules.has(TurnOneEach, TurnUntilBest):
        return Opener.BEST_HIGH
    if rules.has(HitUntilFrozen):
        return Opener.DEALERS_LEFT
    return next((bet.opener for bet in rules.parts(Bet)), None)


def _opening(stakes: Stakes, opener: Opener) -> str:
    ties = "" if opener is Opener.DEALERS_LEFT else ", with ties going to the first from the dealer's left"
    usual = f"is opened by {opener.value}{ties}."
    if stakes.blinds:
        return f"The blinds are {' and '.join(map(money_text, stakes.blinds))}. Each later round {usual}"
    if stakes.bring_in:
        card = "highest" if opener is Opener.BEST_LOW else "lowest"
        return (
            f"The {card} up card must bring it in for {money_text(stakes.bring_in)}. Each later round {usual}"
        )
    return f"Each betting round {usual}"


def _limit(stakes: Stakes) -> str:
    small, big = money_text(stakes.small), money_text(stakes.big)
    least = money_text(stakes.blinds[-1]) if stakes.blinds else small
    limit = {
        Limit.FIXED: f"The small bet is {small} and the big bet {big}",
        Limit.SPREAD: f"A bet is {small} to {big}, and the raises in a round come to at most {big}",
        Limit.POT: f"A bet is from {least} to the size of the pot",
        Limit.NONE: f"A bet is {least} or more, with no limit",
    }[stakes.limit]
    cap = "" if stakes.max_raises is None else f" Raises are limited to {stakes.max_raises} a round."
    return f"{limit}.{cap} Check-raising is allowed."
