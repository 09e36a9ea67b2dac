"""A hand's events in words, for the commentary and the page alike."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

import wildhand as wh
from wildhand_cli.wording import agreeing, bare, counted, wild_words

_PHRASES = {
    "ante": "antes|ante {amount}",
    "blind": "posts|post a blind of {amount}",
    "bring-in": "brings|bring it in for {amount}",
    "check": "checks|check",
    "bet": "bets|bet {total}",
    "call": "calls|call {amount}",
    "raise": "raises|raise to {total}",
    "fold": "folds|fold",
    "uncalled": "takes|take back {amount} that nobody called",
    "muck": "mucks|muck",
    "pay": "pays|pay {amount}",
    "turn": "turns|turn {cards}",
    "hit": "takes|take {cards}",
    "pass": "passes|pass",
    "beaten": "runs|run out of cards and is|are out",
    "killed": "loses|lose {cards}",
    "knocked-out": "shows|show that rank and is|are out",
    "declare": "declares|declare {detail}",
    "in": "is|are in",
    "out": "is|are out",
    "reveal": "turns|turn up {cards}",
    "play": "plays|play {cards}",
    "trick": "takes|take the trick",
    "trump": "names|name {detail} trump",
}
_ENDINGS = {
    "all in": "and is|are all in",
    "frozen": "and is|are frozen",
    "call-only": "is|are alone in a direction, and may only check and call",
    "side-pot": "is|are alone in a direction, and takes|take that share",
}
_OUTCOMES = {"called-off": "Called off", "unfinished": "Unfinished"}
_BETTING = {"blind", "bring-in", "check", "bet", "call", "raise", "uncalled", "missing-betting"}
_AT_ANY_TIME = {"fold", "muck", "wild", "comment"}
_AS_IT_IS = "\0"  # What follows it in a phrase is a name, and has no verb to agree.
# A run of these by one player is told as one: "turns 7h Qd 9d".
_RUNS = {("turn", "turn"), ("hit", "deal"), ("discard", "draw")}


class Clause(NamedTuple):
    """One thing said. A remark is the writer's own comment, word for word."""

    text: str
    is_remark: bool = False


class Story(NamedTuple):
    """A street in two parts: what came with the cards, and the betting after them."""

    dealing: list[Clause]
    betting: list[Clause]


def tell(street: wh.Street) -> Story:
    events = street.events
    dealt = max((i + 1 for i, e in enumerate(events) if e.kind not in _BETTING | _AT_ANY_TIME), default=0)
    while dealt < len(events) and events[dealt].kind == "wild":
        dealt += 1
    return Story(list(clauses(events[:dealt])), list(clauses(events[dealt:])))


def setting(hand: wh.PlayedHand) -> str:
    """Who deals, and what comes from the last deal."""
    parts = [f"{agreeing([hand.dealer], 'deals|deal')}."] if hand.players else []
    if hand.round > 1:
        parts.append(f"This is deal {hand.round} of the game.")
    if hand.carried_in:
        parts.append(f"{hand.carried_in} comes in from the last deal.")
    if hand.legs_in:
        parts.append(f"Legs so far: {', '.join(f'{name} {legs}' for name, legs in hand.legs_in.items())}.")
    return " ".join(parts)


def place(hand: wh.PlayedHand) -> str:
    return ":".join(str(part) for part in (hand.file, hand.line) if part)


def still_in(hand: wh.PlayedHand, index: int) -> list[wh.Holding]:
    """Those who began a street, as the street left them."""
    out = {player.name for player in hand.streets[index - 1].players if player.folded} if index else ()
    return [player for player in hand.streets[index].players if player.name not in out]


def worth(player: wh.Holding) -> str | None:
    """What a player's cards add up to, or else what the up cards make."""
    totals = [f"{total:g}" for total in dict.fromkeys(player.totals.values())]
    return f"counts {' or '.join(totals)}" if totals else player.showing and f"showing {player.showing}"


def what_is_wild(hand: wh.PlayedHand, street: wh.Street) -> str | None:
    """None in a hand where nothing is ever wild."""
    marked = {c for p in street.players for c, is_wild in zip(p.cards, p.is_wild, strict=True) if is_wild}
    beyond = {card for card in marked if card not in street.wild and card[0] not in street.wild} - {"Joker"}
    others = ["jokers"] * ("Joker" in marked) + ["each player's own, as marked"] * bool(beyond)
    return wild_words(street.wild, others) if others or any(each.wild for each in hand.streets) else None


def shows_hands(hand: wh.PlayedHand) -> bool:
    return hand.outcome in ("showdown", "unknown") and any(player.holds for player in hand.players)


def ending(hand: wh.PlayedHand) -> str:
    """The heading over a hand's result."""
    return "Showdown" if shows_hands(hand) else _OUTCOMES.get(hand.outcome, "Result")


def pot_words(hand: wh.PlayedHand, street: wh.Street) -> str | None:
    """The pot after a street, which is a floor once any betting has been left out. None says nothing."""
    so_far = (event.kind for s in hand.streets if s.number <= street.number for event in s.events)
    is_floor = not hand.pot_complete and "missing-betting" in so_far
    return f"{street.pot}" if not is_floor else f"at least {street.pot}" if street.pot else None


def final_pot(hand: wh.PlayedHand) -> str:
    if not (hand.pot or hand.pot_complete):
        return "The text does not give the size of the pot."
    pot = f"The pot is {'' if hand.pot_complete else 'at least '}{hand.pot}"
    if hand.rake < 0:
        pot += f", and the house adds {-hand.rake}"
    elif hand.rake:
        pot += f", of which the house keeps {hand.rake}"
    if not hand.carried:
        return f"{pot}."
    fate = "is not awarded" if hand.outcome in ("unknown", "unfinished") else "is carried"
    return f"{pot}, and {'it' if hand.carried == hand.pot else hand.carried} {fate}."


def money_columns(hand: wh.PlayedHand) -> tuple[str, ...]:
    """The sums that make up each player's net."""
    return ("paid", "won", "burned") if any(player.burned for player in hand.players) else ("paid", "won")


def clauses(events: Iterable[wh.Event]) -> Iterator[Clause]:
    runs = [run for run in _runs(events) if run[0].kind not in ("deal", "draw", "board")]
    for phrase, group in groupby(runs, key=_phrase):
        if phrase is None:
            yield from (_aside(run[0]) for run in group)
            continue
        names = [run[0].player or "" for run in group]
        together = [names] if len(set(names)) == len(names) else [[name] for name in names]
        verbs, _, name = phrase.partition(_AS_IT_IS)
        yield from (Clause(agreeing(who, verbs) + name) for who in together)


def _runs(events: Iterable[wh.Event]) -> list[list[wh.Event]]:
    runs: list[list[wh.Event]] = []
    for event in events:
        if runs and (runs[-1][0].kind, event.kind) in _RUNS and runs[-1][0].player == event.player:
            runs[-1].append(event)
        elif runs and event.kind == "wild":
            runs.append([replace(event, cards=runs[-1][-1].cards)])  # The card that made the change.
        else:
            runs.append([event])
    return runs


def _phrase(run: list[wh.Event]) -> str | None:
    """What a player did, or None for an event that is no player's doing."""
    event = run[0]
    cards = [card for each in run for card in each.cards]
    if event.player is None or event.kind == "comment":
        return None
    if event.kind == "discard":
        return _draw(event.cards, cards[len(event.cards) :])
    if event.kind == "give":
        return f"passes|pass {_named(cards)} to {_AS_IT_IS}{event.detail}"
    if event.kind == "extra-card":
        return f"gets|get an extra card, {_named(cards) if event.detail == 'up' else 'face down'}"
    phrase = _PHRASES.get(event.kind, "").format(
        amount=event.amount, total=event.total, cards=_named(cards) or "a card", detail=event.detail
    )
    ending = "" if event.kind == "declare" else _ENDINGS.get(event.detail or "", "")
    return f"{phrase} {ending}".strip()


def _named(cards: Sequence[str]) -> str:
    return counted(len(cards), "card") if set(cards) == {"x"} else bare(" ".join(cards))


def _draw(thrown: Sequence[str], drawn: Sequence[str]) -> str:
    if not thrown:
        return "stands|stand pat"
    if not drawn:
        return f"discards|discard {_named(thrown)}"
    new = _named(drawn)
    return (
        f"draws|draw {new}" if set(thrown) == {"x"} else f"throws|throw {_named(thrown)} and draws|draw {new}"
    )


def _aside(event: wh.Event) -> Clause:
    if event.kind == "comment":
        return Clause(f"{event.player}: {event.detail}" if event.player else event.detail or "", True)
    if event.kind == "wild":
        wild = wild_words(event.detail.split(",") if event.detail else ())
        verb = "makes" if event.detail else "leaves"
        return Clause(
            f"The {bare(event.cards[0])} {verb} {wild} wild" if len(event.cards) == 1 else f"Now wild: {wild}"
        )
    if event.kind == "trump":
        return Clause(f"The {bare(event.cards[0])} is turned, so {event.detail or 'its suit'} will be trump")
    if event.kind == "reshuffle":
        return Clause("The discards are shuffled into a new deck")
    return Clause("The text leaves betting out here")
