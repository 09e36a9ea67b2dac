"""Whether a game can be played, and by how many."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import comb, prod

from wildhand._core.cards import JOKERS, RANKS
from wildhand._core.limits import MAX_PLAYERS
from wildhand._errors import GameError
from wildhand._games.draft import Draft
from wildhand._games.phrases import Line
from wildhand._games.rankings import can_qualify, for_hands_of, lowest_rank_of, ranked
from wildhand._games.streets import shows_cards
from wildhand._parts import rules as room
from wildhand._parts.rules import Rules
from wildhand._parts.shares import Nearest, Ranked, Share, SuitCard, Uses
from wildhand._parts.stakes import Burn
from wildhand._parts.steps import (
    Bet,
    Board,
    Deal,
    DealOut,
    Declare,
    Discard,
    Draw,
    Face,
    FixOrder,
    HitUntilFrozen,
    InOrOut,
    KillRank,
    NameTrump,
    Pass,
    Reveal,
    Step,
    Tricks,
    TurnOneEach,
    TurnUntilBest,
    cards_in_words,
)
from wildhand._parts.triggers import CallOff, CallOffIfNone, CallsOff, ExtraCard, Trigger
from wildhand._parts.wilds import Follow, LowestHeld, LowestOnBoard, OwnUpCard, WildRule

MIN_PLAYERS = 2
MOST_COMBINATIONS = 2000
_RARELY, _HARDLY_EVER = 0.05, 0.01


@dataclass
class _Count:
    """The cards as the steps go by, with nobody folding. Players choose, so some figures are bounds."""

    players: int
    stock: int
    chosen_down: int
    deals_discards: bool = False
    held: int = 0
    most_down: int = 0
    most_hidden_or_up: int = 0  # Cards that could not be played to a trick.
    unseen: int = 0
    outward: int = 0
    shown: int = 0
    board: int = 0

    def fault(self, step: Step) -> str | None:
        """Plays the step, or says why it cannot be played."""
        if isinstance(step, Deal | DealOut):
            if isinstance(step, DealOut) and step.total < self.players:
                return "that is less than a card each"
            self._deal(
                step.faces if isinstance(step, Deal) else (Face.UNSEEN,) * (step.total // self.players)
            )
        elif isinstance(step, Board):
            self.board += step.count
            self.stock -= step.count
        elif isinstance(step, NameTrump):
            self.stock -= step.turned
        elif isinstance(step, Discard | Pass | Reveal):
            return self._give_up(step)
        else:
            return self._play(step)
        return f"the deck runs out, even with {self.players} players" if self.stock < 0 else None

    def _deal(self, faces: Sequence[Face]) -> None:
        rolled_down = min(self.chosen_down, faces.count(Face.CHOSEN))
        up = faces.count(Face.UP) + faces.count(Face.CHOSEN) - rolled_down
        self.chosen_down -= rolled_down
        self.stock -= self.players * len(faces)
        self.held += len(faces)
        self.shown += up
        self.most_down += len(faces) - up
        self.unseen += faces.count(Face.UNSEEN)
        self.outward += faces.count(Face.OUTWARD)
        self.most_hidden_or_up += len(faces) - faces.count(Face.DOWN)

    def _give_up(self, step: Discard | Pass | Reveal) -> str | None:
        from_down = isinstance(step, Reveal) or (isinstance(step, Discard) and step.down_only)
        if step.count > (have := self.most_down if from_down else self.held):
            return _too_few(have, "down" * from_down)
        self.held -= step.count * isinstance(step, Discard)
        self.stock += step.count * self.players * (isinstance(step, Discard) and self.deals_discards)
        self.shown += step.count * isinstance(step, Reveal)
        if isinstance(step, Reveal) or (isinstance(step, Pass) and self.most_hidden_or_up):
            self.most_hidden_or_up += step.count
        change = -step.count if from_down else step.count * isinstance(step, Pass)
        self.most_down = min(self.most_down + change, self.held)
        return None

    def _play(self, step: Step) -> str | None:
        if isinstance(step, Draw):
            if len(step.limits) > room.MOST_DRAW_LIMITS or max(step.limits) > JOKERS[0]:
                return f"a draw has at most {room.MOST_DRAW_LIMITS} limits, and none above {JOKERS[0]}"
            self.most_down = min(self.most_down + max(step.limits) + step.one_more_beside_an_ace, self.held)
            return None if self.held else "a player holds no cards by then"
        if isinstance(step, TurnOneEach | TurnUntilBest):
            turned, self.unseen = self.unseen, 0
            self.shown += turned
            self.most_down = max(self.most_down - turned, 0)
            return None if turned else "there are no unseen cards to turn; deal some, as in 'deal 7 unseen'"
        if isinstance(step, FixOrder) and step.count > self.most_down:
            return _too_few(self.most_down, "down")
        if isinstance(step, KillRank):
            if step.place >= self.board:
                return "that card has not been turned by then"
            return "no player has an up card by then" if step.folds and not self.shown else None
        if isinstance(step, Bet) and step.least:
            return self._opening_fault(step)
        if isinstance(step, Tricks) and step.count > self.held - self.most_hidden_or_up:
            return f"each player needs {cards_in_words(step.count, 'down')} to play"
        self.shown += isinstance(step, HitUntilFrozen)
        return None

    def _opening_fault(self, bet: Bet) -> str | None:
        seen = self.held - self.unseen - self.outward
        if bet.least >= ranked("high", "straight").least:
            return "hardly anyone could open, and the game might never end; ask for trips at the most"
        if not seen or not can_qualify(Ranked("high", bet.least), seen, 0, has_wilds=False):
            return f"nobody could open: a player sees {cards_in_words(seen)} of their own by then"
        return None


def _too_few(have: int, kind: str) -> str:
    return f"a player holds {'only ' * bool(have)}{cards_in_words(have, kind)} by then"


def checked(draft: Draft, rules: Rules) -> Rules:
    """Refuses the game as its file has it, or adds what follows from its cards, such as the most players."""
    count = _counted(draft, rules, MIN_PLAYERS)
    _check_rolling(draft, rules)
    _check_endings(draft, rules, count)
    _check_ways_to_win(draft, rules, count)
    _check_wilds_and_events(draft, rules, count)
    for share, clause in draft.placed(Share):
        if fault := _share_fault(share, rules, count):
            raise clause.refusal(fault)
    shares = tuple(_fitted(share, rules, count) for share in rules.shares)
    return replace(rules, shares=shares, max_players=_most_players(draft, rules))


def check_in_force(draft: Draft, rules: Rules) -> None:
    """Refuses what options may have added to the file's rules, too."""
    for kind, used, most, what in (
        (
            Step,
            sum(len(step.ops()) for step in rules.steps),
            room.MOST_OPS,
            "streets, cards dealt and other steps",
        ),
        (Share, len(rules.shares), room.MOST_SHARES, "shares"),
        (WildRule, len(rules.wilds), room.MOST_WILD_RULES, "wild rules"),
        (Trigger, len(rules.triggers), room.MOST_TRIGGERS, "events"),
        (Line, sum(map(len, {share.uses.lines for share in rules.shares})), room.MOST_LINES, "lines"),
    ):
        if used > most:
            raise draft.placed(kind)[-1][1].refusal(f"a game has room for {most} {what}, and this has {used}")
    for part, clause in draft.found if rules.jokers else ():
        if isinstance(part, Tricks) or (isinstance(part, Share) and isinstance(part.scorer, Nearest)):
            raise clause.refusal("a joker has no place in this; play without jokers")


def is_always_called_off(draft: Draft, rules: Rules) -> bool:
    return rules.has(CallsOff) and not _chance_to_finish(
        rules, _counted(draft, rules, MIN_PLAYERS, len(JOKERS))
    )


def _counted(draft: Draft, rules: Rules, players: int, spare: int = 0) -> _Count:
    # A host may ask for a table so full that discards are dealt again.
    count = _Count(players, len(rules.deck) + spare, rules.chosen_down, bool(draft.setting("players")))
    for step, clause in draft.placed(Step):
        if fault := count.fault(step):
            raise clause.refusal(fault)
    return count


def _most_players(draft: Draft, rules: Rules) -> int:
    wanted = draft.setting("players")
    last = [step for step in rules.steps if isinstance(step, Deal | DealOut | Board | NameTrump)][-1]
    # A host may ask for a table so full that the last card is one common card.
    may_be_common = bool(wanted) and isinstance(last, Deal) and len(last.faces) == 1 and not rules.board_size
    kept = len(rules.faces) - may_be_common - bool(wanted) * sum(step.count for step in rules.parts(Discard))
    most = min(wanted or MAX_PLAYERS, MAX_PLAYERS, len(rules.deck) // max(kept, 1))
    while most > MIN_PLAYERS and not _seats(draft, rules, most, spare=(most - 1) * may_be_common):
        most -= 1
    if (clause := draft.clause_of("players")) and not clause.spot.is_inherited:
        if wanted < MIN_PLAYERS:
            raise clause.spot.refusal(f"a game takes at least {MIN_PLAYERS} players")
        if wanted > most:
            raise clause.spot.refusal(f"this game can seat at most {most} players, not {wanted}")
    return most


def _seats(draft: Draft, rules: Rules, players: int, spare: int) -> bool:
    try:
        count = _counted(draft, rules, players, spare)
    except GameError:
        return False
    shares_fit = not any(_share_fault(share, rules, count) for share in rules.shares)
    return shares_fit and _chance_to_finish(rules, count) >= _HARDLY_EVER


def _check_rolling(draft: Draft, rules: Rules) -> None:
    rolled = rules.faces.count(Face.CHOSEN)
    if (clause := draft.clause_of("chosen_down")) and rules.chosen_down > rolled:
        raise clause.refusal(f"it counts cards dealt 'up or down', and there are {rolled}")
    for step, clause in draft.placed(Deal):
        if Face.CHOSEN in step.faces and not rules.chosen_down:
            raise clause.refusal(
                f"say how many of these end down, in a step such as 'end with {min(rolled, 3)} down'"
            )


def _check_endings(draft: Draft, rules: Rules, count: _Count) -> None:
    steps = draft.placed(Step)
    if not rules.has(Deal, DealOut, Board) or not (count.held or count.board or rules.has(HitUntilFrozen)):
        raise steps[-1][1].refusal("nobody has a card to play at the end; deal some, as in 'deal 5 down'")
    for at, (step, clause) in enumerate(steps, start=1):
        if isinstance(step, Tricks) and (
            at < len(steps) or rules.shares or rules.wilds or rules.has(Declare)
        ):
            raise clause.refusal(
                "tricks end the hand and take the pot: no step follows, and there is no pot, wild or declare"
            )


def _check_ways_to_win(draft: Draft, rules: Rules, count: _Count) -> None:
    for board, clause in draft.placed(Board):
        if board.to_beat != rules.board_is_a_hand:
            raise clause.refusal("the board is a hand to beat, so this step needs 'to beat' too")
        if board.to_beat and (not rules.shares or any(share.uses.board for share in draft.parts(Share))):
            raise clause.refusal("a hand to beat needs a pot that players win with their own cards")
        if board.to_beat and count.board > _most_held(rules, count):
            raise clause.refusal(
                "the deck's hand would have more cards than a player's, and might never lose"
            )
    for name in ("needs_sweep", "shares_unwon", "legs"):
        if (said := draft.clause_of(name)) and not rules.shares:
            raise said.refusal("tricks take the pot")
    if (said := draft.clause_of("needs_sweep")) and len(rules.shares) < 2:
        raise said.refusal('the pot has one share; list more, as in pot = ["high", "highest spade down"]')
    if (said := draft.clause_of("legs")) and rules.burn:
        raise said.refusal("the pot stays until the last leg, so losers cannot match it as well")
    for _, clause in draft.placed(Burn):
        if not rules.has(InOrOut):
            raise clause.refusal(
                "with nobody able to drop out the game would never end; add the step 'in or out'"
            )


def _check_wilds_and_events(draft: Draft, rules: Rules, count: _Count) -> None:
    any_up = any(map(shows_cards, rules.steps))
    any_down = any(face is not Face.UP for face in rules.faces) or rules.has(DealOut, Draw)
    for part, clause in draft.found:
        needs_up = isinstance(part, Follow) or (isinstance(part, Trigger) and not clause.spot.is_inherited)
        if needs_up and not any_up:
            raise clause.refusal("no player ever has an up card")
        if isinstance(part, OwnUpCard) and part.place >= count.shown:
            raise clause.refusal(f"a player has {cards_in_words(count.shown, 'up')}")
        if isinstance(part, LowestOnBoard) and not count.board:
            raise clause.refusal("no board card is ever dealt")
        if isinstance(part, LowestHeld) and part.down_only and not any_down:
            raise clause.refusal("no player ever has a down card")
    if _chance_to_finish(rules, count) < _RARELY:
        culprit = draft.placed(CallsOff)[-1][1]
        raise culprit.refusal("nearly every hand would be called off, and the game might never end")


def _chance_to_finish(rules: Rules, count: _Count) -> float:
    """Roughly: events are taken to be independent, unless one needs a card that another forbids."""
    deck = sum(1 << card for card in rules.deck)
    size, shown = len(rules.deck), min(count.players * count.shown, len(rules.deck))
    forbidden = 0
    for event in rules.parts(CallOff):
        forbidden |= event.cards * (event.count == 1)

    def fewer_than(many: int, cards: int) -> float:
        among = (cards & deck).bit_count()
        ways = sum(comb(among, n) * comb(size - among, shown - n) for n in range(min(many, shown + 1)))
        return ways / comb(size, shown)

    return (
        fewer_than(1, forbidden)
        * prod(fewer_than(event.count, event.cards) for event in rules.parts(CallOff) if event.count > 1)
        * prod(1 - fewer_than(1, event.cards & ~forbidden) for event in rules.parts(CallOffIfNone))
    )


def _most_held(rules: Rules, count: _Count) -> int:
    """Hits and extra cards can fill any hand."""
    return count.held + 5 * rules.has(HitUntilFrozen, ExtraCard)


def _hand_size(uses: Uses, rules: Rules, count: _Count) -> int:
    own = _most_held(rules, count) if uses.own is None else min(_most_held(rules, count), uses.own)
    return own + (max(map(len, uses.lines), default=count.board) if uses.board is None else uses.board)


def _fitted(share: Share, rules: Rules, count: _Count) -> Share:
    if not isinstance(share.scorer, Ranked):
        return share
    return replace(share, scorer=for_hands_of(_hand_size(share.uses, rules, count), share.scorer))


def _share_fault(share: Share, rules: Rules, count: _Count) -> str | None:
    scorer, uses, held = share.scorer, share.uses, _most_held(rules, count)
    if isinstance(scorer, SuitCard):
        has_card = count.most_down if scorer.down_only else held
        return None if has_card else f"no player ends with a {'down ' * scorer.down_only}card"
    if not isinstance(scorer, Ranked):
        return None if held or count.board else "no player ends with a card"
    if rules.lowest_rank < (lowest := lowest_rank_of(scorer.ranking)):
        return f'that ranking has no card below a {RANKS[lowest]}; add deck = "{RANKS[lowest]}-A"'
    boards = [len(line) for line in uses.lines] or [count.board]
    if uses.board is not None and (uses.own or 0) > count.held:
        return f"no hand can be made so: a player ends with {cards_in_words(count.held)}"
    if (uses.board or 0) > min(boards):
        where = "a line" if uses.lines else "the board"
        return f"no hand can be made so: {where} has {cards_in_words(min(boards))}"
    ways = comb(held, min(uses.own or 0, held)) * sum(comb(size, uses.board or 0) for size in boards)
    if ways > MOST_COMBINATIONS:
        return f"a hand could be made in {ways:,} ways, and the limit is {MOST_COMBINATIONS:,}"
    cards = _hand_size(uses, rules, count)
    if not cards or (scorer.least and not _can_win(scorer, cards, rules)):
        return f"no hand of {cards_in_words(cards)} from this deck can win that share"
    return None


def _can_win(scorer: Ranked, cards: int, rules: Rules) -> bool:
    try:
        scorer = for_hands_of(cards, scorer)
    except GameError:
        return False
    return can_qualify(
        scorer, cards, rules.lowest_rank, has_wilds=bool(rules.wilds or rules.jokers or rules.bug)
    )
