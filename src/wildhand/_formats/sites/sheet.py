"""What every site's reader fills in for a hand, and the history that it makes."""

import re
from functools import lru_cache

from wildhand._core.cards import RANKS, SUITS, UNKNOWN
from wildhand._core.limits import MAX_NAME_LENGTH
from wildhand._core.money import to_cents
from wildhand._core.text import printable, quoted
from wildhand._errors import GameError, NotationError
from wildhand._formats.stakes import WHOLE, check_table, game_at, is_stud, turned_heads_up
from wildhand._parts.moves import Setup
from wildhand._records.history import History
from wildhand._records.record import ALL_IN, BOARD, NEW, Fact

# Of two names that start alike, the longer comes first.
_GAMES = (
    (r"6\+ Hold'?em|Short ?Deck(?: Hold'?em)?", "short-deck", ()),
    (r"Hold'?em|NLH\b", "holdem", ()),
    (r"(?:5 Card Omaha|Omaha 5(?: Cards?)?|PLO-?5) Hi/Lo|Big O\b", "big-o", ()),
    (r"(?:6 Card Omaha|Omaha 6(?: Cards?)?|PLO-?6) Hi/Lo", "six-card-omaha-hi-lo", ()),
    (r"5 Card Omaha|Omaha 5(?: Cards?)?|PLO-?5", "five-card-omaha", ()),
    (r"6 Card Omaha|Omaha 6(?: Cards?)?|PLO-?6", "six-card-omaha", ()),
    (r"Omaha Hi/Lo", "omaha-hi-lo", ()),
    (r"Omaha|PLO\b", "omaha", ()),
    (r"Courchevel Hi/Lo", "courchevel-hi-lo", ()),
    (r"Courchevel", "courchevel", ()),
    (r"7 Card Stud Hi/Lo", "stud-hi-lo", ()),
    (r"7 Card Stud", "seven-card-stud", ()),
    (r"Razz", "razz", ()),
    (r"Triple Draw 2-7", "deuce-to-seven-triple-draw", ()),
    (r"Triple Draw A-5", "ace-to-five-triple-draw", ()),
    (r"Single Draw 2-7", "deuce-to-seven-single-draw", ()),
    (r"5 Card Draw", "five-card-draw", (("max_draw", "5"),)),
    (r"Badugi", "badugi", ()),
)
_GAME = re.compile("|".join(f"({pattern})" for pattern, _, _ in _GAMES), re.IGNORECASE)
_CARDS = {
    rank + suit: 4 * number + place % len(SUITS)
    for number, ranks in enumerate([(rank, "10") if rank == "T" else (rank,) for rank in RANKS])
    for rank in ranks
    for place, suit in enumerate(SUITS + "♣♦♥♠")
} | dict.fromkeys(("??", "X", "Xx", "_"), UNKNOWN)
_CURRENCY = re.compile(r"^[^\d.\-−]{1,3}")


@lru_cache(maxsize=4096)
def cents(amount: str) -> int:
    return to_cents(_CURRENCY.sub("", amount))


def cards_in(text: str) -> tuple[int, ...]:
    try:
        return tuple([_CARDS[word] for word in text.split()])
    except KeyError as missing:
        raise NotationError(f"{quoted(missing.args[0])} is not a card") from None


@lru_cache(maxsize=64)
def game_named(words: str) -> tuple[tuple[str, tuple[tuple[str, str], ...]], int]:
    """The last game that the words name, since an event's title may name another, and where its name is."""
    *_, found = None, *_GAME.finditer(words)
    if not found:
        raise GameError(f"wildhand has no such game as {quoted(words.strip(' -'))}")
    return _GAMES[(found.lastindex or 1) - 1][1:], found.start()


@lru_cache(maxsize=1024)
def shown_name(name: str) -> str:
    if not name.strip() or len(name) > MAX_NAME_LENGTH:
        raise NotationError(f"a name has 1 to {MAX_NAME_LENGTH} characters, unlike {quoted(name)}")
    return printable(name.strip())


class Sheet:
    def __init__(self, line: int) -> None:
        self.line = line
        self.stacks: dict[str, int] = {}  # In order of seats.
        self.facts: list[Fact] = []
        self.dead: dict[str, int] = {}  # Antes, and blinds that do not count toward a call.
        self.live: dict[str, int] = {}  # In order of posting.
        self.small_blind: str | None = None
        self.big_blind: str | None = None
        self.added = 0  # By the house.
        self.is_a_tournament = False
        self.first_names: tuple[tuple[str, str], ...] = ()
        self._boards: dict[int, Fact] = {}

    def post_dead(self, name: str, amount: int) -> None:
        self.dead[name] = self.dead.get(name, 0) + amount

    def post_live(self, name: str, total: int) -> None:
        self.live[name] = max(total, self.live.get(name, 0))

    def post_small_blind(self, name: str, amount: int) -> None:
        """Any but the hand's own, which comes first, is one that the player missed."""
        if self.live:
            self.post_dead(name, amount)
        else:
            self.small_blind, self.live[name] = name, amount

    def post_big_blind(self, name: str, amount: int) -> None:
        self.big_blind = self.big_blind or name
        self.post_live(name, amount)

    def lay(self, line: int, board: tuple[int, ...], run: int = 0) -> None:
        """Takes the whole board so far of one run, and finds what is new in it."""
        before = self._boards[run].cards if run in self._boards else ()
        if board[: len(before)] != before:
            if run:
                raise NotationError("this board does not go on from the one before it")
            self.facts.append(Fact("cards", line, BOARD, None, board[: len(before)]))
        if new := board[len(before) :]:
            self._boards[run] = Fact("cards", line, BOARD, None, before + new, (), "", NEW)
            if not run:
                self.facts.append(self._boards[run]._replace(cards=new) if before else self._boards[run])

    def unread(self, line: int, text: str, why: object = "it is not one of the site's actions") -> None:
        self.facts.append(Fact("unread", line, word=f"{quoted(text)} cannot be read: {why}"))

    def history(
        self,
        names: list[str],
        game: tuple[str, tuple[tuple[str, str], ...]],
        limit: str,
        bets: tuple[int, int],
        *,
        has_cents: bool,
    ) -> History:
        """`names` are those dealt in, from the dealer's left, and the small bet is also a full big blind."""
        check_table(game[0], len(names))
        stacks = [self.stacks[name] for name in names]
        dead, live = ([posted.get(name, 0) for name in names] for posted in (self.dead, self.live))
        is_short = [stack <= paid + blind for stack, paid, blind in zip(stacks, dead, live, strict=True)]
        big_blind = self.big_blind
        if not is_stud(game[0]) and self.live.keys() <= {self.small_blind}:
            big_blind = names[len(names) > 2]  # One whom the ante put all in posts nothing.
        if big_blind in names and is_short[at := names.index(big_blind)]:
            live[at] = max(live[at], bets[0])
        later = [board for run, board in sorted(self._boards.items()) if run]
        if later and {len(board.cards) for board in later} != {len(self._boards.get(0, later[0]).cards)}:
            self.facts.append(Fact("unread", later[-1].line, word="the boards are not of one length"))
            later = []
        chip = 1 if has_cents or any(amount % WHOLE for amount in (*bets, *dead, *live, *stacks)) else WHOLE
        blinds, bring_in = turned_heads_up(live), self._bring_in(bets[0], chip) if is_stud(game[0]) else 0
        setup = Setup(
            names=tuple(names),
            stacks=tuple(stacks),
            carried=self.added,
            antes=tuple(dead),
            blinds=None if bring_in else blinds,
            # A player who is short of the ante wins only as much of each as they paid.
            antes_are_bets=any(stack <= paid < max(dead) for stack, paid in zip(stacks, dead, strict=True)),
        )
        ante = min(
            (paid for stack, paid in zip(stacks, dead, strict=True) if paid < stack), default=max(dead)
        )
        played = game_at(game, limit, bets, chip, ante, blinds, bring_in)
        is_usual = 0 < blinds[0] < blinds[1] and not any(blinds[2:]) and not any(is_short)
        is_odd = any(is_short) if bring_in else not is_usual
        return History(
            self.line,
            played,
            setup,
            self.facts,
            is_odd,
            True,
            later,
            is_a_tournament=self.is_a_tournament,
            first_names=self.first_names,
        )

    def _bring_in(self, small_bet: int, chip: int) -> int:
        """No header gives it. One that is short of it, all in, is called in full."""
        amount = 0
        for fact in self.facts:
            if fact.kind in ("bring-in", "call"):
                amount = max(amount, fact.amount or 0)
            if fact.kind == "raise" or (fact.kind in ("bring-in", "call") and not fact.how & ALL_IN):
                break
        return min(amount, small_bet) or max(chip, small_bet // chip // 2 * chip)
