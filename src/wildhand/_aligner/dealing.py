"""Deals the cards that the machine asks for, by looking ahead to where the text shows them."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from wildhand._aligner import costs, loose
from wildhand._aligner.matching import agree, unmatched
from wildhand._aligner.path import TABLE, Path
from wildhand._core.cards import JOKERS, UNKNOWN, is_known
from wildhand._machine import Seat
from wildhand._parts.moves import Ask, Move, Request
from wildhand._parts.steps import Draw, Face
from wildhand._records.record import DOUBTFUL, NEW, PROSE, SEVERAL, SHOWN, Fact

UP, DOWN = Face.UP, Face.DOWN
_DEALT = ("deal", "extra-card", "draw", "turn")
_MOST_ROWS = 8  # How many of a player's later rows are asked about a card.

Offer = tuple[int, int, int]  # A card, its line or 0, and the cost of taking it.


def fresh_cards(path: Path, seat: int) -> list[int]:
    """What a player has been dealt on this street."""
    entries = path.machine.streets[-1].entries
    return [e.cards[0] for e in entries if e.seat == seat and e.kind in _DEALT]


def _with_cards_to_come(path: Path, seat: Seat) -> Iterator[tuple[Fact, tuple[int, ...]]]:
    """The sightings that may show a player's next card, each with those that would stand before it."""
    entries = path.machine.streets[-1].entries
    for fact in sightings(path, seat.index):
        if not fact.how & NEW:
            yield fact, seat.cards
            continue
        have = [
            e.cards[0] for e in entries if e.line == fact.line and e.seat == seat.index and e.kind in _DEALT
        ]
        if have[-len(fact.cards) :] != list(fact.cards):
            yield fact, tuple(card for card in have if card in fact.cards)


def is_seen(path: Path, fact: Fact) -> bool:
    """Whether the cards are anywhere on the table, or have been."""
    seen = [*path.laid, *path.gone, *(card for seat in path.machine.seats for card in seat.cards)]
    return not unmatched(fact.cards, seen)[0]


def sightings(path: Path, seat: int) -> Iterator[Fact]:
    """The facts that show a seat's cards, from here on."""
    script, count = path.script, 0
    for at in script.sightings[seat]:
        if not path.is_done(at) and not (
            script.facts[at].how & DOUBTFUL and (is_seen(path, script.facts[at]))
        ):
            yield script.facts[at]
            if (count := count + 1) == _MOST_ROWS:
                return


def deal(path: Path) -> Iterator[Path]:
    """Deals to the end of the street, or until a card is in doubt."""
    path = path.fork()
    machine, streets = path.machine, len(path.machine.streets)
    while (request := machine.request) and request.ask is Ask.CARD and len(machine.streets) == streets:
        offers = _common_cards(path) if request.seat is None else _own_cards(path, request, request.seat)
        if len(offers) > 1:
            for card, line, cost in offers:
                yield _give(path.fork(cost), request, card, line)
            return
        card, line, cost = offers[0]
        path.cost += cost
        _give(path, request, card, line)
    yield path


def _give(path: Path, request: Request, card: int, line: int) -> Path:
    if request.seat is None:
        path.laid += (card,)
    else:
        path.hold(request.seat, (*path.slots[request.seat], path.length))
    return path.play(Move("deal", None, None, (card,), False, line or None))


def _common_cards(path: Path) -> list[Offer]:
    laid, offers = path.laid, list[Offer]()
    board = (*path.machine.board, *laid[len(path.machine.board) :]) if laid else ()
    for fact in sightings(path, TABLE):
        strange, left = unmatched(fact.cards, laid)
        is_whole = len(left) < len(laid) and not fact.how & NEW
        if fact.word == "trump":
            strange = strange or [0] * (fact.cards[0] not in laid)
        elif fact.how & NEW:
            # The same card again is a duplicate, where it is said to be new.
            now = len(laid) - len(path.machine.board) or len(_turned_now(path))
            is_begun = now and agree(fact.cards[0], laid[-now])
            strange = [now] * (now < len(fact.cards)) if is_begun else strange if now else [0]
        elif UNKNOWN in fact.cards or (is_whole and len(fact.cards) > len(board) and not strange[1:2]):
            size = len(path.machine.board) + _unturned(path)
            strange = [size] * (size < len(fact.cards))
        elif is_whole and len(strange) > len(fact.cards) - len(laid):
            strange = strange[len(left) :]
        if strange and (is_whole or not offers):
            offers.append((fact.cards[strange[0]], fact.line, costs.LESS_USUAL * len(offers)))
        if len(offers) == 2:
            break
    return _distinct(offers) or _untold(path)


def _untold(path: Path) -> list[Offer]:
    """Rows give every up card, but sentences only those that matter."""
    return [(UNKNOWN, path.line, costs.UNTOLD_CARD * path.script.is_in_rows)]


def _turned_now(path: Path) -> list[int]:
    return [card for e in path.machine.streets[-1].entries if e.kind == "board" for card in e.cards]


def _unturned(path: Path) -> int:
    trumps = sum(len(e.cards) for log in path.machine.streets for e in log.entries if e.kind == "trump")
    return len(path.laid) - len(path.machine.board) - trumps


def _own_cards(path: Path, request: Request, index: int) -> list[Offer]:
    seat = path.machine.seats[index]
    if request.face is UP and index in path.script.hints:
        return loose.next_up(path, seat)
    if request.face is UP:
        return up_cards(path, seat) or _untold(path)
    # A down card matters to nothing yet, so unless the next row plainly has it, it is filled in later.
    for fact, have in _with_cards_to_come(path, seat):
        count = len(have)
        is_drawn = fact.how & NEW and not fact.how & PROSE and bool(path.gone) and {*seat.faces} <= {DOWN}
        is_next = len(fact.cards) > count and fact.cards[:count] == have and not _is_after_a_draw(path, fact)
        if is_next and (fact.faces[count] is DOWN or is_drawn):
            return [(fact.cards[count], fact.line, 0)]
        return [(UNKNOWN, fact.line * (set(fact.cards) == {UNKNOWN}), 0)]
    return [(UNKNOWN, 0, 0)]


def _is_after_a_draw(path: Path, fact: Fact) -> bool:
    """Whether cards may be exchanged between now and a sighting."""
    if not path.machine.rules.has(Draw):
        return False
    before = takewhile(lambda each: each is not fact, path.script.facts[path.at :])
    return not path.gone and any(each.kind == "draw" and each.who in (fact.who, SEVERAL) for each in before)


def up_cards(path: Path, seat: Seat) -> list[Offer]:
    """The cards that may be a player's next up card, by the first row to show one and by the next."""
    held, ups, offers, rows = seat.cards, seat.lying(UP), list[Offer](), 0
    for fact in sightings(path, seat.index):
        cards, count = fact.cards, len(held)
        if (
            len(cards) > count > 0
            and cards[:count] == held
            and fact.faces[count] is UP
            and not fact.how & NEW
        ):
            found, is_whole = [cards[count]], True
        else:
            found, is_whole = _next_up(path, fact, seat, ups)
        if found and (is_whole or not rows):
            offers += [(card, fact.line, costs.LESS_USUAL * (rows + n)) for n, card in enumerate(found)]
            rows += 1
        if rows == 2:
            break
    return _distinct(offers)


def _next_up(path: Path, fact: Fact, seat: Seat, ups: Sequence[int]) -> tuple[list[int], bool]:
    """What one sighting may have as the next up card, and whether it shows the earlier ones too."""
    lying = list(zip(fact.cards, fact.faces, strict=True))
    cards = [card for card, face in lying if face is not DOWN]
    hidden = [card for card, face in zip(seat.cards, seat.faces, strict=True) if face is not UP]
    if fact.how & NEW and (ups or len(cards) <= len(hidden) or DOWN in fact.faces):
        fresh = [card for card in fresh_cards(path, seat.index) if card in ups]
        if len(cards) == 1 and all(entry.line != fact.line for entry in path.machine.streets[-1].entries):
            fresh = [card for card in fresh if card not in JOKERS]  # There may be two, written alike.
        strange, _ = unmatched(cards, fresh)
        if fact.how & PROSE and all(map(is_known, cards)):
            strange, _ = unmatched(cards, ups)
        if UNKNOWN in cards:
            return cards[len(fresh) : len(fresh) + 1], False
        return [cards[at] for at in strange[:1]], False
    strange, left = unmatched(cards, ups)
    is_marked = any(fact.faces)
    if not ups:
        if is_marked or len(cards) <= len(hidden) or not hidden or seat.lying(Face.UNSEEN):
            is_hole = fact.how & SHOWN or (not is_marked and len(cards) == len(hidden) > 1)
            if is_hole and not is_marked and len(cards) <= len(hidden):
                return cards[:1] * bool(
                    path.machine.rules.cards_earned(cards[:1]) and not fact.how & SHOWN
                ), True
            return cards[:1], True
        # With no brackets, a row may start with the down cards or leave them out.
        is_whole = UNKNOWN in cards[: len(hidden)] or any(card in hidden for card in cards)
        return [cards[len(hidden)], *cards[: not is_whole]], True
    if len(left) == len(ups) and (len(cards) <= len(ups) or fact.how & (PROSE | SHOWN)):
        # It repeats no up card, so it gives only what is new; or else the down cards.
        is_new = not fact.how & SHOWN and (
            len(cards) <= 1 + path.machine.rules.cards_earned(cards)
            or UP in fact.faces
            or not fact.how & PROSE
        )
        strange, _ = unmatched(cards, (*seat.cards, *path.gone))
        return [
            cards[at]
            for at in strange[:1]
            if is_new and (len(cards) < 3 + path.machine.rules.cards_earned(cards) or not fact.how & PROSE)
        ], False
    first = next((at for at in range(len(cards)) if at not in strange and cards[at] != UNKNOWN), 0)
    lead = 0 if is_marked else max(0, first - next((p for p in range(len(ups)) if p not in left), 0))
    board = cards[lead:]
    if len(board) <= len(ups):
        # A row that has lost an earlier card may still end with the new one.
        return board[-1:] * bool(
            left and strange and strange[-1] == len(cards) - 1 and left[0] < len(board) - 1
        ), True
    after = [cards[at] for at in strange if at >= lead + len(ups) - len(left)]
    return [board[len(ups)], *after[:1]] if board[len(ups)] not in ups else after[-1:] or board[len(ups) :][
        :1
    ], True


def _distinct(offers: list[Offer]) -> list[Offer]:
    if len(offers) < 2:
        return offers
    kept: list[Offer] = []
    for offer in offers:
        if kept and kept[0][0] == UNKNOWN:
            kept[0] = (offer[0], offer[1], kept[0][2])
        elif not any(agree(offer[0], other[0]) for other in kept):
            kept.append(offer)
    return kept


def turn(path: Path, index: int) -> Iterator[Path]:
    """Turns a player's next unseen card."""
    seat = path.machine.seats[index]
    place = seat.faces.index(Face.UNSEEN)
    held, offers = seat.cards[place], up_cards(path, seat)
    if held != UNKNOWN:
        piled = [offer for offer in offers[:1] if offer[0] in seat.lying(Face.UNSEEN)]
        offers = piled or [(held, offers[0][1] if offers else path.line, 0)]
    for card, line, cost in offers or _untold(path):
        child = path.fork(cost)
        if card not in (held, UNKNOWN):
            # A pile that was given in one order may be turned in another.
            if held != UNKNOWN:
                child.tell(index, seat.cards.index(card, place), held, line)
            child.tell(index, place, card, line, is_news=held == UNKNOWN)
        yield child.play(Move("turn", line=line))


def chosen_faces(path: Path, index: int) -> Iterator[Path]:
    """How a player asked for the next card, by how the next row has it."""
    seat, is_down, is_told = path.machine.seats[index], False, index in path.script.hints
    if is_told:
        is_down = loose.is_taken_down(path, seat)
    for fact, have in _with_cards_to_come(path, seat):
        strange, left = unmatched(fact.cards, have)
        is_whole = len(fact.cards) > len(have) and all(map(agree, fact.cards, have))
        if is_whole or (strange and len(left) == len(have)):
            is_down = fact.faces[len(have) if is_whole else strange[0]] is DOWN
            is_told = is_whole and any(fact.faces)
            break
    kinds = ["down", "up"] if is_down else ["up", "down"]
    for number, kind in enumerate(kinds[: 1 if is_told else 2]):
        yield path.fork(costs.STRETCHED * number).play(Move(kind))
