"""Finds the entries that are one betting round's, and disposes of those that belong to none."""

from collections.abc import Iterable
from itertools import takewhile

from wildhand._drivers.replay.play import Play
from wildhand._drivers.replay.script import BETTING, TURNS, Entry
from wildhand._formats.notation.statements import Verb, Voice

_NUMBERED = ("street", "flop", "turn", "river")


class Blocks:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._fence: Entry | None = None  # What ended the last round's block.

    def next_block(self) -> list[Entry]:
        """The betting from here to the next thing that the table has not reached."""
        self._drop_late_actions()
        for entry in takewhile(self._is_passed, self._play.script.pending()):
            self._play.use(entry)
        block, self._fence = self._block_from(0)
        return [entry for entry in block if entry.seat is None or self.can_act(entry, entry.seat)]

    def can_act(self, entry: Entry, index: int) -> bool:
        """Whether the player can still bet. If not, the entry is done with."""
        play, seat = self._play, self._play.machine.seats[index]
        if not play.is_live(index):
            play.object_to_a_dead_hand(entry, index)
        elif not seat.can_bet:
            if entry.verb not in (Verb.CHECK, Verb.STAY) and not (entry.act and entry.act.all_in):
                why = "has no money left" if seat.stack == 0 else "has taken half the pot"
                play.object_to(entry, f"{seat.name} {why}, and cannot bet", once=("broke", index))
            entry.done = True
        return not entry.done

    def drop(self, entries: Iterable[Entry], *, once: object) -> None:
        """Reports actions for which a round has no turn."""
        for entry in entries:
            if entry.seat is not None and self.can_act(entry, entry.seat):
                message = (
                    f"{self._play.names[entry.seat]} acts again, though nobody has raised since their turn"
                )
                self._play.object_to(entry, message, once=once)
            entry.done = True

    def _is_passed(self, entry: Entry) -> bool:
        return entry.verb in (None, Verb.POST) and not self._play.is_ahead(entry)

    def _block_from(self, start: int) -> tuple[list[Entry], Entry | None]:
        block: list[Entry] = []
        has_rows = False
        for entry in self._play.script.pending(start):
            if entry.verb in TURNS and self._drop_if_stale(entry):
                continue
            divides = has_rows and entry.heading is not None and entry.heading.kind not in _NUMBERED
            if divides or entry.verb in TURNS or self._play.is_ahead(entry):
                return block, entry
            if entry.verb in BETTING:
                block.append(entry)
                has_rows |= entry.voice is Voice.ROW
                if entry.seat is None and entry.verb is Verb.CALL:  # "Both call" ends a round.
                    break
        return block, None

    def _drop_if_stale(self, entry: Entry) -> bool:
        """Drops a draw, a hit or a declaration that the table will never ask for."""
        play, seat = self._play, entry.seat
        if seat is not None and not play.is_live(seat):
            play.object_to_a_dead_hand(entry, seat)
        elif seat is not None and entry.verb is Verb.DRAW and (seat, entry.verb) in play.spent:
            play.object_to(
                entry, f"{play.names[seat]} is frozen, and may take no card", once=("frozen", seat)
            )
            play.deck.dealt.update(play.cards.hands[seat].ups)
            play.cards.hands[seat].is_muddled = True
        entry.done |= entry.voice is Voice.ASIDE or (seat, entry.verb) in play.spent
        return entry.done

    def _drop_late_actions(self) -> None:
        """Actions left over from the last round are this one's, unless it has rows of its own."""
        play, fence = self._play, self._fence
        if fence is None or play.is_ahead(fence) or (fence.verb in TURNS and not fence.done):
            return
        # A last down card may first show in any row of its round, so it marks no start.
        is_a_bet = any(entry.verb in BETTING for entry in play.script.entries[fence.index : fence.index + 2])
        if (
            fence.needs
            and is_a_bet
            and all(slot.down or slot.first_line < fence.line for slot in fence.needs)
        ):
            return
        before = takewhile(lambda entry: entry.index < fence.index, play.script.pending())
        late = [entry for entry in before if entry.verb in BETTING]
        # A miscounted row may belong to either street.
        if late and late[0].line not in play.cards.miscounted_lines and self._block_from(fence.index)[0]:
            self.drop(late, once=("round", play.machine.betting_rounds - 1))
