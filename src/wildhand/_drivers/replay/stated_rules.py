"""Applies the house rules that a text states, and warns of those that it leaves in doubt."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from wildhand._aligner.costs import finding
from wildhand._core.text import quoted
from wildhand._errors import WildhandError
from wildhand._games.game import Game, get_game, rules_of, stated_options
from wildhand._games.names import entries_in
from wildhand._native import Wilds, wild_mask, wild_names
from wildhand._records.house_rules import (
    Force,
    RuleMention,
    WildMention,
    ranks_in,
    rules_in,
    says,
    speaks_of_this_game,
    wild_spec,
    wilds_in,
)
from wildhand._records.mentions import Kind
from wildhand._records.rule_words import A_LOW_HAND, A_RULE
from wildhand._records.sentences import Sentence
from wildhand._table.results import Finding, PlayedHand

_MOST_DOUBTS = 8  # Each means playing the hand again.
_HEADLINE = 16  # The most mentions in a sentence that only announces a game.
_AS_WELL = re.compile(
    r"\b(?:always|also|too|as well|themselves|plus|so is|so are|along with|and the|throughout|permanently"
    r"|no matter)\b"
)
_CHANGING = re.compile(
    r"\b(?:now|when|becomes?|became|until|longer|instead|follow\w*|after|next|say|thought)\b"
)
# As in "queens are wild only if one is the last up card", which is the game's own rule.
_ONLY_AT_THE_END = re.compile(r"\b(?:only (?:\w+ )?(?:if|when)|unless)\b.*\b(?:last|final)\b")
_OWNED = re.compile(r"\b(?:his|her|my|our|their)\b")
_SINGULAR = re.compile(r"\w+(?<!s) (?:is|was|being|becomes)\b")
_NOT_THAT = re.compile(r"\b(?:rather than|instead of|not|like|unlike|than)\b[^,.;]*", re.IGNORECASE)


class _Doubt(NamedTuple):
    line: int
    words: str
    options: Mapping[str, str]  # Empty if no option can apply it.


class StatedRules:
    """The rules of one deal. Headers and flags have settled the options in `decided`."""

    def __init__(
        self, game: Game, sentences: Sequence[Sentence], first_row: int, decided: Collection[str]
    ) -> None:
        self.game = game
        self.lines: dict[str, int] = {}  # Where each option that was applied is stated.
        self._before, self._first_row, self._decided = game, first_row, decided
        self._doubts: list[_Doubt] = []
        self._wilds: list[WildMention] = []
        self._title = sentences[0].line if sentences else 0
        self._explained: set[int] = set()
        self._intro = [sentence for sentence in sentences if sentence.line < first_row]
        for sentence in sentences:
            self._read(sentence)

    def play(self, play: Callable[[Game], PlayedHand]) -> tuple[PlayedHand, list[Finding]]:
        """The hand under the stated rules, and a warning for each doubt that would change it."""
        game, hand = self.game, play(self.game)
        for mention in self._wilds:
            self._take_wilds(mention, hand)
        hand = hand if self.game is game else play(self.game)
        hand = self._with_either_payer(self._without_a_masthead(hand, play), play)
        self._doubts += self._suspicions(hand, play)
        doubts = {tuple(doubt.options.items()) or doubt.line: doubt for doubt in reversed(self._doubts)}
        warnings = [
            _warning(doubt)
            for doubt in islice(doubts.values(), _MOST_DOUBTS)
            if self._matters(doubt, hand, play)
        ]
        return hand, warnings

    def _without_a_masthead(self, hand: PlayedHand, play: Callable[[Game], PlayedHand]) -> PlayedHand:
        """A title that names no game may only be a column's name, such as "High and Low"."""
        is_only_there = self.lines == {"split": self._title} and not entries_in(self._intro[0].text)
        if not (is_only_there and _misjudged(hand)) or _faults(plain := play(self._before)):
            return hand
        options = {"split": str(self.game.options["split"])}
        self._doubts.append(_Doubt(self._title, self._intro[0].text, options))
        self.game, self.lines = self._before, {}
        return plain

    def _with_either_payer(self, hand: PlayedHand, play: Callable[[Game], PlayedHand]) -> PlayedHand:
        """Where prose gives an ante and not who pays it, the sums that it states may show."""
        stakes, is_said = rules_of(self.game).stakes, "ante_by" in stated_options(self.game)
        if is_said or "ante" in self._decided or not (stakes.ante and _faults(hand)):
            return hand
        game = get_game(self.game, ante_by="all" if stakes.dealer_antes else "dealer")
        if _faults(other := play(game)):
            return hand
        self.game = game
        return other

    def _read(self, sentence: Sentence) -> None:
        is_intro = sentence.line < self._first_row
        if is_intro and "base" in self.game.options:
            self._take_base(sentence)
        is_headline = is_intro and sentence.line <= self._title + 2 and len(sentence.mentions) <= _HEADLINE
        if not (is_intro or any(mention.means(Kind.RULE) for mention in sentence.mentions)):
            return
        self._wilds += wilds_in(sentence)
        is_of_the_game = is_headline or sentence.line == self._title or speaks_of_this_game(sentence)
        for mention in rules_in(sentence) if is_intro or is_of_the_game else ():
            force = mention.force if is_intro else Force.POSSIBLE
            self._take(mention._replace(force=force), is_of_the_game=is_of_the_game and is_intro)

    def _take(self, mention: RuleMention, *, is_of_the_game: bool) -> None:
        phrase, game = mention.phrase, self.game
        described = " ".join([game.extends, *(f"{name}={value}" for name, value in game.options.items())])
        if phrase.met_by and re.search(phrase.met_by, described):
            return
        options = next((options for options in mention.choices if _with(game, options)), None)
        if options and "wild" in mention.words:
            self._explained.add(mention.line)
        if options:
            self._settle(
                _Doubt(mention.line, mention.words, options), mention.force, undoes=mention.is_denied
            )
        elif (
            is_of_the_game and not phrase.is_optional and not any("0" in c.values() for c in mention.choices)
        ):
            self._doubts.append(_Doubt(mention.line, mention.words, {}))

    def _take_base(self, sentence: Sentence) -> None:
        named = [entry.name for entry in entries_in(_NOT_THAT.sub("", sentence.text))]
        bases = [name for name in named if name in self.game.option_help["base"].accepts]
        hedges = frozenset().union(*sentence.hedges)
        if bases and "elsewhere" not in hedges:
            force = Force.POSSIBLE if hedges & {"if", "habit"} else Force.STATED
            self._settle(_Doubt(sentence.line, bases[-1], {"base": bases[-1]}), force)

    def _settle(self, rule: _Doubt, force: Force, *, undoes: bool = False) -> None:
        options = {name: value for name, value in rule.options.items() if name not in self._decided}
        game = _with(self.game, options)
        if not (options and game):
            return
        # An account of the usual game does not undo what is said of this hand.
        is_usual = all(game.options[name] == self._before.options[name] for name in options)
        changes = game.options != self.game.options and (not is_usual or (undoes and force is Force.STATED))
        if force is Force.POSSIBLE:
            self._doubts += [rule._replace(options=options)] * changes
            return
        self._doubts = [doubt for doubt in self._doubts if options.keys().isdisjoint(doubt.options)]
        if changes:
            self.game = game
            self.lines |= dict.fromkeys(options, rule.line)

    def _take_wilds(self, mention: WildMention, hand: PlayedHand) -> None:
        """`hand` was played without any of them, and so shows what the game makes wild by itself."""
        options = self.game.options
        by_street = [_mask(street.wild) for street in hand.streets]
        ever = _mask(
            [*chain(*(street.wild for street in hand.streets), *(each.wild for each in hand.players))]
        )
        changes = any(rule.wildness().selector for rule in rules_of(self.game).wilds)
        is_intro = mention.line < self._first_row
        if not mention.cards:
            is_known = (
                rules_of(self.game).wilds
                or mention.line in self._explained
                or any(m.cards for m in self._wilds)
            )
            if is_intro and mention.force is Force.STATED and not (is_known or options.get("jokers")):
                self._doubts.append(_Doubt(mention.line, mention.words, {}))
            return
        if changes and _ONLY_AT_THE_END.search(mention.sentence):
            return
        is_lasting = mention.line == self._title or bool(_AS_WELL.search(mention.sentence))
        # "The card after a queen is wild" makes no queen wild.
        is_lasting &= (
            is_intro and mention.force is Force.STATED and not (changes and _SINGULAR.match(mention.words))
        )
        said = _mask(mention.cards)
        extra = said & ~(by_street[0] & by_street[-1] if is_lasting and by_street else ever)
        if (
            "own_wild" in options
            and is_intro
            and re.search(r"\b(?:only|instead of)\b", mention.sentence)
            and re.search(r"\bonly(?: the)? $", mention.sentence.partition(mention.words)[0])
        ):
            self._settle(_Doubt(mention.line, mention.words, {"own_wild": _spec(said)}), mention.force)
        elif extra and not (
            changes
            and not is_lasting
            and (not is_intro or _CHANGING.search(mention.sentence) or mention.force is Force.POSSIBLE)
        ):
            is_sure = is_intro or not (
                ever or _CHANGING.search(mention.sentence) or _OWNED.search(mention.sentence)
            )
            rule = _Doubt(mention.line, mention.words, self._wild_options(extra))
            self._settle(rule, mention.force if is_sure else Force.POSSIBLE)

    def _suspicions(self, hand: PlayedHand, play: Callable[[Game], PlayedHand]) -> Iterator[_Doubt]:
        """Before a winner or a hand is called wrong: words that may be a rule, though no phrase fits them."""
        if self._doubts or not _misjudged(hand):
            return
        has_a_low = any(player.low or "low" in player.holds for player in hand.players)
        for sentence in self._intro:
            low = None if has_a_low or "split" in self.lines else says(sentence, A_LOW_HAND)
            if words := low or (None if self.lines or self._wilds else says(sentence, A_RULE)):
                yield _Doubt(sentence.line, words, {})
                return
        named = ((sentence, ranks) for sentence in self._intro if (ranks := ranks_in(sentence)))
        for sentence, ranks in islice(named, _MOST_DOUBTS) if not (self._wilds or hand.wild) else ():
            game = _with(self.game, options := self._wild_options(_mask(ranks)))
            if (
                game
                and len(ranks) <= 2
                and not _misjudged(play(game))
                and not sentence.is_talk(0)
                and not any(m.means(Kind.HAND) for m in sentence.mentions)
            ):
                yield _Doubt(sentence.line, sentence.text, options)

    def _wild_options(self, mask: int) -> dict[str, str]:
        if "queens_wild" in self.game.options and mask == _mask(["Q"]):
            return {"queens_wild": "on"}
        return {"wild": _spec(mask | wild_mask(Wilds(str(self.game.options.get("wild", "none")))))}

    def _matters(self, doubt: _Doubt, hand: PlayedHand, play: Callable[[Game], PlayedHand]) -> bool:
        if not doubt.options:
            return True
        with suppress(WildhandError):
            other = play(get_game(self.game, **doubt.options))
            more_faults = _faults(other) - _faults(hand)
            # A rule that the play itself breaks is not this hand's.
            breaks = any(f.code in _BREAKS for f in other.findings if f not in hand.findings)
            return more_faults < 0 or (_nets(other) != _nets(hand) and not breaks)
        return False


_BREAKS = ("illegal-action", "wrong-card-count", "unread-line")


def _with(game: Game, options: Mapping[str, str]) -> Game | None:
    with suppress(WildhandError):
        return get_game(game, **options)
    return None


def _mask(names: Sequence[str]) -> int:
    cards = tuple(name for name in dict.fromkeys(names) if len(name) <= 2)  # A joker is no option's card.
    return wild_mask(wild_spec(cards)) if cards else 0


def _spec(mask: int) -> str:
    return wild_spec(wild_names(mask))


def _nets(hand: PlayedHand) -> dict[str, object]:
    return {player.name: player.net for player in hand.players}


def _misjudged(hand: PlayedHand) -> bool:
    return any(found.code in ("wrong-winner", "wrong-hand") for found in hand.findings)


def _faults(hand: PlayedHand) -> int:
    return sum(found.severity != "note" for found in hand.findings)


def _warning(doubt: _Doubt) -> Finding:
    if doubt.options:
        header = " ".join(f"{name}={value}" for name, value in doubt.options.items())
        message = (
            f"{quoted(doubt.words)} may be a rule of this hand, and would change it; it is not applied. "
            f"To settle it, add a line such as 'Options: {header}', or one with the usual value"
        )
    else:
        message = (
            f"{quoted(doubt.words)} looks like a rule that cannot be applied to this game, so the hand is "
            "played without it; give the rules in a 'Game:' or an 'Options:' line"
        )
    return finding(doubt.line, "unsure-rule", message)
