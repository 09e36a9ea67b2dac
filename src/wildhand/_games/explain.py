"""A game's rules in plain English, made from its parts so that the two cannot drift apart."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby

from wildhand._core.cards import RANKS
from wildhand._core.money import money_text
from wildhand._core.text import listed
from wildhand._games.phrases import NEVER, ordinal
from wildhand._games.rankings import is_low
from wildhand._parts.rules import Rules
from wildhand._parts.shares import Nearest, Ranked, part_of
from wildhand._parts.stakes import Limit, Stakes
from wildhand._parts.steps import Bet, HitUntilFrozen, NewStreet, Opener, Rounds, Step, cards_in_words
from wildhand._parts.triggers import CallsOff

_CARD_LINES, _CARD_WIDTH = 12, 79
_FROM_THE_LEFT = "the first player from the dealer's left"
# What a card for the table leaves unsaid.
_ASIDES = r"\.$|: .*| \(.*?\)|, which may.*|^each player (gets )?|^all (at once )?(?!play)|, and so on again"


def explain(rules: Rules) -> tuple[str, ...]:
    return (
        _deck(rules),
        *_streets(rules),
        *_wilds(rules),
        *_triggers(rules),
        *_shares(rules),
        *_money(rules),
    )


def summary(title: str, rules: Rules) -> tuple[str, ...]:
    """A card for the table. Each topic has a line, and the lines left over go to the first that need them."""
    topics = [textwrap.wrap(topic, _CARD_WIDTH, subsequent_indent="  ") for topic in _topics(rules)]
    card, spare = [f"{title} (2 to {rules.max_players} players)"], _CARD_LINES - 1 - len(topics)
    for lines in topics:
        kept = lines[: 1 + spare]
        spare -= len(kept) - 1
        if kept != lines:
            kept[-1] = kept[-1][: _CARD_WIDTH - 4].rsplit(" ", 1)[0] + " ..."
        card += kept
    return tuple(card)


def _topics(rules: Rules) -> Iterator[str]:
    def brief(sentence: str) -> str:
        call = re.sub(r"^each player (draw|discard|fix|turn)e?s\b", r"\1", sentence[0].lower() + sentence[1:])
        return re.sub(_ASIDES, "", call)

    wilds = [rule.explain().split(". ")[0].removesuffix(".") for rule in rules.wilds]
    wilds += ["The joker is the bug" if rules.bug else "Jokers are wild"] * bool(rules.jokers)
    yield f"Wild: {'. '.join(wilds) or 'nothing'}."
    winners = [re.sub(r" \(.*?\)", "", share.explain()) + _least(share.scorer) for share in rules.shares]
    if len({*winners}) < len(winners):
        winners = [f"{winner} ({share.name})" for winner, share in zip(winners, rules.shares, strict=True)]
    if len(winners) > 1:
        how = "by a declare" if rules.declarations else "with cards speaking"
        split = "One player must have them all" if rules.ending.needs_sweep else f"Split equally, {how}"
        yield f"Wins: {'; '.join(winners)}. {split}."
    else:
        yield f"Wins: {winners[0] if winners else 'each trick takes an equal part of the pot'}."
    steps = [step for step in rules.steps if not isinstance(step, NewStreet)]
    clauses = [f"bet{_to_open(step)}" if isinstance(step, Bet) else brief(step.explain()) for step in steps]
    streets = re.split("(?<=bet); ", "; ".join(clauses).replace("; bet", ", bet"))
    runs = [(street, len(list(run))) for street, run in groupby(streets)]
    yield f"Play: {'; '.join(street + f' ({times} times)' * (times > 1) for street, times in runs)}."
    events = [brief(event.explain()) for event in rules.triggers] + ["losers burn"] * bool(rules.burn)
    if events := events + [brief(rule.split(". ")[0]) for rule in rules.ending.explain()]:
        yield f"Also: {'; '.join(events)}."
    yield f"Money: {', '.join(_money_in_brief(rules))}."


def _to_open(bet: Bet) -> str:
    return f" ({bet.qualifier} to open)" * bool(bet.least)


def _least(scorer: object) -> str:
    return f", {scorer.qualifier}" if isinstance(scorer, Ranked) and scorer.qualifier else ""


def _money_in_brief(rules: Rules) -> Iterator[str]:
    stakes = rules.stakes
    who = "the dealer antes" if stakes.dealer_antes else "all ante"
    yield f"{who} {money_text(stakes.ante)}" if stakes.ante else "no ante"
    if rules.has(Bet, Rounds):
        if stakes.blinds:
            yield f"blinds {'/'.join(map(money_text, filter(None, (*stakes.blinds, stakes.straddle))))}"
        if stakes.button_blind:
            yield f"the dealer's blind {money_text(stakes.button_blind)}"
        ends = f"{stakes.limit} limit {money_text(stakes.small)}/{money_text(stakes.big)}"
        yield {Limit.POT: "pot limit", Limit.NONE: "no limit"}.get(stakes.limit, ends)


def _deck(rules: Rules) -> str:
    ranks = f", {RANKS[rules.lowest_rank]} to ace" if rules.lowest_rank else ""
    jokers = ("", ", with one wild joker", ", with two wild jokers")[rules.jokers]
    jokers = jokers.replace("wild ", "") if rules.bug else jokers
    return f"For 2 to {rules.max_players} players. The deck has {len(rules.deck)} cards{ranks}{jokers}."


def _streets(rules: Rules) -> Iterator[str]:
    streets: list[tuple[str, list[str]]] = []
    openers = _openers(rules)
    for step in rules.steps:
        if isinstance(step, NewStreet):
            streets.append((step.name, []))
        else:
            is_exception = isinstance(step, Bet) and step.opener is Opener.DEALERS_LEFT and len(openers) > 1
            clause = _step(step, rules.stakes) + (_to_open(step) if isinstance(step, Bet) else "")
            streets[-1][1].append(clause + f", opened by {_FROM_THE_LEFT}" * is_exception)
    for name, clauses in streets:
        yield f"{name}: {'; then '.join(clauses)}."
    if rules.chosen_down:
        ups, downs = cards_in_words(rules.up_cards_each, "up"), cards_in_words(rules.chosen_down, "down")
        yield f"Players choose before seeing each card, and must end with {downs} and {ups}."


def _step(step: Step, stakes: Stakes) -> str:
    if stakes.limit is Limit.FIXED:
        if isinstance(step, Bet):
            return f"{step.explain()} at {step.size.value}"
        if isinstance(step, Rounds):
            size = f"the big bet starts in round {step.big_from}"
            return f"{step.explain()} ({'all at the small bet' if step.big_from == NEVER else size})"
    return step.explain()


def _wilds(rules: Rules) -> Iterator[str]:
    yield from (rule.explain() for rule in rules.wilds)
    if rules.bug:
        yield (
            "A joker is the bug: an ace, unless as another card it makes a straight, a flush or a straight "
            "flush. In a low it is wild."
        )
    if rules.wilds or rules.jokers or rules.natural_wins:
        tie = "of hands that would tie, the one with fewer wilds wins"
        tie = tie if rules.natural_wins else "a wild hand ties a natural one"
        any_card = "A wild is any card. " if rules.wilds or not rules.bug else ""
        yield f"{any_card}Five of a kind beats a royal flush, and {tie}."


def _triggers(rules: Rules) -> Iterator[str]:
    yield from (trigger.explain() for trigger in rules.triggers)
    if rules.has(CallsOff):
        ante = "" if rules.ending.antes_again else " with no new ante"
        yield f"When a hand is called off, the pot stays and those still in are dealt again{ante}."
    if any(bet.least for bet in rules.parts(Bet)):
        yield "If nobody opens, the pot stays, and all ante and are dealt again."


def _shares(rules: Rules) -> Iterator[str]:
    if any(isinstance(share.scorer, Nearest) for share in rules.shares):
        yield "An ace counts 1 or 11, chosen apart for each half, a face card a half, and others as shown."
    if len(rules.shares) == 1:
        yield f"The pot goes to {rules.shares[0].explain()}."
    elif rules.ending.needs_sweep:
        yield f"The shares are {listed(share.explain() for share in rules.shares)}."
        yield from [_declaring(rules)] if rules.declarations else []
    elif rules.shares:
        part, others, every = (
            ("half", "other", "both halves") if len(rules.shares) == 2 else ("share", "others", "every share")
        )
        yield from (f"The {share.name} {part} goes to {share.explain()}." for share in rules.shares)
        yield f"An odd chip goes to the {rules.shares[0].name} {part}, and an unwon {part} to the {others}."
        yield _declaring(rules) if rules.declarations else f"Cards speak, and one hand can win {every}."
    owners = {share.uses.lines: share.name for share in reversed(rules.shares) if share.uses.lines}
    for lines, name in reversed(owners.items()):
        each = "; ".join(listed(ordinal(place + 1) for place in line) for line in lines)
        line = f"a line for the {name} {part_of(len(rules.shares))}" if len(owners) > 1 else "a line"
        yield f"Counting the common cards as they are dealt, {line} is the {each.replace('; ', '; or the ')}."
    if rules.board_contends:
        yield "A winner must beat the deck's hand as well, even with nobody else in. A tie goes to the deck."
    yield from rules.ending.explain()
    qualified = [isinstance(share.scorer, Ranked) and share.scorer.least for share in rules.shares]
    may_stay = rules.ending.needs_sweep or rules.board_contends or (qualified and all(qualified))
    if may_stay and not rules.ending.shares_unwon:
        yield f"If nobody wins, the pot stays{'' if rules.burn else ' and those still in are dealt again'}."
    if rules.burn:
        yield rules.burn.explain(is_unopposed=not rules.board_contends)


def _declaring(rules: Rules) -> str:
    every = "both" if len(rules.shares) == 2 else "every share"
    need = f"win or tie {every}" if rules.both_ways_may_tie else f"win {every} outright"
    carried = "" if rules.ending.shares_unwon else " If nobody wins, the pot is carried."
    return (
        f"Players declare {listed(rules.declarations, 'or')}, and compete only against those who declared "
        f"that way. One who declares {rules.both_ways} must {need}, or wins nothing.{carried}"
    )


def _money(rules: Rules) -> Iterator[str]:
    stakes = rules.stakes
    if stakes.ante:
        ante = money_text(stakes.ante)
        yield f"The dealer antes {ante} for the table." if stakes.dealer_antes else f"All ante {ante}."
    if rules.has(Bet, Rounds):
        yield _opening(rules)
        yield _limit(stakes)
    short = "stays in for nothing and can win the whole pot" if stakes.bust_play_free else "makes a side pot"
    yield f"The smallest chip is {money_text(stakes.chip)}. A player who runs out of money {short}."


def _openers(rules: Rules) -> set[Opener]:
    rounds = (
        Opener.DEALERS_LEFT if isinstance(step, HitUntilFrozen) else Opener.SHOWING
        for step in rules.steps
        if isinstance(step, Rounds)
    )
    return {*rounds, *(bet.opener for bet in rules.parts(Bet))}


def _opening(rules: Rules) -> str:
    stakes, for_low, openers = rules.stakes, is_low(rules.showing), _openers(rules)
    ties = "with ties going to the first from the dealer's left"
    who = (
        f"the best {'low' if for_low else 'hand'} showing, {ties}"
        if Opener.SHOWING in openers
        else _FROM_THE_LEFT
    )
    usual = f"is {'otherwise ' * (len(openers) > 1)}opened by {who}."
    if stakes.blinds:
        straddle = f", and with three or more players the next straddles for {money_text(stakes.straddle)}"
        blinds = " and ".join(map(money_text, stakes.blinds)) + straddle * bool(stakes.straddle)
        return f"The blinds are {blinds}. Each later round {usual}"
    if stakes.button_blind:
        return f"The dealer posts the only blind, of {money_text(stakes.button_blind)}. Each round {usual}"
    if stakes.bring_in:
        card = "highest" if for_low else "lowest"
        return (
            f"The {card} up card must bring it in for {money_text(stakes.bring_in)}. Each later round {usual}"
        )
    return f"Each betting round {usual}"


def _limit(stakes: Stakes) -> str:
    small, big = money_text(stakes.small), money_text(stakes.big)
    least = money_text(stakes.blinds[-1] if stakes.blinds else stakes.button_blind or stakes.small)
    limit = {
        Limit.FIXED: f"The small bet is {small} and the big bet {big}",
        Limit.SPREAD: f"A bet is {small} to {big}, and the raises in a round come to at most {big}",
        Limit.POT: f"A bet is from {least} to the size of the pot",
        Limit.NONE: f"A bet is {least} or more, with no limit",
    }[stakes.limit]
    cap = "" if stakes.max_raises is None else f" Raises are limited to {stakes.max_raises} a round."
    cap += "" if stakes.capped_heads_up else " A round that two players start may have any number of raises."
    return f"{limit}.{cap} Check-raising is allowed."
