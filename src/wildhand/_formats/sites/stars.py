"""PokerStars' text, and GGPoker's dialect of it."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN
from wildhand._core.limits import MAX_SITE_HAND_LINES
from wildhand._errors import NotationError, WildhandError
from wildhand._formats.sites import STARS_HEADER
from wildhand._formats.sites.sheet import Sheet, cards_in, cents, game_named, shown_name
from wildhand._records.history import INSTEAD, History, LeftOut
from wildhand._records.record import ALL_IN, BOARD, NEW, SHOWN, Fact
from wildhand._records.sites import other_format

_SUM = r"[^\s\d()/]{0,3}[0-9][0-9,]*(?:\.[0-9]+)?"
_HEADER = re.compile(STARS_HEADER)
_DATE = re.compile(r"[0-9]{4}[/-][0-9]{1,2}[/-][0-9]")
_STAKES = re.compile(rf"[( ]({_SUM})/({_SUM})")
_CAP = re.compile(rf"({_SUM}) Cap\b")
_BUTTON = re.compile(r"Seat #([0-9]{1,3}) is the button")
_SEAT = re.compile(rf"Seat ([0-9]{{1,3}}): (.+) \(({_SUM}) in chips[^()]*\)(.*)")
_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
_WAGER = re.compile(
    rf"(calls|bets|raises {_SUM} to|raises to|completes it to|brings[ -]in (?:for|low)"
    r"|posts (?:the |an? )?(?:ante|(?:small|big|button|missed|dead) blind|small & big blinds|straddle)"
    rf"|straddles?|(?:Receives|Pays) (?:Cashout(?: Risk)?|All-in Insurance \w+)) \(?({_SUM})\)?"
    r"( and is all-in| and has reached the cap)?"
)
_PAID = re.compile(rf"(.+) (collected|cashed out the hand for) ({_SUM})(?: from .{{0,20}}pot.{{0,4}}| \|.*)?")
_DROP = re.compile(rf"Cash Drop to Pot ?: total ({_SUM})")
_TOTAL = re.compile(rf"Total pot ({_SUM})")
_FEE = re.compile(rf"\| [A-Za-z ]{{1,20}} ({_SUM})")
_WON = re.compile(rf" (?:won|collected) \(({_SUM})\)")
_SEEN = re.compile(r" (?:showed|mucked) \[([^\[\]]*)\]")
_WHOLE_LINE = re.compile(r"(?:folds|checks|pot|all-in|hand|pat|cards|cancelled|\*\*\*|[\])])$")
_WRITTEN_ACT = re.compile(r'[^:"]{1,60} (?:bets|calls|checks|folds|raises)\b')
_RUNS = {"SECOND": 1, "THIRD": 2}


class _Header(NamedTuple):
    game: tuple[str, tuple[tuple[str, str], ...]]
    limit: str
    bets: tuple[int, int] | None
    cap: int | None


def read_stars(lines: Iterable[str]) -> Iterator[History | LeftOut]:
    """The hands one at a time. The last of the lines is the one with no line end."""
    start, block, last = 1, list[str](), ""
    for number, raw in enumerate(lines, 1):
        line = raw.strip()
        if (line.startswith("Poker") and _HEADER.match(line)) or (line and not last and other_format(line)):
            yield from _hand(start, block)
            start, block = number, []
        if len(block) <= MAX_SITE_HAND_LINES:
            block.append(line)
        last = line
    if last and len(block) > 1 and not _WHOLE_LINE.search(last):
        block.pop()  # The file was cut off, perhaps in the middle of a sum.
    yield from _hand(start, block)


def _hand(start: int, lines: list[str]) -> Iterator[History | LeftOut]:
    try:
        if not lines or not _HEADER.match(lines[0]):
            if other := other_format("\n".join(lines)):
                raise NotationError(f"it is {other[1]} that cannot be read here")
            if any(line.startswith("*** SUMMARY") for line in lines):
                raise NotationError("its first lines are missing")
        elif len(lines) > MAX_SITE_HAND_LINES and lines[-1]:
            raise NotationError(f"it has more than {MAX_SITE_HAND_LINES:,} lines")
        else:
            yield _Hand(start).read(lines)
    except WildhandError as error:
        yield LeftOut(start, error)
    yield from _other_play(start, lines)


def _other_play(start: int, lines: list[str]) -> Iterator[LeftOut]:
    """A write-up before the first hand, or after a summary, is not to be lost without a word."""
    end = len(lines)
    while end and not lines[end - 1].startswith(("Seat ", "*** ")):
        end -= 1
    acts = [start + at for at in range(end, len(lines)) if _WRITTEN_ACT.match(lines[at])]
    if len(acts) > 1 and (not end or "*** SUMMARY ***" in lines) and not other_format("\n".join(lines[end:])):
        yield LeftOut(acts[0], NotationError("a write-up among a site's hands needs a file of its own"))


@lru_cache(maxsize=64)
def _header(words: str) -> _Header:
    game, at = game_named(words)
    rest = words[at:]
    capitals = rest.upper()
    is_pot_limit = "POT LIMIT" in capitals or rest.startswith("PLO")
    is_no_limit = "NO LIMIT" in capitals or "NL" in rest or not (is_pot_limit or "LIMIT" in capitals)
    limit = "none" if is_no_limit else "pot" if is_pot_limit else "fixed"
    stakes, cap = _STAKES.search(rest), _CAP.search(rest)
    bets = (cents(stakes[1 if limit == "fixed" else 2]), cents(stakes[2])) if stakes else None
    return _Header(game, limit, bets, cents(cap[1]) if cap else None)


@lru_cache(maxsize=8192)  # A file says "calls $0.10" very many times.
def _action(words: str) -> tuple[str, int | None, tuple[int, ...], int] | None:
    """The kind, amount, cards and manner of what follows a name. A forced bet's kind is its own words."""
    verb, brackets = words.partition(" ")[0], _BRACKETS.search(words)
    cards = cards_in(brackets[1]) if brackets else ()
    if wager := _WAGER.fullmatch(words):
        kinds = {"calls": "call", "bets": "raise", "raises": "raise", "completes": "raise"}
        kind = "bring-in" if verb.startswith("brings") else kinds.get(verb, wager[1])
        return kind, cents(wager[2]), (), ALL_IN if wager[3] else 0
    if verb in ("folds", "checks", "mucks"):
        return verb[:-1], None, cards, 0
    if verb == "shows" and cards:
        return "cards", None, cards, SHOWN
    if words.startswith("stands pat"):
        return "pat", 0, cards, 0
    if count := re.match("discards ([0-9]) card", words):
        return "discard", int(count[1]), cards, 0
    if brackets or verb in ("calls", "bets", "raises", "posts", "discards") or re.search("[0-9]", words):
        raise NotationError("it is not one of the site's actions")
    return None


class _Hand(Sheet):
    def __init__(self, line: int) -> None:
        super().__init__(line)
        self._names: dict[str, str] = {}  # As written, and as shown.
        self._seats: dict[int, str] = {}
        self._present: set[str | None] = set()  # Those who are not said to be sitting out.
        self._street, self._has_cents = "", False

    def read(self, lines: list[str]) -> History | LeftOut:
        title = lines[0].partition(": ")[2]
        self.is_a_tournament = "Tournament #" in title
        date = _DATE.search(title)
        self._header = header = _header(title[: date.start()] if date else title)
        button, names, is_summary = 0, self._names, False
        for number, line in enumerate(lines[1:], self.line + 1):
            name, _, words = line.partition(": ")
            try:
                if is_summary:
                    self._sum_up(number, line, name, words)
                elif name in names and ": " not in words:
                    self._act(number, names[name], words)
                elif line.startswith("Seat ") and not self._street and (seat := _SEAT.fullmatch(line)):
                    self._sit(seat)
                elif line.startswith("*** "):
                    is_summary = line.startswith("*** SUMMARY")
                    self._turn(number, line)
                elif line.startswith("Table ") and not names:
                    button = int(found[1]) if (found := _BUTTON.search(line)) else 0
                elif line.lower() in ("hand cancelled", "hand canceled"):
                    return LeftOut(self.line, None)
                elif line:
                    self._other(number, line)
            except WildhandError as error:
                if not self._street and line.startswith("Seat "):
                    raise type(error)(f"line {number}: {error}") from None
                self.unread(number, line, error)
        if not names:
            raise NotationError("this is a PokerStars or GGPoker hand, but it lists no seats")
        return self._history(header, button)

    def _history(self, header: _Header, button: int) -> History:
        playing = {fact.who for fact in self.facts} | self.dead.keys() | self.live.keys()
        if not any(fact.kind in ("win", "pot") for fact in self.facts):
            playing |= self._present
        seats = sorted(self._seats, key=lambda seat: (seat <= button, seat))
        names = [self._seats[seat] for seat in seats if self._seats[seat] in playing]
        if len(names) == 2 and self.small_blind == names[0]:
            names.reverse()
        if header.cap:
            self.stacks = {name: min(stack, header.cap) for name, stack in self.stacks.items()}
        blind = min(self.live.values(), default=0) or max(self.dead.values(), default=0) or 1
        return self.history(
            names, header.game, header.limit, header.bets or (blind, blind), has_cents=self._has_cents
        )

    def _sit(self, seat: re.Match[str]) -> None:
        name = shown_name(seat[2])
        if name in self.stacks or int(seat[1]) in self._seats:
            raise NotationError("this seat or its player is listed twice")
        self._names[seat[2]] = self._seats[int(seat[1])] = name
        self._names[seat[2].lstrip()] = name  # As it stands at the start of a line.
        self.stacks[name] = cents(seat[3])
        self._has_cents |= not seat[3][0].isdigit()
        if not seat[4]:
            self._present.add(name)

    def _act(self, line: int, name: str, words: str) -> None:
        if not (action := _action(words)):
            return
        kind, amount, cards, how = action
        if kind in ("fold", "check", "call", "raise", "bring-in", "muck", "pat"):
            self.facts.append(Fact("discard" if kind == "pat" else kind, line, name, amount, (), (), "", how))
            if cards:
                self.facts.append(Fact("cards", line, name, None, cards))
        elif kind in ("cards", "discard"):
            self.facts.append(Fact(kind, line, name, amount, cards, (), "", how))
        else:
            self._post(line, name, kind, amount or 0)

    def _post(self, line: int, name: str, words: str, amount: int) -> None:
        if words.endswith("small blind"):
            self.post_small_blind(name, amount)
        elif words.endswith("big blind"):
            self.post_big_blind(name, amount)
        elif words.endswith("big blinds"):
            live = min(amount, self._header.bets[0] if self._header.bets else amount)
            self.post_live(name, live)
            self.post_dead(name, amount - live)
        elif words.endswith(("ante", "missed blind", "dead blind")):
            self.post_dead(name, amount)
        elif words.startswith(("Receives", "Pays")):
            self.facts.append(Fact("cash-out", line, name, -amount if words.startswith("Pays") else amount))
        else:
            self.post_live(name, amount)

    def _turn(self, line: int, text: str) -> None:
        self._street = text
        if "[" in text:
            self.lay(line, cards_in(" ".join(_BRACKETS.findall(text))), _RUNS.get(text.split()[1], 0))

    def _other(self, line: int, text: str) -> None:
        """A line that is not plainly an action. Most of these tell of comings and goings, or are chat."""
        rest = text.removeprefix("Dealt to ")
        if rest is not text and (rest in self._names or self._deal(line, rest)):
            return
        if (paid := _PAID.fullmatch(text)) and paid[1] in self._names:
            name, amount = self._names[paid[1]], cents(paid[3])
            kind, word = ("win", "") if paid[2] == "collected" else ("cash-out", INSTEAD)
            self.facts.append(Fact(kind, line, name, amount, word=word))
        elif drop := _DROP.match(text):
            self.added += cents(drop[1])
        elif name := max((name for name in self._names if text.startswith(f"{name}: ")), key=len, default=""):
            self._act(line, self._names[name], text[len(name) + 2 :])
        elif ' said, "' not in text and (paid or rest is not text or _is_play(text.rpartition(": ")[2])):
            raise NotationError("it is about nobody who has a seat")

    def _deal(self, line: int, text: str) -> bool:
        """Cards in the last brackets are new, and any before them were held."""
        head, _, new = text.rpartition(" [")
        name, _, held = (head, "", "") if head in self._names else head.rpartition(" [")
        if name not in self._names:
            return False
        name = self._names[name]
        try:
            cards = cards_in(new.removesuffix("]"))
        except NotationError as error:
            cards = (UNKNOWN,) * len(new.split())
            self.facts.append(Fact("vague", line, word=f"{error}, so what {name} is dealt here is unknown"))
        if len(cards) == 1 and self._street.startswith("*** 3rd"):
            cards = (UNKNOWN, UNKNOWN, *cards)
        if held:
            self.facts.append(Fact("cards", line, name, None, cards_in(held.removesuffix("]"))))
        if cards:
            self.facts.append(Fact("cards", line, name, None, cards, (), "", NEW))
        return True

    def _sum_up(self, line: int, text: str, label: str, words: str) -> None:
        if label.startswith("Seat "):
            name = (
                ("[" in words or "d (" in words)
                and label[5:8].isdecimal()
                and self._seats.get(int(label[5:8]))
            )
            if name:
                words = words[len(name) :]
                if seen := _SEEN.search(words):
                    self.facts.append(Fact("cards", line, name, None, cards_in(seen[1])))
                if won := _WON.findall(words):
                    self.facts.append(Fact("sum", line, name, sum(map(cents, won))))
        elif total := _TOTAL.match(text):
            self.facts.append(Fact("pot", line, None, cents(total[1])))
            self.facts.append(Fact("rake", line, None, sum(map(cents, _FEE.findall(text)))))
        elif text.startswith(("Board [", "FIRST Board [")):
            self.facts.append(Fact("cards", line, BOARD, None, cards_in(" ".join(_BRACKETS.findall(text)))))


def _is_play(words: str) -> bool:
    return bool(_WAGER.fullmatch(words)) or words.startswith(("shows [", "discards "))
