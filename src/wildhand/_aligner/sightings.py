"""Holds the cards that a text shows against those that have been dealt."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from wildhand._aligner import costs, loose
from wildhand._aligner.blame import whose
from wildhand._aligner.causes import Cause
from wildhand._aligner.dealing import DOWN, UP, fresh_cards, is_seen
from wildhand._aligner.hints import are_suitless_hole_cards
from wildhand._aligner.matching import agree, unmatched
from wildhand._aligner.path import NO_SLOT, TABLE, Path
from wildhand._core.cards import JOKERS, UNKNOWN, card_text, cards_text, is_known
from wildhand._machine import Seat
from wildhand._parts.moves import Ask
from wildhand._parts.steps import Face, cards_in_words
from wildhand._records.record import ACTS, DOUBTFUL, GUESSED, NEW, PROSE, SHOWN, WAGERS, Fact

_BEST_FIVE = 5
Filling = list[tuple[int, int]]  # Places in a hand, and the cards that the text puts there.


def is_borne_out(path: Path, fact: Fact, index: int) -> bool:
    """Whether the table has these cards by now. Those that were dealt unknown are filled in."""
    request = path.machine.request
    is_dealing = request is not None and request.ask in (Ask.CARD, Ask.FACE, Ask.TURN)
    if index in path.script.hints:
        return not loose.is_to_come(path, index)
    if index == TABLE:
        return _is_on_the_table(path, fact)
    if index < 0 or (fact.how & DOUBTFUL and is_seen(path, fact)):
        return is_seen(path, fact)
    seat = path.machine.seats[index]
    if len(path.slots[index]) != len(seat.cards) or NO_SLOT in path.slots[index]:
        kept = unmatched(fact.cards, path.killed(index))[0]
        kept = [at for at, card in enumerate(fact.cards) if at in kept or card == UNKNOWN]
        fact = fact._replace(
            cards=tuple(fact.cards[at] for at in kept), faces=tuple(fact.faces[at] for at in kept)
        )
    if is_dealing and fact.how & ACTS and seat.status.is_in and not _is_acted(path):
        return False
    if fact.cards == seat.cards and not fact.how & NEW:
        return UP not in fact.faces or _lie_as_told(fact, seat) or not _more_to_come(path, seat)
    filling = _filling(path, fact, seat)
    if filling is None or (is_dealing and filling and not _is_overdue(path, fact, seat)):
        return False
    if not fact.how & (PROSE | NEW) and _shortfall(path, fact, seat, filling):
        return False
    for place, card in filling:
        path.tell(index, place, card, fact.line)
    return True


def _is_acted(path: Path) -> bool:
    return path.is_done(path.at + 1)


def _lie_as_told(fact: Fact, seat: Seat) -> bool:
    return all(told is not UP or face is UP for told, face in zip(fact.faces, seat.faces, strict=True))


def _more_to_come(path: Path, seat: Seat) -> bool:
    request = path.machine.request
    return bool(request and request.ask is not Ask.SHOWDOWN and seat.status.is_in and seat.lying(Face.UNSEEN))


def _is_overdue(path: Path, fact: Fact, seat: Seat) -> bool:
    """Between streets, a sighting fills in old cards only if it cannot be of the cards to come."""
    return not seat.status.is_in or (
        len(fact.cards) == len(seat.cards) > 1
        and not fact.how & NEW
        and (DOWN in fact.faces or not seat.lying(UP))
    )


def _is_on_the_table(path: Path, fact: Fact) -> bool:
    laid = path.laid
    if unmatched(fact.cards, laid)[0] or len(fact.cards) > len(laid):
        return False
    # Cards that are said to be new must be the latest, or else they have come twice.
    is_latest = all(map(agree, fact.cards[::-1], laid[::-1]))
    request = path.machine.request
    if fact.cards == (JOKERS[0],) and not fact.how & PROSE:
        is_latest &= any(e.line == fact.line for log in path.machine.streets for e in log.entries)
    return (
        is_latest or not fact.how & NEW or not (request and request.ask is Ask.CARD and request.seat is None)
    )


def _filling(path: Path, fact: Fact, seat: Seat) -> Filling | None:
    """Where the cards that are not yet known go, or None if some have no place."""
    held, faces, cards = seat.cards, seat.faces, fact.cards
    request = path.machine.request
    is_over = request is None or request.ask is Ask.SHOWDOWN or not seat.status.is_in
    if len(cards) > len(held) and not fact.how & PROSE:
        return None
    in_order = len(cards) == len(held) and all(map(agree, cards, held))
    if in_order and (is_over or _lie_as_told(fact, seat) or (UP in faces and Face.UNSEEN not in faces)):  # noqa: SIM102
        if is_over or any(fact.faces) or Face.UNSEEN not in faces:
            return [
                (p, c) for p, c in enumerate(cards) if c != held[p] and (held[p] == UNKNOWN or is_known(c))
            ]
    turned = [card if face is not Face.UNSEEN else UNKNOWN for card, face in zip(held, faces, strict=True)]
    hidden = [place for place, face in enumerate(faces) if face is DOWN]
    if is_over and len(cards) == len(hidden) and are_suitless_hole_cards(fact, len(hidden), is_late=True):  # noqa: SIM102
        if all(held[place] == UNKNOWN for place in hidden):
            return list(zip(hidden, cards, strict=True))
    strange, left = unmatched(cards, held if is_over or DOWN in fact.faces else turned)
    if fact.how & NEW and not strange and not is_over and _comes_again(path, fact, seat):
        return None
    filling = [
        (place, card)
        for place, own in enumerate(held)
        if place not in left and not is_known(own)
        for card in [c for c in cards if is_known(c) and c not in held and agree(own, c)][:1]
    ]
    filling = list({card: (place, card) for place, card in filling}.values())
    free = [place for place in left if held[place] == UNKNOWN]
    if fact.how & NEW and len(cards) < len(held):
        fresh = len(fresh_cards(path, seat.index))
        free = free[::-1] if is_over else [place for place in free if place >= len(held) - fresh]
        free = sorted(free[: len(strange)]) if is_over else free
    may_be_down = (
        is_over
        or fact.how & SHOWN
        or seat.ups >= path.machine.rules.up_cards_each > 0
        or (UP not in faces and not path.machine.rules.up_cards_each)
        or len(cards) == len(held)
        or (len(cards) == len(held) - faces.count(UP) > 1 and len(strange) == len(cards))
    ) and (is_over or Face.UNSEEN not in faces)
    for at in strange:
        told = fact.faces[at]
        fits = (p for p in free if (told is not DOWN if faces[p] is UP else told is DOWN or may_be_down))
        place = next(fits, None)
        if place is not None:
            free.remove(place)
            filling.append((place, cards[at]))
        elif not (fact.how & PROSE and cards[at] in path.gone):
            return None
    return filling


def _comes_again(path: Path, fact: Fact, seat: Seat) -> bool:
    """Whether cards that are said to be new were dealt before the last round of betting."""
    request, streets = path.machine.request, path.machine.streets
    is_a_joker = fact.cards == (JOKERS[0],)  # There may be two, which are written alike.
    if not (request and (request.ask in (Ask.CARD, Ask.FACE) or is_a_joker)):
        return False
    is_fresh = not (is_a_joker or unmatched(fact.cards, fresh_cards(path, seat.index))[0])
    entries = (entry for log in streets for entry in log.entries)
    lines = [e.line for e in entries if e.seat == seat.index and set(e.cards) & set(fact.cards)]
    return not is_fresh and not fact.how & PROSE and fact.line not in lines


def _shortfall(path: Path, fact: Fact, seat: Seat, filling: Filling) -> str | None:
    """Why a row that shows a player's board, or whole hand, is too short."""
    held, faces, request = seat.cards, seat.faces, path.machine.request
    _, left = unmatched(fact.cards, held)
    left = [place for place in left if place not in dict(filling)]
    ups = [place for place, face in enumerate(faces) if face is UP]
    missing = [place for place in ups if place in left and held[place] != UNKNOWN]
    fresh = len(fresh_cards(path, seat.index))
    repeats = any(place not in left and place < len(held) - fresh for place in ups)
    is_over = request is None or request.ask is Ask.SHOWDOWN
    if fact.how & SHOWN and not (repeats and len(fact.cards) > _BEST_FIVE):
        return None
    is_marked = DOWN in fact.faces
    if is_over and len(fact.cards) == _BEST_FIVE < len(held) and not is_marked:
        return None
    if missing and (repeats or (len(missing) < len(ups) and DOWN in fact.faces[:1])):
        # Where the dealing runs on with no turn between, a row may be of an earlier street.
        is_behind = missing == ups[-len(missing) :] and (is_over or not seat.can_bet) and not filling
        return (
            None if is_behind else f"this row leaves out {seat.name}'s {cards_text(held[p] for p in missing)}"
        )
    if (
        missing
        and missing[-1] >= len(held) - fresh
        and fresh > 1
        and len(missing) < len(ups)
        and not is_over
        and not _goes_on_below(path, fact, seat)
    ):
        return f"this row leaves out {seat.name}'s {cards_text(held[p] for p in missing)}"
    shows_down = len(fact.cards) > len(ups) and not fact.how & ACTS and (is_over or not ups)
    if (
        shows_down
        and len(fact.cards) == len(held) - 1
        and (filling or not ups or (is_marked and is_over and UP in fact.faces))
        and UNKNOWN not in fact.cards
        and (len(fact.cards) > 1 or not ups)
    ):
        return f"this row gives {seat.name} {cards_in_words(len(fact.cards))}, which is one too few"
    return None


def _goes_on_below(path: Path, fact: Fact, seat: Seat) -> bool:
    """Whether another sighting gives the extra card before any turn is taken."""
    before = takewhile(lambda each: each[1].kind not in WAGERS, path.ahead())
    return any(index == seat.index and other is not fact and other.cards for _, other, index in before)


def mistaken(path: Path, fact: Fact, index: int) -> Iterator[Path]:
    """The ways in which a sighting that the table does not bear out may be wrong."""
    if fact.how & DOUBTFUL or index in path.script.hints:
        yield path.fork(costs.IDLE_WORDS if fact.how & DOUBTFUL else costs.EARLY_CARD).explain(path.at)
    elif loose.is_talk(path, fact):
        yield path.fork(costs.STRETCHED).explain(path.at)
    elif index == TABLE and not fact.how & GUESSED:
        yield _wrong_board(path, fact)
    elif index >= 0 and (
        not fact.how & GUESSED or _filling(path, fact, path.machine.seats[index]) is not None
    ):
        yield from _wrong_hand(path, fact, path.machine.seats[index])
    else:
        yield path.fork().explain(path.at).report(fact.line, "unread-line", whose(fact.cards))


def _wrong_board(path: Path, fact: Fact) -> Path:
    child, laid = path.fork().explain(path.at), path.laid
    strange, left = unmatched(fact.cards, laid)
    if strange and len(fact.cards) == len(laid) and len(strange) < len(laid) and left:
        return _changed(child, fact, "the board", fact.cards[strange[0]], laid[left[0]])
    shown = len(laid) + len(strange)
    return child.report(
        fact.line, "wrong-card-count", f"this makes {shown} common cards, but there should be {len(laid)}"
    )


def _changed(path: Path, fact: Fact, owner: str, told: int, held: int) -> Path:
    message = f"this gives {owner} the {card_text(told)} where the {card_text(held)} is given elsewhere"
    return path.report(fact.line, "changed-card", message, told)


def _wrong_hand(path: Path, fact: Fact, seat: Seat) -> Iterator[Path]:
    held, cards = seat.cards, fact.cards
    if (filling := _filling(path, fact, seat)) is not None:
        child = path.fork().explain(path.at)
        for place, card in filling:
            child.tell(seat.index, place, card, fact.line)
        why = None if fact.how & (PROSE | NEW) else _shortfall(path, fact, seat, filling)
        yield child.report(fact.line, "wrong-card-count", why) if why else child
        if not (why and filling):
            return
    strange, left = unmatched(cards, held)
    found = False
    # One card is changed, or one is too many, if the rest then fit.
    for at in reversed(strange):
        for place in _likeliest(left, at, fact, seat):
            child = path.fork()
            mended = fact._replace(cards=(*cards[:at], held[place], *cards[at + 1 :]))
            if is_borne_out(child, mended, seat.index):
                yield _changed(child.explain(path.at), fact, seat.name, cards[at], held[place])
                yield from _changed_earlier(path, fact, seat, place, cards[at])
                found = True
                break
    for at in reversed(() if found else strange):
        child = path.fork()
        mended = fact._replace(
            cards=cards[:at] + cards[at + 1 :], faces=fact.faces[:at] + fact.faces[at + 1 :]
        )
        if is_borne_out(child, mended, seat.index):
            message = f"the {card_text(cards[at])} is one card more than the deal gives {seat.name} by now"
            yield child.explain(path.at).report(
                fact.line, "wrong-card-count", message, cards[at], Cause.EXTRA_CARD
            )
            return
    message = (
        f"this gives {seat.name} {cards_text(cards)}, but by now the deal gives {cards_text(held) or 'none'}"
    )
    child = path.fork(costs.STRETCHED * len(strange)).explain(path.at)
    is_changed = strange and len(cards) <= len(held) and len(strange) < len(cards)
    yield child.report(
        fact.line, "changed-card" if is_changed else "wrong-card-count", message, cause=Cause.OTHER_CARDS
    )


def _likeliest(left: Sequence[int], at: int, fact: Fact, seat: Seat) -> list[int]:
    """The held cards that a strange one may stand for: first the one in its place."""
    held, faces, told = seat.cards, seat.faces, fact.faces[at]
    lying = [p for p in left if held[p] != UNKNOWN and (told is None or (told is UP) == (faces[p] is UP))]
    if len(fact.cards) == 1 and not fact.how & ACTS:
        lying = lying[-1:] if len(seat.lying(UP)) == 1 else []
    elif DOWN not in fact.faces and len(fact.cards) <= faces.count(UP) and not fact.how & SHOWN:
        lying = [place for place in lying if faces[place] is UP]
    return sorted(lying, key=lambda place: abs(len(held) - place - len(fact.cards) + at))


def _changed_earlier(path: Path, fact: Fact, seat: Seat, place: int, card: int) -> Iterator[Path]:
    """Later rows may side with this one against the one that first gave a down card."""
    old, script = seat.cards[place], path.script
    earlier = [script.facts[at] for at in script.sightings[seat.index] if at < path.at]
    giving = [other for other in earlier if old in other.cards]
    if len(giving) == 1:
        child = path.fork(costs.LESS_USUAL)
        child.tell(seat.index, place, card, fact.line)
        yield _changed(child, giving[0], seat.name, old, card)
