"""Answers the machine's other requests of a player. These may be told in any order."""

from collections.abc import Callable, Collection, Iterator, Sequence

from wildhand._aligner import costs
from wildhand._aligner.causes import Cause, caused
from wildhand._aligner.dealing import UP, chosen_faces, sightings, turn, up_cards
from wildhand._aligner.matching import agree, unmatched
from wildhand._aligner.path import ANYONE, EVERYONE, NO_SLOT, PASSIVE, Chosen, Path
from wildhand._core.cards import UNKNOWN, card_text, cards_text, is_known, rank_of
from wildhand._core.money import money_text
from wildhand._core.text import listed, quoted
from wildhand._parts.moves import Ask, Move, Request
from wildhand._parts.shares import SUIT_NAMES
from wildhand._parts.steps import Draw, Face, cards_in_words
from wildhand._records.record import DOUBTFUL, EXCHANGES, NEW, PROSE, WAGERS, Fact
from wildhand._table.objections import may_draw
from wildhand._table.results import Finding

_BETS = WAGERS - {"fold", "stay", "put"}


def _own(path: Path, seat: int, kinds: Collection[str]) -> Iterator[tuple[int, Fact]]:
    """A player's next facts, for as long as they are of these kinds and the betting has not begun."""
    # Sentences may follow each player from the draw to a check.
    group, is_one_draw = None, "keep" in kinds and len(path.machine.rules.parts(Draw)) == 1
    for at, fact, whose in path.ahead():
        is_mine = whose == seat or (whose in (ANYONE, EVERYONE) and not _named_beside(path, at, seat, kinds))
        if is_mine and fact.kind in kinds and group in (None, fact.group if whose != seat else group):
            group = fact.group
            yield at, fact
        elif fact.kind == "street" and group is not None and path.script.is_in_rows:
            return  # What follows is the next street's, though no betting comes between.
        elif fact.how & DOUBTFUL or fact.kind in PASSIVE:
            continue
        elif whose == seat or (
            fact.kind in _BETS and not (is_one_draw and fact.kind == "check" and fact.how & PROSE)
        ):
            return


def _named_beside(path: Path, after: int, seat: int, kinds: Collection[str]) -> bool:
    """Whether "everyone" leaves out a player whom the same sentence names."""
    script = path.script
    group = script.facts[after].group
    return script.seats[after] == EVERYONE and any(
        whose == seat and fact.group == group and fact.kind in kinds for _, fact, whose in path.ahead()
    )


def _first(path: Path, seat: int, *kinds: str) -> tuple[int, Fact] | None:
    return next(_own(path, seat, kinds), None)


def _goes_on(path: Path) -> bool:
    return path.at < path.script.size or path.script.has_a_result


def _inferred(path: Path, move: Move, why: str, cause: Cause = Cause.OTHER_TURN) -> Path:
    return path.fork().supply(move, cause, why)


def _fee(path: Path, request: Request, seat: int) -> Iterator[Path]:
    name, price = path.script.names[seat], money_text(request.price)
    for at, fact, whose in path.ahead():
        if whose in (seat, ANYONE) and fact.kind not in PASSIVE:
            if fact.kind in ("pay", "put", "fold", "out"):
                kind = "pay" if fact.kind in ("pay", "put") else "fold"
                child = path.fork(fact.kind == "put").serve(at, seat).play(Move(kind, line=fact.line))
                if kind == "pay" and fact.amount not in (None, request.price):
                    child.report(
                        fact.line,
                        "wrong-amount",
                        f"{name} must pay {price}, not {money_text(fact.amount or 0)}",
                    )
                yield child
            break
    if path.stays(seat):
        yield _inferred(path, Move("pay"), f"{name} stayed in the hand, and so must have paid {price}")
    elif _goes_on(path):
        yield _inferred(path, Move("fold"), f"no later row mentions {name}, who must have folded", Cause.FOLD)


def _hit(path: Path, request: Request, seat: int) -> Iterator[Path]:
    name = path.script.names[seat]
    if found := _first(path, seat, "hit", "draw", "pass", "stand", "stay"):
        at, fact = found
        kind = "hit" if fact.kind in ("hit", "draw") else "pass"
        yield path.fork().serve(at, seat).play(Move(kind, line=fact.line))
    elif _goes_on(path):
        is_next = path.fact.kind == "cards" and path.script.seats[path.at] == seat
        offers = up_cards(path, path.machine.seats[seat])
        last = max((f.line for f in path.script.facts if f.kind in WAGERS), default=0)
        is_later = offers and any(f[:3] == ("hit", offers[0][1], name) for _, f, _ in path.ahead())
        if offers and not is_later and (path.script.is_in_rows or offers[0][1] <= last):
            yield path.fork(costs.LESS_USUAL if is_next else costs.STRETCHED).play(
                Move("hit", line=path.line)
            )
        if path.script.is_in_rows:
            yield _inferred(path, Move("pass"), f"{name} took no card here, and so must have passed")
        else:
            yield path.fork(costs.LESS_USUAL * 2).play(
                Move("pass", line=path.line)
            )  # Sentences tell only the hits.


def _in_or_out(path: Path, request: Request, seat: int) -> Iterator[Path]:
    if found := _first(path, seat, "in", "stay", "call", "out", "fold"):
        at, fact = found
        kind = "out" if fact.kind in ("out", "fold") else "in"
        yield path.fork().serve(at, seat).play(Move(kind, line=fact.line))
    elif _goes_on(path):
        kind = "in" if path.stays(seat) else "out"
        yield _inferred(path, Move(kind), f"{path.script.names[seat]} must have been {kind}")


def _trump(path: Path, request: Request, seat: int) -> Iterator[Path]:
    for at, fact, _ in path.ahead():
        if fact.kind == "trump" and fact.word in SUIT_NAMES:
            yield path.fork().explain(at).play(Move(fact.word, line=fact.line))
            return


def _declare(path: Path, request: Request, seat: int) -> Iterator[Path]:
    name, words = path.script.names[seat], request.kinds
    if found := _first(path, seat, "declare"):
        at, fact = found
        child = path.fork().serve(at, seat)
        word = next((word for word in words if word.casefold() == fact.word.casefold()), None)
        word = word or (words[-1] if fact.word in ("both", "hog", "all") else None)
        if word:
            yield child.play(Move(word, line=fact.line))
        else:
            message = f"{name} must declare {listed(words, 'or')}, not {quoted(fact.word)}"
            yield child.play(Move("skip")).report(
                fact.line, "illegal-action", message, cause=Cause.BAD_DECLARATION
            )
    else:
        yield _inferred(
            path,
            Move("skip"),
            f"no declaration is given for {name}, so the cards speak",
            Cause.NO_DECLARATION,
        )


def _places(path: Path, seat: int, cards: Sequence[int], among: Sequence[int], line: int) -> list[int]:
    """Where a player holds the cards that a choice names. One that is not held stands for another."""
    player = path.machine.seats[seat]
    free, places = list(among), dict[int, int]()
    tests: tuple[Callable[[int, int], bool], ...] = (
        int.__eq__,
        lambda own, card: UNKNOWN not in (own, card) and agree(own, card),
        agree,
    )
    for fits in tests:
        for at, card in enumerate(cards):
            place = None if at in places else next((p for p in free if fits(player.cards[p], card)), None)
            if place is not None:
                free.remove(places.setdefault(at, place))
                if not is_known(player.cards[place]) and card not in (UNKNOWN, player.cards[place]):
                    path.tell(seat, place, card, line)
    strange = [at for at in range(len(cards)) if at not in places]
    if strange:
        card = cards[strange[0]]
        if card in player.cards or not free:
            path.report(line, "illegal-action", f"{player.name} cannot choose the {card_text(card)} here")
        else:
            path.report(line, "changed-card", f"{player.name} does not hold the {card_text(card)}", card)
        # It stands for a card that is not seen again.
        later = [
            card for fact in path.script.facts[path.at :] if fact.who == player.name for card in fact.cards
        ]
        places |= zip(strange, sorted(free, key=lambda place: player.cards[place] in later), strict=False)
    return [places[at] for at in sorted(places)]


def _choose(path: Path, request: Request, seat: int, places: Sequence[int], line: int) -> Path:
    machine, slots = path.machine, path.slots[seat]
    held = machine.seats[seat].cards
    move = Move(request.kinds[0], cards=tuple(held[place] for place in places), line=line)
    chosen, log = tuple(slots[place] for place in places), machine.streets[-1].entries
    before = len(log)
    machine.apply(move)
    path.note(Chosen(move, chosen))
    if request.ask in (Ask.DRAW, Ask.DISCARD, Ask.GIVE):
        path.gone += move.cards
        path.hold(seat, tuple(slot for place, slot in enumerate(slots) if place not in places))
    if request.ask is Ask.GIVE:
        path.passing += ((seat, chosen),)
        for entry in log[before:]:
            if entry.kind == "give" and entry.about is not None:
                path.hold(entry.about, path.slots[entry.about] + dict(path.passing)[entry.seat or 0])
    return path


def _open_places(path: Path, request: Request, seat: int) -> list[int]:
    faces = path.machine.seats[seat].faces
    is_any = len(request.cards) == len(faces) and request.ask is not Ask.TRICK
    return [place for place, face in enumerate(faces) if is_any or face is not UP]


def _forgotten(path: Path, seat: int, among: Sequence[int]) -> None:
    """Where the text never says which cards went, none of those that are left is known."""
    path.hold(seat, tuple(NO_SLOT if p in among else slot for p, slot in enumerate(path.slots[seat])))
    for place in among:
        if (card := path.machine.seats[seat].cards[place]) != UNKNOWN:
            path.gone += (card,)
            path.tell(seat, place, UNKNOWN, path.line)


def _not_seen_again(path: Path, seat: int, among: Sequence[int]) -> list[int] | None:
    """The places of the cards that a player's next whole hand no longer has."""
    held = path.machine.seats[seat].cards
    for fact in sightings(path, seat):
        if len(fact.cards) == len(held) and not fact.how & NEW and UNKNOWN not in fact.cards:
            return [place for place in unmatched(fact.cards, held)[1] if place in among]
    return None


def _draw(path: Path, request: Request, seat: int) -> Iterator[Path]:
    told = dict[str, tuple[int, Fact]]()
    for at, fact in _own(path, seat, EXCHANGES | {"put", "pass", "stay", *["pay"] * bool(request.price)}):
        kind = {"put": "draw", "pass": "stand", "stay": "stand"}.get(fact.kind, fact.kind)
        if (
            kind in told
            or "stand" in told
            or ("draw" in told and (kind not in ("discard", "keep") or fact.group != told["draw"][1].group))
        ):
            break
        if fact.kind == "put":
            if not fact.amount or fact.amount % 100 or fact.amount > 100 * len(request.cards):
                break
            fact = fact._replace(amount=fact.amount // 100)
        told[kind] = at, fact
    if not (told or _goes_on(path)):
        return
    yield from _drawn(path, request, seat, told, guesses=True)
    if any(claim.kind in ("win", "hand") for claim in path.script.claims):
        yield from _drawn(path, request, seat, told, guesses=False)


def _drawn(  # noqa: C901
    path: Path, request: Request, seat: int, told: dict[str, tuple[int, Fact]], *, guesses: bool
) -> Iterator[Path]:
    """Where the text does not say which cards went, it `guesses` the usual ones for a claim to bear out."""
    child, player = path.fork(), path.machine.seats[seat]
    held, everything = player.cards, range(len(player.cards))
    facts = {kind: fact for kind, (_, fact) in told.items()}
    line = min((fact.line for fact in facts.values()), default=path.line)
    counts = [facts[k].amount for k in ("discard", "draw") if k in facts and facts[k].amount is not None]
    count = 0 if "stand" in facts else counts[0] if counts else None
    loose = [f for at, f, whose in path.ahead() if at < path.at + 3 and whose == seat and f.how & PROSE]
    loose = [fact for fact in loose if 0 < len(fact.cards) < len(held) and fact.kind == "cards"]
    if count is None and len(loose) == 1 and not {*loose[0].cards} & {*held} and UNKNOWN not in held:
        count, loose = len(loose[0].cards), []  # They are the new cards.
    if (
        "discard" in facts
        and facts["discard"].cards
        and (count in (None, len(facts["discard"].cards)) or is_known(facts["discard"].cards[0]))
    ):
        places = _places(child, seat, facts["discard"].cards, everything, facts["discard"].line)
        if "keep" in facts and UNKNOWN in held and all(map(is_known, facts["keep"].cards)):
            _places(child, seat, facts["keep"].cards, [p for p in everything if p not in places], line)
    elif count == 0:
        places = []
    else:
        gone = _not_seen_again(path, seat, everything)
        kept = facts["keep"].cards if "keep" in facts else ()
        ranks = [rank_of(card) for card in kept if not is_known(card)]
        rest = [p for p in everything if held[p] not in kept and rank_of(held[p]) not in ranks]
        if UNKNOWN in held and kept and all(map(is_known, kept)):
            stay = _places(child, seat, kept, everything, line)
            places = [p for p in everything if p not in stay][:count]
        elif held.count(UNKNOWN) == len(held) and count and (own := _kept_ranks(kept, len(held) - count)):
            stay = _places(child, seat, own, everything, line)
            places = [p for p in everything if p not in stay]
        elif UNKNOWN in held:
            places = [p for p in everything if held[p] == UNKNOWN][: count or 0]
        elif kept and count in (None, len(rest)):
            places = rest
        elif gone is not None and (count is None or len(gone) <= count + 1):
            places = [*gone, *(p for p in everything if p not in gone)][
                : len(gone) if count is None else count
            ]
            if count is not None and len(gone) < count:
                _forgotten(child, seat, everything)
        elif (
            guesses
            and count
            and path.script.claims
            and len(usual := path.machine.usual_move().cards) == count
        ):
            places = [held.index(card) for card in usual]
            why = f"the text does not say which cards {player.name} threw, so they are taken to be"
            child.report(line, "inferred", f"{why} {cards_text(usual)}")
        else:
            child.cost += costs.IGNORED_SUM * (not guesses)
            places = list(everything)[: count or 0]
            _forgotten(child, seat, everything if told else ())
        if not told and loose:
            child.findings += (_without_a_verb(loose[0]),)
        if not (told or count) and (gone is None or UNKNOWN in held):
            child.report(
                line, "inferred", f"the text does not say what {player.name} drew", cause=Cause.UNTOLD_DRAW
            )
            just_told = path.script.facts[max(path.at - 3, 0) : path.at] * path.script.is_in_rows
            for fact in [f for f in just_told if f.who == player.name and f.cards and f.how & PROSE][:1]:
                child.findings += (_without_a_verb(fact),)
    if not guesses and child.cost < path.cost + costs.IGNORED_SUM:
        return
    for at, _ in told.values():
        child.serve(at, seat)
    if (fee := facts.get("pay")) and fee.amount:
        due = request.price * len(places)
        due = min(due, player.stack or due)
        if fee.amount != due:
            message = f"{player.name} must pay {money_text(due)}, not {money_text(fee.amount)}"
            child.report(fee.line, "wrong-amount", message)
    drawn = facts["draw"].amount if "draw" in facts else None
    if drawn is not None and drawn != len(places) <= len(held) and drawn <= len(held):
        message = f"{player.name} discards {cards_in_words(len(places))}, but draws {drawn}"
        child.report(facts["draw"].line, "wrong-card-count", message)
        if path.script.facts[after := told["draw"][0] + 1][:3] == ("cards", facts["draw"].line, player.name):
            child.explain(after)
    elif not may_draw(request, [child.machine.seats[seat].cards[place] for place in places]):
        ace = ", or one more beside an ace" if request.extra else ""
        may_keep_an_ace = UNKNOWN in child.machine.seats[seat].cards or bool(
            {Face.UNSEEN, Face.OUTWARD} & {*player.faces}
        )
        if not may_keep_an_ace or len(places) > (request.most or 0) + request.extra:
            child.report(
                line, "illegal-action", f"{player.name} may draw up to {request.most}{ace}, not {len(places)}"
            )
    yield _choose(child, request, seat, places, line)


def _kept_ranks(kept: Sequence[int], size: int) -> Sequence[int]:
    """The cards of a hand that was not given, as in "drew three to her nines"."""
    return kept if len(kept) == size else [*kept] * size if len(kept) == 1 else ()


def _without_a_verb(fact: Fact) -> Finding:
    why = "cannot tell which cards go and which come; write the draw as 'Al discards 2c and draws Kh'"
    return caused(costs.finding(fact.line, "unread-line", why), Cause.NO_VERB)


_VERBS = {
    Ask.DISCARD: ("discard",),
    Ask.GIVE: ("give", "pass"),
    Ask.REVEAL: ("reveal",),
    Ask.TRICK: ("play",),
}


def _cards(path: Path, request: Request, seat: int) -> Iterator[Path]:
    """A discard, a pass, a reveal or a card played to a trick."""
    among, name = _open_places(path, request, seat), path.script.names[seat]
    child, cards, line, found = (
        path.fork(),
        tuple[int, ...](),
        path.line,
        _first(path, seat, *_VERBS[request.ask]),
    )
    if found:
        cards, line = found[1].cards, found[1].line
        if request.ask is Ask.TRICK and found[0] != path.at and path.fact.kind == "play":
            child.report(
                path.fact.line, "out-of-turn", f"{path.fact.who} plays here, but it is {name}'s turn"
            )
        child.serve(found[0], seat)
    elif request.ask in (Ask.REVEAL, Ask.TRICK):
        # A row that shows the card is as good as the verb.
        held = path.machine.seats[seat]
        for at, fact, whose in path.ahead():
            if whose == seat and fact.kind == "cards":
                strange, _ = unmatched(fact.cards, held.lying(UP))
                shown = [fact.cards[p] for p in strange if fact.faces[p] is not Face.DOWN]
                if len(shown) == request.least:
                    cards, line = tuple(shown), fact.line
                    child.explain(at) if len(shown) == len(fact.cards) else None
                    break
    if not (cards or _goes_on(path)):
        return
    if cards and len(cards) != request.least:
        message = f"{name} must {request.kinds[0]} {cards_in_words(request.least)}, not {len(cards)}"
        child.report(line, "wrong-card-count", message)
    if not cards:
        _forgotten(child, seat, among)
        if not found:
            child.report(
                line, "inferred", f"the text does not say which cards {name} chose to {request.kinds[0]}"
            )
    cards = (*cards, *[UNKNOWN] * request.least)[: request.least]
    places = _places(child, seat, cards, among, line)
    player = child.machine.seats[seat]
    if (
        (
            request.ask is Ask.TRICK
            and all(map(is_known, player.cards))
            and player.cards[places[0]] not in request.cards
        )
        and child.findings == path.findings
        and UNKNOWN not in request.cards
    ):
        suit = listed(map(card_text, request.cards), "or")
        child.report(line, "illegal-action", f"{name} must follow suit with {suit}")
    yield _choose(child, request, seat, places, line)


def _turn(path: Path, request: Request, seat: int) -> Iterator[Path]:
    if _goes_on(path):
        yield from turn(path, seat)


def _face(path: Path, request: Request, seat: int) -> Iterator[Path]:
    if _goes_on(path) or path.machine.streets[-1].entries:
        yield from chosen_faces(path, seat)


ANSWERS: dict[Ask, Callable[[Path, Request, int], Iterator[Path]]] = {
    Ask.FEE: _fee,
    Ask.FACE: _face,
    Ask.TURN: _turn,
    Ask.HIT: _hit,
    Ask.IN_OR_OUT: _in_or_out,
    Ask.TRUMP: _trump,
    Ask.DECLARE: _declare,
    Ask.DRAW: _draw,
    **dict.fromkeys(_VERBS, _cards),
}
