"""Supplies the turns and the rounds that a text leaves out, and notes each."""

from itertools import islice, takewhile

from wildhand._core.money import money_text
from wildhand._drivers.replay.play import Play
from wildhand._drivers.replay.script import Entry
from wildhand._formats.notation.statements import Verb
from wildhand._parts.moves import Move


def stays_in(play: Play, seat: int, after: Entry | None) -> bool:
    """Whether the text shows the player still in the hand after an entry."""
    later = (entry for entry in play.rows_left(seat) if entry is not after)
    return play.names[seat] in play.claimed or any(e.act or not after or e.index > after.index for e in later)


def supply_turn(play: Play, last: Entry) -> bool:
    """Acts for the player who is asked, in a round that ends with `last`. False if the text just stops."""
    request, seat = play.asked()
    name, stays = play.names[seat], stays_in(play, seat, last)
    own = next((entry for entry in play.rows_left(seat) if entry.act), None)
    everyone = next((entry for entry in play.script.pending(last.index + 1) if entry.act), None)
    if request.price and everyone and everyone.seat is None and everyone.verb is Verb.CALL:
        play.apply(Move("call"), everyone.line)
        return True
    if last.done and not (stays or play.goes_on()):
        return False
    # Facing the last bet, to muck is to fold.
    mucks = own and own in takewhile(
        lambda entry: entry.verb is Verb.MUCK, play.script.pending(last.index + 1)
    )
    if request.price and own and mucks:
        play.apply(Move("fold"), own.line)
    elif not stays and (request.price or _two_others_go_on(play, seat, last)):
        supply_fold(play, seat)
    elif request.price:
        play.note(f"{name} stayed in the hand, and so must have called {money_text(request.price)}")
        play.apply(Move(request.kinds[0]))
    else:
        if not (own and own.act and own.act.after_check):
            play.note(f"the text leaves out a turn, at which {name} must have checked")
        play.apply(Move("check"))
    return True


def has_left(play: Play, seat: int) -> bool:
    """Whether the hand goes on without the player, in a round for which no betting is given."""
    own = list(islice(play.rows_left(seat), 2))
    if len(own) == 1 and own[0].verb is Verb.FOLD and own[0].needs and not play.is_ahead(own[0]):
        return not any(entry.seat == seat and entry.done for entry in play.script.entries)
    return not stays_in(play, seat, None) and _two_others_go_on(play, seat, None)


def supply_fold(play: Play, seat: int) -> None:
    fold = next((entry for entry in play.rows_left(seat) if entry.verb is Verb.FOLD), None)
    if fold:
        play.use(fold)
    else:
        play.note(f"no later row mentions {play.names[seat]}, who must have folded")
    play.apply(Move("fold", seat))


def note_missing_betting(play: Play, line: int, what: str) -> None:
    play.report.add(line, "missing-betting", f"{what}, so the pot may be larger")
    play.gaps.append(line)
    play.machine.pot_complete = False


def _two_others_go_on(play: Play, seat: int, last: Entry | None) -> bool:
    after = last.index if last else -1
    others = (other.index for other in play.machine.live() if other.index != seat)
    return sum(any(entry.index > after for entry in play.rows_left(other)) for other in others) > 1
