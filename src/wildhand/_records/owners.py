"""Whose the cards are that a text gives to "him", or to nobody."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from wildhand._core.cards import UNKNOWN, is_known
from wildhand._parts.rules import Rules
from wildhand._parts.steps import Draw, Face, HitUntilFrozen
from wildhand._records.given_names import usual_pronoun
from wildhand._records.record import (
    BOARD,
    DOUBTFUL,
    GUESSED,
    HE,
    NEW,
    ONE,
    PROSE,
    SEVERAL,
    SHE,
    SHOWN,
    TOSSED,
    WAGERS,
    Fact,
    is_in_rows,
)

_FLOP, _BEST_FIVE = 3, 5
_MOST_WAYS = 16
_LEAVING = ("fold", "out", "muck")


class Lessons(NamedTuple):
    """What the betting shows when it is played without the cards that have no owner."""

    folded_at: Mapping[str, int] = {}
    pronouns: Mapping[str, str] = {}
    turns: Sequence[tuple[int, str, str]] = ()  # Each line where a pronoun acts, and whom it stands for.


def pronoun_of(fact: Fact) -> str:
    return "she" if fact.how & SHE else "he"


def with_owners(
    facts: Sequence[Fact], players: Sequence[str], narrator: str, rules: Rules, lessons: Lessons
) -> list[Fact]:
    """Cards that fit several players equally stay with nobody, for the aligner to place or report."""
    others = [name for name in players if name != narrator]
    if len(others) == 1:
        facts = [f._replace(who=others[0]) if f.who == ONE and f.word == "he" else f for f in facts]
    owners = _Owners(facts, players, narrator, rules, lessons)
    return [each for fact in facts for each in owners.of(fact)]


def with_other_owners(facts: Sequence[Fact], live: Sequence[str]) -> Iterator[list[Fact]]:
    """Each way to give the cards whose owners are in doubt to those who stay in, if there are few."""
    places = [at for at, f in enumerate(facts) if f.kind == "cards" and (f.who == ONE or f.how & TOSSED)]
    places = [at for at in places if not facts[at].how & DOUBTFUL or any(map(is_known, facts[at].cards))]
    if places and 1 < len(live) ** len(places) <= _MOST_WAYS:
        for owners in product(live, repeat=len(places)):
            given = dict(zip(places, owners, strict=True))
            yield [
                fact._replace(who=given[at], how=fact.how & ~(TOSSED | DOUBTFUL) | GUESSED)
                if at in given
                else fact
                for at, fact in enumerate(facts)
            ]


class _Owners:
    def __init__(
        self, facts: Sequence[Fact], players: Sequence[str], narrator: str, rules: Rules, lessons: Lessons
    ) -> None:
        self._narrator, self._rules, self._lessons = narrator, rules, lessons
        self._live, self._last_owner = list(players), ONE
        self._is_a_toss = False
        self._has_begun, self._is_prose = False, not is_in_rows(facts)
        self._held: dict[str | None, set[int]] = {who: set() for who in (*players, BOARD)}
        self._folding = {fact.who for fact in facts if fact.kind in _LEAVING and not fact.how & DOUBTFUL}
        self._folding |= lessons.folded_at.keys()
        self._served = {(fact.group, fact.who) for fact in facts if fact.kind == "cards"}
        self._spoken = [f for f in facts if f.word == "speaker" and f.speaker in players and len(f.cards) > 4]
        self._last_turn = max(
            (f.group for f in facts if f.kind in WAGERS and not f.how & DOUBTFUL), default=0
        )
        suits = [is_known(card) for fact in facts for card in fact.cards if card != UNKNOWN]
        self._has_no_suits = 2 * sum(suits) < len(suits) or not suits
        self._earlier: dict[str | None, set[int]] = {}  # What each has been given so far.
        self._showing = {fact.speaker for fact in facts if fact.word == "speaker"}
        self._told = Counter[str | None]()  # How many times each has been given cards so far.
        self._listing = (0, list[str]())  # The sentence that last gave out cards by name, and to whom.
        for fact in sorted(facts, key=lambda fact: fact.how & DOUBTFUL):
            is_taken = fact.how & DOUBTFUL and any(held & {*fact.cards} for held in self._held.values())
            is_talk = fact.how & DOUBTFUL and fact.who in self._folding and fact.group > self._last_turn
            if fact.who in self._held and not (is_taken or is_talk):
                self._held[fact.who] |= set(filter(is_known, fact.cards))

    def of(self, fact: Fact) -> Iterator[Fact]:
        self._follow(fact)
        if fact.kind != "cards":
            is_his = fact.kind == "hand" and fact.who == ONE
            yield fact._replace(who=self._last_owner, how=fact.how | TOSSED) if is_his else fact
            return
        if self._goes_over_a_hand(fact):
            return
        self._earlier.setdefault(fact.who, set()).update(filter(is_known, fact.cards))
        fact = self._without_the_board(fact)
        if fact.who in (ONE, SEVERAL):
            yield from self._placed(fact)
        elif not self._is_talk_of_anothers(fact):
            yield fact

    def _follow(self, fact: Fact) -> None:
        """Keeps track of who is still in, and in what order they are given cards."""
        folded_at = self._lessons.folded_at
        self._live = [name for name in self._live if folded_at.get(name, fact.line) >= fact.line]
        if fact.who in self._held and fact.who != BOARD and not fact.how & DOUBTFUL:
            self._has_begun = True
            if fact.kind in _LEAVING and fact.who in self._live:
                self._live.remove(fact.who)
        if fact.kind == "cards" and fact.who in self._live:
            self._told[fact.who] += 1
            group, listed = self._listing
            listed = [*listed, fact.who] if group == fact.group else [fact.who]
            self._listing = fact.group, listed
            if sorted(listed) == sorted(self._live):
                self._live = listed

    def _goes_over_a_hand(self, fact: Fact) -> bool:
        """Whether, after the play, it only picks out cards of the board and of a hand that was told."""
        if fact.group < self._last_turn or fact.who in (ONE, SEVERAL, BOARD) or len({*fact.cards}) < 2:
            return False
        common = self._earlier.get(BOARD, set())
        own = {*fact.cards} - common
        if len(fact.cards) == _BEST_FIVE > len(own) > 0 and own <= self._earlier.get(fact.who, set()):
            return True
        is_out = fact.how & PROSE and fact.who not in self._live and not fact.how & NEW
        others = (held for who, held in self._earlier.items() if who in self._live)
        # To show the whole of another's hand is to claim it.
        return bool(is_out and own) and any(
            own < held if fact.how & SHOWN else own <= held for held in others
        )

    def _without_the_board(self, fact: Fact) -> Fact:
        """Prose may give a player's own cards with the common ones that they play."""
        if fact.who == BOARD or not (self._is_prose and self._rules.board_size):
            return fact
        own = [at for at, card in enumerate(fact.cards) if card not in self._held[BOARD]]
        if not len(fact.cards) > len(own) == len(self._rules.faces):
            return fact
        return fact._replace(
            cards=tuple(fact.cards[at] for at in own), faces=tuple(fact.faces[at] for at in own)
        )

    def _is_talk_of_anothers(self, fact: Fact) -> bool:
        if not (fact.how & DOUBTFUL and fact.who in self._held):
            return False
        return any(who != fact.who and not held.isdisjoint(fact.cards) for who, held in self._held.items())

    def _placed(self, fact: Fact) -> Iterator[Fact]:
        holders = sum(not held.isdisjoint(fact.cards) for held in self._held.values())
        is_talk = fact.how & DOUBTFUL and holders > 1
        if is_talk or holders == len(fact.cards) > 2:
            return  # One each, and each is given again with its owner.
        if fact.who == SEVERAL and len(fact.cards) == 1:  # As in "the others each got a ten".
            for name in [name for name in self._live if (fact.group, name) not in self._served]:
                yield self._given(fact._replace(how=fact.how | NEW), name)
        elif takers := self._one_each(fact):
            self._has_begun, how = True, (fact.how | NEW) & ~(SHOWN | DOUBTFUL)
            for name, card, face in zip(takers, fact.cards, fact.faces, strict=True):
                if self._rules.has(HitUntilFrozen):
                    yield fact._replace(kind="hit", who=name, cards=(), faces=(), how=how & PROSE)
                yield self._given(fact._replace(cards=(card,), faces=(face or Face.UP,), how=how), name)
        elif owner := self._owner(fact):
            yield self._given(fact._replace(how=fact.how | TOSSED) if self._is_a_toss else fact, owner)
        elif fact.who == ONE:
            yield fact

    def _given(self, fact: Fact, owner: str) -> Fact:
        self._last_owner = owner
        self._told[owner] += 1
        self._served.add((fact.group, owner))
        is_new = not self._held[owner] & set(fact.cards)
        self._held[owner] |= set(filter(is_known, fact.cards))
        if owner == BOARD:
            fact = fact._replace(faces=(Face.UP,) * len(fact.cards), word="")
        how = fact.how & ~DOUBTFUL if is_new and self._is_prose else fact.how
        return fact._replace(who=owner, how=how | GUESSED)

    def _one_each(self, fact: Fact) -> list[str]:
        """Who gets each card, as in "Fourth street: Kd, 2h and 8c", where some may have theirs by name."""
        rules, takers = self._rules, self._live
        if len(takers) > len(fact.cards):
            is_ahead = self._told[self._narrator] > max(self._told[n] for n in takers if n != self._narrator)
            takers = [
                name
                for name in takers
                if (fact.group, name) not in self._served and not (is_ahead and name == self._narrator)
            ]
            others = [name for name in self._live if name != self._narrator]
            takers = (
                others if len(takers) != len(fact.cards) and fact.text.lower().startswith("they") else takers
            )
        is_dealt_singly = rules.up_cards_each > 1 or rules.has(HitUntilFrozen)
        is_hidden = Face.DOWN in fact.faces and Face.CHOSEN not in rules.faces
        is_one_each = (
            is_dealt_singly
            and len(fact.cards) == len(takers) > 1
            and not (fact.word == "he" or is_hidden or (fact.how & SHOWN and fact.group >= self._last_turn))
            and all(self._may_get(name, card) for name, card in zip(takers, fact.cards, strict=True))
            and (self._has_begun or Face.UP in fact.faces or len(takers) > len(rules.faces[:2]))
        )
        return takers if is_one_each else []

    def _may_get(self, name: str, card: int) -> bool:
        """A later list may show that the player did."""
        is_listed = card in self._held[name] and card not in self._earlier.get(name, ())
        return is_listed or bool(self._room(name) and all(card not in held for held in self._held.values()))

    def _room(self, who: str) -> int:
        rules, held = self._rules, self._held[who]
        if who == BOARD:
            return rules.board_size - len(held)
        more = len(rules.deck) if rules.has(HitUntilFrozen) else len(rules.faces) * rules.has(Draw)
        return len(rules.faces) + more + rules.cards_earned(tuple(held)) - len(held)

    def _owner(self, fact: Fact) -> str | None:
        self._is_a_toss = False
        cards, size, is_he = set(filter(is_known, fact.cards)), len(fact.cards), fact.word == "he"
        known = [who for who, held in self._held.items() if 2 * len(held & cards) > len(cards) - (not is_he)]
        if not cards and fact.word == "speaker" and fact.speaker in self._live and size > 1:
            return fact.speaker
        known = known if cards else []
        if known or not (cards or (self._has_no_suits and UNKNOWN not in fact.cards)):
            return max(known, key=lambda who: len(self._held[who] & cards), default=None)
        if speaker := next((f.speaker for f in self._spoken if f is not fact and cards < {*f.cards}), None):
            return speaker
        fitting = [name for name in self._live if self._room(name) >= size]
        if not fitting and is_he:  # Some may be cards that he is known to have.
            holders = (name for name in self._live if self._held[name] & cards and name != self._narrator)
            fitting = [name for name in holders if self._room(name) >= len(cards - self._held[name])]
        is_first = not self._has_begun and size < _FLOP
        is_a_hand = size == len(self._rules.faces) and (is_first or is_he or fact.how & SHOWN or fact.speaker)
        if self._room(BOARD) >= size and not is_a_hand:
            return BOARD
        if fact.word == "speaker" and self._fits_the_speaker(fact, cards, fitting):
            return fact.speaker
        if fact.word == "speaker" and size == 1 and " " in fact.text:
            return None
        if self._narrator in fitting and not is_he and not fact.how & SHOWN:
            return self._narrator
        if fitting and (self._live[1:] or set(fitting) - {self._narrator}):
            return self._likeliest(
                fact, [name for name in fitting if name not in (self._narrator, fact.speaker)]
            )
        near = (name for name in fact.near if is_he and name != self._narrator and name in self._held)
        near = (name for name in near if not self._live[1:] or name == fact.near[0])
        return next((name for name in near if self._room(name) >= size), None)

    def _fits_the_speaker(self, fact: Fact, cards: set[int], fitting: list[str]) -> bool:
        who = fact.speaker
        is_anothers = who not in self._live and any(
            not self._held[name] for name in {*fitting} - self._showing
        )
        return not is_anothers and who in self._held and self._room(who) >= len(cards - self._held[who])

    def _pronoun(self, name: str) -> str | None:
        return usual_pronoun(name) or self._lessons.pronouns.get(name)

    def _likeliest(self, fact: Fact, fitting: list[str]) -> str | None:
        rules, size, is_he = self._rules, len(fact.cards), fact.word == "he"
        unlike = "he" if fact.how & SHE else "she"
        is_dealt_up = (
            size == 1 and rules.up_cards_each > 1 and not (fact.how & SHOWN or rules.has(HitUntilFrozen))
        )
        fewest = min((self._told[name] for name in fitting), default=0)
        acting = [name for *where, name in self._lessons.turns if where == [fact.line, pronoun_of(fact)]]
        signs: list[Callable[[str], object]] = [
            lambda name: not is_he or self._pronoun(name) != unlike,
            lambda name: not is_dealt_up or (fact.group, name) not in self._served,
            lambda name: size != len(rules.faces) or rules.has(Draw) or not self._held[name],
            lambda name: size == 1 or not self._is_prose or name not in self._folding,
            lambda name: is_he and {*acting} == {name},
        ]
        weak_signs: list[Callable[[str], object]] = [
            lambda name: not is_he or self._pronoun(name),
            lambda name: not is_dealt_up or self._told[name] == fewest,
        ]
        for sign in (*signs, *weak_signs):
            self._is_a_toss |= is_dealt_up and len(fitting) > 1 and sign in weak_signs
            fitting = list(filter(sign, fitting)) or fitting
        self._is_a_toss |= bool(is_he and fact.how & HE) and all(
            self._pronoun(name) == unlike for name in fitting
        )
        if len(fitting) == 1 or (is_dealt_up and is_he and fitting and self._listing[0] == fact.group):
            return fitting[0]
        self._is_a_toss |= len(fitting) > 1 and not self._pronoun(fitting[0])
        is_theirs = is_he or fact.how & SHOWN or rules.has(Draw) or {*fact.faces} == {Face.DOWN}
        return next((name for name in fact.near if name in fitting and is_theirs), None)
