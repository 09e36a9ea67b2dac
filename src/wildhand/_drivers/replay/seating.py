"""The ways in which the players may sit, the likeliest first. The play decides among them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wildhand._aligner import costs
from wildhand._core.text import quoted
from wildhand._drivers.replay.passages import Passage
from wildhand._drivers.replay.players import first_listing
from wildhand._errors import NotationError
from wildhand._parts.rules import Rules
from wildhand._records.exact import unquoted
from wildhand._records.headers import listed_names, without_remark
from wildhand._records.mentions import Kind
from wildhand._records.record import DOUBTFUL, ONE, PROSE, WAGERS, Fact
from wildhand._records.roster import NARRATOR, name_key
from wildhand._records.seats import rotations

_MOST = 12


class Seating(NamedTuple):
    names: tuple[str, ...]  # From the dealer's left.
    listed: Sequence[str]
    cost: int


def named_dealer(passage: Passage, players: Sequence[str], narrator: str) -> str | None:
    seats, header = passage.seats, passage.headers.get("dealer")
    told = seats.positions.get("dealer") or (seats.anted[0] if len(set(seats.anted)) == 1 else None)
    told = narrator if told == NARRATOR else told
    if header is None:
        return told or None
    sits_out = header.value.lower().endswith("(sits out)")
    written = header.value[: -len("(sits out)")].strip() if sits_out else header.value
    for name in (unquoted(written), without_remark(written)):
        name = passage.names.get(name, name)
        if found := next((p for p in players if p == name), None) or next(
            (p for p in players if name_key(p) == name_key(name) != ""), None
        ):
            return found
    if sits_out:
        return passage.names.get(written, unquoted(written))
    if told in players or written.count(" ") > 2 or written.lower().startswith("seat"):
        return told if told in players else None
    if (
        len(written.split()) == 1
        and written.isalpha()
        and not any(f.kind == "cards" for _, items in passage.sentences for f in items)
    ):
        return written
    raise NotationError(
        f"line {header.line}: the dealer, {quoted(written)}, is not one of the players; "
        "correct the name, or add '(sits out)' after it"
    )


def named_beside_the_deal(passage: Passage) -> set[str]:
    """Those who stand nearest to a word for the dealer, in a sentence above the play."""
    nearest, names = set(), set(passage.names.values())
    for items in (items for sentence, items in passage.sentences if sentence.line <= passage.start):
        named = [
            (n, each.word)
            for n, each in enumerate(items)
            if each.kind in ("who", "owner") and each.word in names
        ]
        for at, item in enumerate(items):
            if named and item.means(Kind.POSITION, "dealer") and item.word != "dealt":
                nearest.add(min((abs(n - at), who) for n, who in named)[1])
    return nearest


def seatings(
    passage: Passage,
    facts: Sequence[Fact],
    rules: Rules,
    players: Sequence[str],
    given: Sequence[str],
    dealer: str | None,
    narrator: str,
) -> list[Seating]:
    """`given` is the order that a header or the deal before gives, if any."""
    places = {key: narrator if who == NARRATOR else who for key, who in passage.seats.positions.items()}
    places = {**passage.seats.unfilled, **places, **({"dealer": dealer} if dealer else {})}
    posting = [fact.who for fact in facts if fact.kind == "post" and fact.who in players]
    for key, who in zip(("small-blind", "big-blind"), posting, strict=False):
        places.setdefault(key, who or "")
    found: dict[tuple[str, ...], Seating] = {}
    for order, cost, is_listed in _orders(passage, facts, players, given, narrator, dealer):
        turned = list(rotations(order))
        misfits = [_misfit(names, places, rules) for names in turned]
        usual = 0 if is_listed or not rules.stakes.blinds else 1 if len(order) == 2 else len(order) - 2
        for at, names in enumerate(turned):
            if misfits[at] == min(misfits):
                is_open = misfits.count(misfits[at]) > 1 and at != usual
                doubt = (
                    costs.FINDINGS["wrong-opener"][1] + 1
                    if is_listed and cost == 0 and _is_in_rows(facts)
                    else costs.LESS_USUAL
                ) * is_open
                found.setdefault(
                    names, Seating(names, order, cost + doubt + costs.IGNORED_SEAT * misfits[at])
                )
    return sorted(found.values(), key=lambda seating: seating.cost)[:_MOST]


def are_in_rows(facts: Sequence[Fact], players: Sequence[str]) -> bool:
    """Whether every player's first cards are listed together, which puts the dealer last."""
    return set(first_listing(facts)) >= set(players) or _is_in_rows(facts)


def _is_in_rows(facts: Sequence[Fact]) -> bool:
    return not any(fact.how & PROSE for fact in facts if fact.kind in WAGERS)


def _misfit(names: Sequence[str], places: dict[str, str], rules: Rules) -> int:
    """How far a seating is from what the text says of the dealer and the blinds."""
    seats = {"dealer": -1}
    if rules.stakes.blinds:
        seats |= {"small-blind": 0, "big-blind": 1} if len(names) > 2 else {"small-blind": 1, "big-blind": 0}
    return sum(
        2 - (key != "dealer")
        for key, seat in seats.items()
        if places.get(key) in names and names[seat] != places[key]
    )


def _orders(
    passage: Passage,
    facts: Sequence[Fact],
    players: Sequence[str],
    given: Sequence[str],
    narrator: str,
    dealer: str | None,
) -> Iterator[tuple[list[str], int, bool]]:
    """The players clockwise from anywhere, with a cost, and whether a list has the dealer's left first."""
    if set(given) >= set(players):
        yield list(given), 0, True
        if "players" in passage.headers:
            return
    stacked = listed_names(passage.headers["stacks"]) if "stacks" in passage.headers else []
    dealt = [name for name in first_listing(facts) if name in players]
    if set(stacked) == set(players) != set(dealt):
        yield stacked, 0, True
    in_rows = len(dealt) == len(players) and not any(
        f.how & PROSE for f in facts if f.kind == "cards" and f.line <= passage.start
    )
    if len(dealt) == len(players):
        # A narrator tells of their own cards first, wherever they sit.
        yield dealt, 0 if in_rows else costs.LESS_USUAL * (1 + (dealt[0] == narrator)), True
    doubt = costs.FINDINGS["out-of-turn"][1] + 1 if in_rows and _is_in_rows(facts) else 0
    for run in passage.seats.lists:
        names = list(dict.fromkeys(narrator if name == NARRATOR else name for name in run))
        names += [name for name in players if name not in names and name == dealer]
        if set(names) == set(players):
            yield names, doubt + costs.LESS_USUAL, True
    turns = [f.who for f in facts if f.kind in WAGERS and f.who and not f.how & DOUBTFUL]
    acting = [name for name in dict.fromkeys(turns) if name in players]
    missing = [name for name in players if name not in acting]
    for at in range(len(acting), -1, -1) if missing else [0]:
        yield [*acting[:at], *missing, *acting[at:]], doubt + (at < len(acting)) * bool(missing), False
    if (len(players) <= 4 and len(dealt) < len(players)) or ONE in turns or len(players) == 3:
        yield [*acting, *missing][::-1], doubt + costs.STRETCHED, False
