"""Plays a write-up's deals in turn, and passes on what one leaves for the next."""

from collections.abc import Iterator
from dataclasses import replace

from wildhand._core.money import exact_cents, money_text
from wildhand._core.result import FrozenMap
from wildhand._core.text import quoted
from wildhand._drivers.replay.audit import audited
from wildhand._drivers.replay.audit.text import read_passage
from wildhand._drivers.replay.cross import turned_as_told
from wildhand._drivers.replay.play import Case
from wildhand._drivers.replay.real_names import RealNames
from wildhand._drivers.replay.referee import referee
from wildhand._drivers.replay.report import finding
from wildhand._drivers.replay.script import BETTING
from wildhand._drivers.replay.seats import Seats, seat_players, stated_stacks
from wildhand._drivers.replay.stated_rules import StatedRules
from wildhand._drivers.replay.terms import Flags, Terms, game_line, named_game, with_terms
from wildhand._errors import NotationError, PositionError, WildhandError
from wildhand._formats.notation.names import Roster
from wildhand._formats.notation.odd_names import with_stand_ins
from wildhand._formats.notation.reader import GameText, check_hand_count, read_write_up, split_at_rounds
from wildhand._formats.notation.settings import at_line, read_carried
from wildhand._formats.notation.statements import DealText, PotClaim
from wildhand._games.game import Game, check_players, rules_of
from wildhand._machine import Machine
from wildhand._parts.moves import Setup
from wildhand._records.sites import other_format
from wildhand._table.record import played_hand
from wildhand._table.results import Finding, PlayedHand, game_of
from wildhand._table.settlement import next_setup

_NO_HAND = (
    "holds no hand in rows, and one that is told only in sentences cannot be read; "
    "write each player's cards and actions as rows, such as 'Al: (As Kd) 5h bets $1'"
)
_ONE_PLAYER = (
    "so the other players and any blinds are missing; list them in 'Players:' and 'Blinds:' lines, "
    "and give each action a row"
)


def replay_write_up(text: str, flags: Flags) -> list[PlayedHand]:
    if other := other_format(text):
        raise NotationError(
            f"line {other[0]}: this is {other[1]}, which cannot be read; write the hand as rows"
        )
    text, stand_ins = with_stand_ins(text)
    deals, names = _Deals(flags), RealNames(stand_ins)
    hands = []
    try:
        for hand in (hand for part in read_write_up(text) for hand in deals.play_game(part)):
            hands.append(names.restore(hand))
            check_hand_count(len(hands))
    except WildhandError as error:
        raise type(error)(names.restore(str(error))) from None
    if not hands:
        raise NotationError(f"the text {_NO_HAND}")
    return hands


class _Deals:
    def __init__(self, flags: Flags) -> None:
        self._flags = flags
        self._left: Setup | None = None  # The deal that the last one calls for.
        self._left_by: Game | None = None
        self._stacks: dict[str, int | None] = {}
        self.machined_at: dict[str, int] = {}

    def play_game(self, text: GameText) -> Iterator[PlayedHand]:
        game, self.machined_at = None, {}
        self._stacks = self._stacks if self._left else {}
        for deal in text.deals:
            if deal.rows:
                game = named_game(deal, self._flags, text.roster, game)
                for part in split_at_rounds(deal) if rules_of(game).burn else [deal]:
                    hand = self._play(part, with_terms(game, part, self._flags, text.roster), text.roster)
                    game = game_of(hand)
                    yield hand
            elif header := deal.headers.get("game"):
                raise NotationError(f"line {header.line}: this game {_NO_HAND}")

    def _play(self, deal: DealText, terms: Terms, roster: Roster) -> PlayedHand:
        """The deal under the rules that its text states, with all of that text accounted for."""
        passage, machines = read_passage(deal, roster), {}

        def play(game: Game) -> PlayedHand:
            hand, machines[game] = self._referee(deal, game, roster)
            return hand

        rules = StatedRules(terms.game, passage.sentences, passage.first_row, terms.decided)
        hand, warnings = rules.play(play)
        self._remember(machines[rules.game], rules.game)
        named = None if self._flags.game else game_line(deal, rules.game, roster)
        self.machined_at |= ({"game": named} if named else {}) | terms.lines | rules.lines
        lines = {name: line for name, line in self.machined_at.items() if name in ("game", *hand.options)}
        hand = replace(turned_as_told(hand, deal.statements), stated_at=FrozenMap(lines))
        return audited(hand, passage, warnings)

    def _referee(self, deal: DealText, game: Game, roster: Roster) -> tuple[PlayedHand, Machine]:
        is_same_game = self._left_by is not None and self._left_by.extends == game.extends
        again = self._left if is_same_game else None
        seats = seat_players(deal, rules_of(game), roster, again)
        with at_line(deal.rows[0].line):
            if len(seats.names) == 1:
                raise PositionError(f"only the rows of {quoted(seats.names[0])} can be read, {_ONE_PLAYER}")
            check_players(game, len(seats.names))
        line = min([deal.statements[0].line, *(header.line for header in deal.headers.values())])

        def played(setup: Setup, notes: list[Finding]) -> tuple[PlayedHand, Machine]:
            machine, findings = referee(Case(seats.statements, game, setup, seats.listed))
            return played_hand(
                machine, game, findings=notes + findings, file=self._flags.file, line=line
            ), machine

        setup = self._setup(deal, seats, roster, again)
        hand, machine = played(setup, seats.notes)
        if pot := _pot_of_a_bare_showdown(deal, hand):
            untold = pot.amount - exact_cents(hand.pot)
            note = f"no betting is given, so this pot is paid out, with {money_text(untold)} as carried in"
            return played(
                setup._replace(carried=setup.carried + untold),
                [*seats.notes, finding(pot.line, "inferred", note)],
            )
        return hand, machine

    def _setup(self, deal: DealText, seats: Seats, roster: Roster, again: Setup | None) -> Setup:
        setup = Setup(
            seats.names,
            stated_stacks(deal, seats.names, roster) or tuple(map(self._stacks.get, seats.names)),
            carried=self._left.carried if self._left else 0,
            round=again.round if again else 1,
            dealer=seats.dealer,
        )
        if header := deal.headers.get("round"):
            setup = setup._replace(round=max(1, int(header.value)))
        if header := deal.headers.get("carried"):
            setup = setup._replace(carried=read_carried(header))
        return setup

    def _remember(self, machine: Machine, game: Game) -> None:
        self._left, self._left_by = next_setup(machine), game
        # An all-in tells how much a player had for that deal, but not what they have for the next.
        stacks = zip(machine.seats, machine.setup.stacks or (), strict=False)
        self._stacks |= {seat.name: seat.stack for seat, stack in stacks if stack is not None}


def _pot_of_a_bare_showdown(deal: DealText, hand: PlayedHand) -> PotClaim | None:
    """The pot that a text gives with final hands and no betting, if the antes fall short of it."""
    if (
        hand.outcome != "showdown"
        or hand.pot_complete
        or any(act.verb in BETTING for row in deal.rows for act in row.acts)
    ):
        return None
    pots = [claim for claim in deal.statements if isinstance(claim, PotClaim) and not claim.carried]
    return (
        pots[-1]
        if len({pot.amount for pot in pots}) == 1 and pots[-1].amount > exact_cents(hand.pot)
        else None
    )
