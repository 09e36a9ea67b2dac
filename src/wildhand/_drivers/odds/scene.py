"""A deal at one moment, ready to be played out, and how rows lead to one."""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from wildhand._core.cards import JOKERS, RANK_ONLY, UNKNOWN, is_known, rank_of, suit_of
from wildhand._core.limits import MAX_PLAYERS
from wildhand._drivers.layout.given import (
    Cards,
    WildSpec,
    board_cards,
    check_deck,
    game_in_play,
    loose_cards,
    ranked_by,
)
from wildhand._drivers.layout.stages import (
    Laid,
    Stage,
    as_they_lie,
    faces_matter,
    likeliest_first,
    watches_up_cards,
)
from wildhand._drivers.layout.walk import Row, Walk, op_code, opening_size, stages_of
from wildhand._errors import CardCountError, GameError, PositionError
from wildhand._formats.rows import SeatRow
from wildhand._games.game import MIN_PLAYERS, Game, check_players, rules_of
from wildhand._machine import Machine, Playouts, Seat
from wildhand._native import wild_mask
from wildhand._parts.history import Outcome, Status
from wildhand._parts.moves import Ask, Move, Request, Setup
from wildhand._parts.rules import Rules
from wildhand._parts.shares import SUIT_NAMES, Ranked, Share
from wildhand._parts.steps import Bet, Board, Deal, Face, KillRank, NameTrump, NewStreet, Step, TurnUntilBest
from wildhand._parts.triggers import ExtraCard
from wildhand._parts.wilds import Fixed
from wildhand._scoring.ranking import HIGH, Ranking, get_ranking

_STUD = (Face.DOWN, Face.DOWN, Face.UP), *[(Face.UP,)] * 3, (Face.DOWN,)
_FULL_BOARD = 5
_ONLY_DEALING = {"street", "deal", "board", "bet", "declare"}


class Cue(NamedTuple):
    """A card that the rows give, and that the machine will ask for."""

    seat: int | None
    card: int | None  # None where a row leaves a card out.
    face: Face
    is_extra: bool
    is_hit: bool = False
    folds: bool = False  # Whether it is the last card of a row that folds.


_Layout: TypeAlias = tuple[Machine, Machine, list[Cue], list[int]]  # The next four fields of a scene.


class Scene(NamedTuple):
    """An unknown up card does all that a new one would, so playouts `start` before it, with a `script`."""

    game: str | None
    title: str
    now: Machine
    start: Machine
    script: Sequence[Cue]
    dead: Sequence[int]  # Out of play, and in no hand or muck. The machine has already allowed for them.
    ranges: Mapping[int, Mapping[int, int]] = {}  # By seat: sets of down cards, with their weights.
    pots: Sequence[tuple[int, Sequence[int]]] = ()  # Amounts and contenders, if there are side pots.
    blank: Machine | None = None  # The same deal with no card told, where any cards would go the same way.

    def playouts(self) -> Playouts:
        if not (self.ranges or self.pots):
            return Playouts(self.start, self.script, self.dead, (), (), self.is_declared)
        ranges = [
            (seat, array("Q", hands).tobytes(), array("Q", accumulate(hands.values())).tobytes())
            for seat, hands in self.ranges.items()
        ]
        side_pots = [seats for _, seats in self.pots[1:]]
        return Playouts(self.start, self.script, self.dead, ranges, side_pots, self.is_declared)

    @property
    def is_declared(self) -> bool:
        return bool(self.now.rules.declarations) and any(seat.declared for seat in self.now.seats)

    def hand(self, seat: int) -> list[Laid]:
        return _with_cued_cards(self.start.seats[seat], self.script)

    @property
    def players(self) -> list[int]:
        """The seats that have not folded."""
        return self.now.not_folded

    @property
    def cards(self) -> list[int]:
        return [*self.cards_of(range(len(self.now.seats))), *self.now.board, *self.now.discards, *self.dead]

    def cards_of(self, seats: Iterable[int]) -> list[int]:
        cards: list[int] = []
        for seat in seats:
            cards += [card for card, _ in self.hand(seat)] if self.script else self.start.seats[seat].cards
        return cards


def _with_cued_cards(seat: Seat, script: Sequence[Cue]) -> list[Laid]:
    if not script:
        return list(zip(seat.cards, seat.faces, strict=True))
    cued = [(cue.card, cue.face) for cue in script if cue.seat == seat.index and cue.card is not None]
    return [*zip(seat.cards, seat.faces, strict=True), *cued]


def from_rows(
    rows: Sequence[SeatRow],
    game: Game | None,
    wild: WildSpec | None,
    board: Cards | None,
    dead: Cards | None,
    ranking: str | Ranking | None,
) -> Scene:
    held = [card for row in rows for card in row.cards]
    common = board_cards(game, board, after=held)
    gone = loose_cards(dead, after=[*held, *common])
    cards = [*held, *common, *gone]
    if game:
        game = game_in_play(game, wild, cards)
        check_players(game, len(rows))
        title, rules = game.title, ranked_by(rules_of(game), ranking)
        title += f", by {get_ranking(ranking)}" if ranking and rules is not rules_of(game) else ""
    else:
        title, rules = _game_that_fits(rows, common, get_ranking(HIGH if ranking is None else ranking))
        jokers = min(sum(card in JOKERS for card in cards), len(JOKERS))
        rules = replace(rules, wilds=(Fixed(wild_mask(wild)),), jokers=jokers)
    rules = _shared(rules)
    check_deck(cards, rules.deck)
    folded = [row.folded for row in rows]
    if all(folded):
        raise PositionError("odds need at least one player who has not folded")
    name = game.name if game else None
    if any(folded) or not _only_counts_matter(rules):
        return Scene(name, title, *_walked(rules, rows, common, gone))
    blank = _dealt_unknown(rules, tuple([(row.name, len(row.cards)) for row in rows]), len(common), len(gone))
    machine = _told(blank, rows, common)
    return Scene(name, title, machine, machine, (), gone, blank=blank)


@lru_cache(maxsize=64)
def _shared(rules: Rules) -> Rules:
    """Rules that are made up for a call are compiled, and kept by results, only once."""
    return rules


def _walked(rules: Rules, rows: Sequence[SeatRow], board: Sequence[int], dead: Sequence[int]) -> _Layout:
    refusals = []
    for stage in _stages_to_try(rules, rows, board):
        try:
            return _WalkToTheRows(rules, stage, rows, board, dead).finish()
        except CardCountError as refusal:
            refusals.append(refusal)
    raise refusals[0]


@lru_cache(maxsize=64)
def _only_counts_matter(rules: Rules) -> bool:
    """Where closed hands share a board and no card sets anything off, any cards are dealt the same way."""
    is_closed = rules.board_size > 0 and {*rules.faces} == {Face.DOWN}
    return is_closed and rules.op_codes <= _ONLY_DEALING and not rules.triggers


def _told(blank: Machine, rows: Sequence[SeatRow], board: Sequence[int]) -> Machine:
    machine = blank.copy()
    for seat, row in zip(machine.seats, rows, strict=True):
        for place, card in enumerate(row.cards):
            seat.tell(place, card)
    machine.board = (*board, *machine.board[len(board) :])
    return machine


@lru_cache(maxsize=256)
def _dealt_unknown(rules: Rules, sizes: tuple[tuple[str, int], ...], board: int, dead: int) -> Machine:
    rows = [SeatRow(name, (UNKNOWN,) * size, (False,) * size, None, False, None) for name, size in sizes]
    return _walked(rules, rows, [UNKNOWN] * board, [UNKNOWN] * dead)[0]


def _stages_to_try(rules: Rules, rows: Sequence[SeatRow], board: Sequence[int]) -> list[Stage]:
    stages = likeliest_first(rules, stages_of(rules, len(rows)), rows, len(board) * bool(rules.board_size))
    if _trump_card(rules, board) is not None:
        named_at = [op.code for op in rules.program.ops].index("trump")
        return [stage for stage in stages if stage.ops.stop > named_at]
    if len(board) > rules.board_size and (rules.board_size or len(rules.parts(Deal)) < 2):
        raise CardCountError(f"the board has {len(board)} cards, and this game's has {rules.board_size}")
    return stages


def _trump_card(rules: Rules, board: Sequence[int]) -> int | None:
    return board[0] if rules.has(NameTrump) and len(board) == 1 and not rules.board_size else None


def _game_that_fits(rows: Sequence[SeatRow], board: Sequence[int], ranking: Ranking) -> tuple[str, Rules]:
    longest = max((len(row.cards) for row in rows), default=0)
    steps: list[Step]
    if ranking.hand_size < _FULL_BOARD and not board:
        steps = [Deal((Face.DOWN,) * max(ranking.hand_size, min(longest, 7)))]
    elif longest <= 2 or board:
        steps = [Deal((Face.DOWN,) * min(max(2, longest), 7)), Bet(), Board(_FULL_BOARD)]
    else:
        steps = [step for faces in _STUD for step in (Deal(faces), Bet())]
    rules = ranked_by(Rules((NewStreet("Deal"), *steps), (Share("high", Ranked()),), MAX_PLAYERS), ranking)
    each, is_stud = len(rules.faces), bool(rules.up_cards_each)
    if longest > each:
        raise GameError(f"a row has {longest} cards, so name the game that deals so many")
    title = f"{ranking.name.capitalize()} hand with {each} cards each"
    title += f" and a board of {_FULL_BOARD}" if rules.board_size else ""
    # Stud's last card may be a common one.
    most = min(MAX_PLAYERS, (len(rules.deck) - rules.board_size - is_stud) // (each - is_stud))
    if not MIN_PLAYERS <= len(rows) <= most:
        raise PositionError(f"{title} takes {MIN_PLAYERS} to {most} players, not {len(rows)}")
    return title, replace(rules, first_street=len(_STUD[0]) if is_stud else 1)


class _WalkToTheRows(Walk):
    """Stops at the first pause at which every row's cards are out, and keeps the script."""

    def __init__(
        self, rules: Rules, stage: Stage, rows: Sequence[SeatRow], board: Sequence[int], dead: Sequence[int]
    ) -> None:
        machine = Machine(rules.program, Setup(tuple(row.name for row in rows)), keeps_events=False)
        ops, self.trump = rules.program.ops, _trump_card(rules, board)
        if self.trump is not None:
            board, dead = (), [*dead, self.trump]
        # Dead cards may be those that the walk discards, and the one turned for trump is dealt.
        thrown = len(rows) * sum(op.number for op in ops[: stage.ops.start] if op.code == "discard")
        to_turn = sum(step.turned for step in rules.parts(NameTrump))
        machine.undealt -= max(0, len(dead) - thrown - to_turn * (self.trump is not None))
        needed = sum(max(len(row.cards), opening_size(rules, len(rows))) for row in rows)
        if (short := needed + max(len(board), rules.board_size) + to_turn - machine.undealt) > 0:
            raise _too_few_left(rules, short)
        laid = as_they_lie(rules, stage, rows)
        hands = [Row(cards, row.folded) for cards, row in zip(laid, rows, strict=True)]
        super().__init__(machine, stage, hands, board, is_over=False)
        self.dead, self.start, self.script = list(dead), machine, list[Cue]()
        self.common = tuple(board)
        self.say_nothing = [{*row.cards} <= {UNKNOWN} and not any(row.down) for row in rows]
        self.is_strict = stage.is_first and faces_matter(rules)

    def finish(self) -> _Layout:
        machine = self.machine
        self._walk_on()
        if self.board and not machine.rules.board_size and machine.request:
            self._turn_common_cards()
        if machine.outcome is Outcome.CALLED_OFF:
            for seat, row in zip(machine.seats, self.rows, strict=True):
                seat.status = Status.FOLDED if row.folded else Status.LIVE
                seat.hold(row.cards)
            return machine, machine, [], self.dead
        if self.board:
            raise CardCountError(f"the board has {len(self.board)} cards too many for hands of this size")
        for each in (self.start, machine) if machine.rules.has(KillRank) else ():
            each.board = (*self.common, *each.board[len(self.common) :])[: len(each.board)]
        self.start.undealt = machine.undealt + sum(cue.card is not None for cue in self.script)
        for seat, row in zip(machine.seats, self.rows, strict=True):
            self._tell(seat, row)
        machine.challenge_the_best()
        return machine, self.start, self.script, self.dead

    def deal(self, request: Request, card: int | None, face: Face) -> None:
        machine, seat = self.machine, request.seat
        may_set_off = (
            seat is not None
            and card is not None
            and not is_known(card)
            and (face is Face.UP or request.extra)
        )
        is_watched = watches_up_cards(machine.rules) or machine.rules.has(TurnUntilBest)
        may_kill = seat is None and machine.rules.has(KillRank)
        if (
            ((may_set_off and is_watched) or may_kill)
            and not self.script
            and machine.ops_done >= self.stage.ops.start
        ):
            self.start = machine.copy()
        if self.start is not machine:
            is_hit = op_code(machine) == "hit" and not request.extra
            folds = seat is not None and machine.seats[seat].status is Status.FOLDED
            self.script.append(Cue(seat, card, face, request.extra, is_hit, folds))
        # The down cards are not yet told, so what a common card kills is left to the playouts.
        machine.deal(UNKNOWN if may_kill else card, face)

    def _walk_on(self) -> None:
        machine = self.machine
        while (request := machine.request) and (self.is_dealing or self._has_further_to_go()):
            if self.trump is not None and op_code(machine) == "trump":
                if (suit := suit_of(self.trump)) is None:
                    raise PositionError("the board is the card turned for trump, so it needs a suit")
                machine.apply(
                    Move("deal", cards=(self.trump,)) if request.seat is None else Move(SUIT_NAMES[suit])
                )
                self.trump = None
            elif request.seat is None and op_code(machine) == "deal" and self._lacks_cards():
                raise _too_few_left(machine.rules, len(machine.live()) - machine.undealt)
            else:
                self.step()

    def _has_further_to_go(self) -> bool:
        done = self.machine.ops_done
        if done >= self.stage.ops.stop or op_code(self.machine) == "trick":
            return False
        lacks_a_board = bool(self.board and self.machine.rules.board_size) or self.trump is not None
        return done < self.stage.ops.start or lacks_a_board or self._lacks_cards()

    def _lacks_cards(self) -> bool:
        for seat, row in zip(self.machine.seats, self.rows, strict=True):
            lacks_a_down = self.is_strict and len(seat.cards) - seat.faces.count(Face.UP) < len(row.downs)
            is_short = lacks_a_down or len(seat.cards) < max(
                len(row.cards), self.opening * self.stage.is_first
            )
            if row.ups or (is_short and not row.folded):
                return True
        return False

    def _turn_common_cards(self) -> None:
        """Rows may leave out folded hands, so a last card may be common though the deck seems long enough."""
        machine, left = self.machine, self.machine.undealt - len(self.board)
        to_come = sum(op.code == "deal" for op in machine.program.ops[machine.ops_done : self.stage.ops.stop])
        if to_come < len(self.board) or (to_come > len(self.board) and left >= len(machine.live())):
            raise CardCountError("this game has no board, but for a common card once the deck has run short")
        self.start.board = machine.board + tuple(self.board)
        machine.undealt = 1
        while (request := machine.request) and self.board:
            if request.ask is Ask.CARD and op_code(machine) == "deal":
                machine.board = machine.board[: len(self.start.board) - len(self.board)]
                machine.undealt += 1
                machine.deal(self.board.popleft(), Face.UP)
            else:
                self.step()
        machine.undealt = left

    def _tell(self, seat: Seat, row: Row) -> None:
        """Puts the cards that the machine did not take in place of unknown ones."""
        held = self.start.seats[seat.index]
        if not (self.stage.is_first or row.folded) and self.machine.rules.has(ExtraCard):
            self._add_cards_earned(held, len(row.cards) - len(seat.cards))
        cued = [at for at, cue in enumerate(self.script) if cue.seat == seat.index and cue.card is not None]
        hand = _with_cued_cards(held, self.script)
        most = len(self.stage.faces) + row.extras if row.folded else len(hand)
        if len(row.cards) > most and (self.stage.is_first or not row.folded):
            raise CardCountError(f"too many cards: {seat.name} has {len(row.cards)} and can have only {most}")
        if row.folded:
            seat.status = Status.FOLDED
            if not any(self.script[at].folds for at in cued):
                held.status = Status.FOLDED
            self.dead += [card for card, _ in row.not_taken()]
            return
        free = sorted((at for at, laid in enumerate(hand) if laid[0] == UNKNOWN), key=lambda at: hand[at][1])
        for card, face in row.not_taken():
            alike = [at for at in free if (hand[at][1] is Face.UP) == (face is Face.UP)]
            if self.is_strict and not alike:
                count = sum(each is face for _, each in row.cards)
                raise CardCountError(f"{seat.name} has too many {face} cards: {count}")
            free.remove(place := (alike or free)[0])
            hand[place] = card, hand[place][1] if alike else face
        for place in free[: len(hand) - len(row.cards)] if row.downs else ():
            hand[place] = self._missing_card(), hand[place][1]
        held.hold(hand[: len(held.cards)])
        for at, (card, face) in zip(cued, hand[len(held.cards) :], strict=True):
            self.script[at] = self.script[at]._replace(card=card, face=face)
        # Before a draw from closed hands, a short row is the cards kept.
        draws_next = self.machine.program.ops[self.stage.ops.stop :][:1]
        is_closed = len(hand) == len(self.stage.faces) and Face.UP not in self.stage.faces
        is_kept = len(row.cards) < len(hand) and not self.say_nothing[seat.index]
        seat.stands = held.stands = is_closed and is_kept and any(op.code == "draw" for op in draws_next)

    def _add_cards_earned(self, seat: Seat, count: int) -> None:
        """Once hands have changed, the card that earned another may be gone."""
        count = max(0, min(count, self.machine.rules.cards_earned(self.machine.rules.deck)))
        seat.hold([*zip(seat.cards, seat.faces, strict=True), *[(UNKNOWN, Face.DOWN)] * count])
        for machine in {self.machine, self.start}:
            machine.undealt -= count

    def _missing_card(self) -> int:
        """Once a rank has been discarded from every hand, that is what a short row lacks."""
        ops, board = (
            self.machine.program.ops[self.stage.ops.start : self.machine.ops_done],
            self.machine.board,
        )
        killers = [card for op in ops if op.code == "kill" and not op.way for card in board[op.number :][:1]]
        return next((RANK_ONLY + rank for rank in map(rank_of, killers) if rank is not None), UNKNOWN)


def _too_few_left(rules: Rules, short: int) -> CardCountError:
    count = len(rules.deck) + short
    return CardCountError(
        f"too many cards: with those not given there are {count}, and the deck is {short} short"
    )
