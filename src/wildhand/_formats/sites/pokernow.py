"""PokerNow's log: a CSV file with an entry to a row, and the newest first."""

import csv
import re
from collections.abc import Iterator
from itertools import groupby

from wildhand._core.text import printable
from wildhand._errors import NotationError, WildhandError
from wildhand._formats.sites.sheet import Sheet, cards_in, cents, game_named, shown_name
from wildhand._records.history import History, LeftOut
from wildhand._records.record import SHOWN, TO, Fact

_SUM = r"[0-9][0-9,]*(?:\.[0-9]+)?"
_START, _END, _STACKS = "-- starting hand #", "-- ending hand #", "Player stacks: "
_DEALER = re.compile(r'\(dealer: "(.*)"\) --')
_SEAT = re.compile(rf'#([0-9]{{1,3}}) "(.{{1,200}}?)" \(({_SUM})\)(?: \| |$)')
_WAGER = re.compile(
    r"(calls|bets|raises to|posts an? (?:missing |missed )?(?:small blind|big blind|straddle|ante|bet) of)"
    rf" ({_SUM})((?: \(bomb pot bet\)| and go all in| and all in)*) ?"
)
_PAID = re.compile(rf"(?:collected|gained|wins) ({_SUM})(?: from pot| with |$)")
_COMBINATION = re.compile(r"\((?:combination|hand): ([^()]*)\)")
_BOARD = re.compile(r"(?:flop|turn|river)( \(second (?:run|board)\))?:(.*)", re.IGNORECASE)
_MARKS = str.maketrans(",.[]\N{VARIATION SELECTOR-16}", "     ")

_Entries = list[tuple[int, str]]


def read_pokernow(text: str) -> Iterator[History | LeftOut]:
    entries = _oldest_first(text)
    names = _names(entries)
    starts = [at for at, (_, entry) in enumerate(entries) if entry.startswith(_START)]
    if cut := [line for line, entry in entries[: starts[0] if starts else None] if entry.startswith(_END)]:
        yield LeftOut(cut[0], NotationError("its first lines are missing"))
    elif not starts:
        raise NotationError("there is no hand in this Poker Now log")
    big_blind, first_names = 0, _first_names(entries, names)
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        hand = _LoggedHand(entries[start][0], names)
        hand.first_names = first_names
        try:
            yield hand.read(entries[start:end], big_blind)
            big_blind = hand.full_blind
        except WildhandError as error:
            yield LeftOut(hand.line, error)


def _oldest_first(text: str) -> _Entries:
    """Each row is read alone, so that a stray quote costs only that row."""
    lines = text.split("\n")
    heads = {mark: lines[0].replace('"', "").strip(" \r").split(mark) for mark in ",;\t"}
    delimiter, column = next(((m, h.index("entry")) for m, h in heads.items() if "entry" in h), (",", 0))
    entries = []
    for number, line in enumerate(lines, 1):
        try:
            row = next(csv.reader([line], delimiter=delimiter), [])
        except csv.Error as error:
            raise NotationError(f"line {number}: this is not a row of a CSV file: {error}") from None
        entries += [(number, cell) for cell in row[column : column + 1]]
    # A hand's stacks come straight after its start, whichever way the rows were sorted.
    marks = [entry.startswith(_START) for _, entry in entries if entry.startswith((_START, _STACKS))]
    is_sorted = [is_start for is_start, _ in groupby(marks)][:2] == [True, False] and not marks[-1]
    return entries if is_sorted else entries[::-1]


def _names(entries: _Entries) -> dict[str, str]:
    """Players go by the name before their id, unless two at one table ever share it."""
    tables = {tuple(name for _, name, _ in _SEAT.findall(e)) for _, e in entries if e.startswith(_STACKS)}
    bare = {name: name.rpartition(" @ ")[0] or name for table in tables for name in table}
    shared = set()
    for table in tables:
        folded = [bare[name].casefold() for name in table]
        shared |= {name for name in folded if folded.count(name) > 1}
    return {name: name if short.casefold() in shared else short for name, short in bare.items()}


def _first_names(entries: _Entries, names: dict[str, str]) -> tuple[tuple[str, str], ...]:
    """A player may change their name, and keeps their id. A name that two ids use says nothing."""
    first: dict[str, str] = {}
    owners: dict[str, set[str]] = {}
    for _, entry in entries:
        for _, written, _ in _SEAT.findall(entry) if entry.startswith(_STACKS) else ():
            name, own_id = printable(names[written].strip()), written.rpartition(" @ ")[2]
            owners.setdefault(name, set()).add(first.setdefault(own_id, name))
    return tuple((name, old) for name, olds in owners.items() if len(olds) == 1 for old in olds - {name})


class _LoggedHand(Sheet):
    def __init__(self, line: int, names: dict[str, str]) -> None:
        super().__init__(line)
        self._known = names
        self._names: dict[str, str] = {}  # As written, and as shown.
        self._is_over = self._has_cents = False
        self.full_blind = 0

    def read(self, entries: _Entries, last_big_blind: int) -> History:
        title = entries[0][1]
        words = title.partition("(dealer: ")[0].partition(" ")[2]
        game, _ = game_named(re.sub(r"#[0-9]+|\(id: \w*\)", "", words))
        for line, entry in entries[1:]:
            try:
                self._take(line, entry)
            except WildhandError as error:
                if entry.startswith(_STACKS):
                    raise type(error)(f"line {line}: {error}") from None
                self.unread(line, entry, error)
        if not self.stacks:
            raise NotationError("it has no 'Player stacks' entry")
        self.full_blind = self._full_blind(last_big_blind)
        limit, bets = "pot" if "Pot Limit" in words else "none", (self.full_blind,) * 2
        return self.history(self._from_the_dealers_left(title), game, limit, bets, has_cents=self._has_cents)

    def _full_blind(self, last: int) -> int:
        """The big blind, which a log gives only as it is posted."""
        name = self.big_blind or ""
        posted = self.live.get(name, 0)
        is_short = not posted or posted + self.dead.get(name, 0) >= self.stacks[name]
        return max(posted, last or 2 * self.live.get(self.small_blind or "", 0), 1) if is_short else posted

    def _from_the_dealers_left(self, title: str) -> list[str]:
        names, dealer = list(self.stacks), _DEALER.search(title)
        if dealer and dealer[1] in self._names:
            first = names.index(self._names[dealer[1]]) + 1
        else:
            opener = self.small_blind if self.small_blind and len(names) > 2 else self.big_blind
            first = names.index(opener) if opener else 0
        return names[first:] + names[:first]

    def _take(self, line: int, entry: str) -> None:
        if entry.startswith('"'):
            name = max((name for name in self._names if entry.startswith(f'"{name}" ')), key=len, default="")
            words = entry[len(name) + 3 :] if name else entry.rpartition('" ')[2]
            if name:
                self._act(line, self._names[name], words)
            elif _WAGER.fullmatch(words) or _PAID.match(words):
                raise NotationError("it is about nobody who has a seat")
        elif entry.startswith(_STACKS) and not self.stacks:
            for _, name, stack in sorted(_SEAT.findall(entry), key=lambda seat: int(seat[0])):
                self._names[name] = shown_name(self._known[name])
                self.stacks[self._names[name]] = cents(stack)
                self._has_cents |= "." in stack
        elif board := _BOARD.fullmatch(entry):
            self.lay(line, cards_in(board[2].translate(_MARKS)), 1 if board[1] else 0)
        elif entry.startswith(_END):
            self._is_over = True
            self.facts.append(Fact("rake", line, None, 0))

    def _act(self, line: int, name: str, words: str) -> None:
        if words.startswith("shows a "):
            cards = cards_in(words[8:].translate(_MARKS))
            self.facts.append(Fact("cards", line, name, None, cards, how=0 if self._is_over else SHOWN))
        elif words in ("folds", "checks"):
            self.facts.append(Fact(words[:-1], line, name))
        elif wager := _WAGER.fullmatch(words):
            self._wager(line, name, wager[1], cents(wager[2]), wager[3])
        elif paid := _PAID.match(words):
            self.facts.append(Fact("win", line, name, cents(paid[1])))
            if made := _COMBINATION.search(words):
                self.facts.append(Fact("hand", line, name, None, cards_in(made[1].translate(_MARKS))))
        elif words.startswith(("calls", "bets", "raises", "posts", "collected", "shows")):
            self.unread(line, words)

    def _wager(self, line: int, name: str, verb: str, amount: int, manner: str) -> None:
        if "bomb" in manner or "ante" in verb or "missing small" in verb:
            self.post_dead(name, amount)
        elif "a small blind" in verb:
            self.post_small_blind(name, amount)
        elif "a big blind" in verb:
            self.post_big_blind(name, amount)
        elif verb.startswith("posts"):
            self.post_live(name, amount)
        else:
            # Its "all in" is also said of a bet that only puts the others all in.
            self.facts.append(Fact("call" if verb == "calls" else "raise", line, name, amount, how=TO))
