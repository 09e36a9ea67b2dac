"""Finds the actions, cards, sums and claims in a text that the played hand does not account for."""

from collections.abc import Iterator, Sequence

from wildhand._core.cards import could_be
from wildhand._drivers.replay.audit.account import ALL_LISTED, AN_ACTION, Account, Loose, Step
from wildhand._drivers.replay.audit.wording import loose_wording
from wildhand._records.mentions import Kind, Mention
from wildhand._records.sentences import Deed, Sentence

_BETS = ("bet", "call", "raise", "bring-in", "blind")
# The events that each verb may tell.
_WAGERS = {
    "check": ("check",),
    "check-around": ("check",),
    "bet": ("bet", "raise", "bring-in"),
    "call": ("call", "check", "in", "pass"),
    "raise": ("raise", "bet", "call"),
    "all-in": _BETS,
    "fold": ("fold", "out", "muck", "discard"),
    "post": ("blind", "ante", "bring-in"),
    "bring-in": ("bring-in", "bet"),
    "put": (*_BETS, "ante", "pay"),
}
# These verbs have everyday meanings too, so they count only where the replay lacks such a choice.
_CHOICES = {
    "discard": ("discard",),
    "draw": ("discard", "hit"),
    "stand": ("discard", "pass"),
    "pass": ("pass", "check", "out", "fold"),
    "in": ("in",),
    "pay": ("pay",),
}
_ONLY: dict[tuple[str, str], tuple[str, ...]] = {
    ("raise", "call"): ("complete",),
    ("raise", "bet"): ("complete", "make", "made"),
    ("call", "check"): ("stay",),
    ("fold", "discard"): ("drop",),
}
_LABEL = 8  # The most mentions in a line such as "Up cards: Kd 9s".
_CARDS = "give cards in rows, such as 'Al: (As Kd) 5h', 'Al discards 2c and draws 9s' or 'Flop: Ah Kd 2c'"
_A_CLAIM = "it does not fit the hand as read; write a claim as 'Pot: 12' or 'Al wins 12' to have it checked"


def loose_play(account: Account) -> Iterator[Loose]:
    confirmed: set[Step] = set()
    unexplained: list[Sentence] = []
    for sentence in account.passage.sentences:
        if sentence.line in account.passage.headers.values():
            continue
        steps = _Steps(account, sentence)
        yield from steps.loose()
        confirmed |= steps.matched
        unexplained += [sentence] * (not steps.matched)
        yield from _loose_cards(account, sentence)
        if sentence.line not in account.passage.remarks or account.is_shaky(sentence.line):
            yield from _loose_sums(account, sentence, has_an_action=bool(steps.matched))
            yield from _loose_claims(account, sentence)
    yield from loose_wording(account, unexplained, confirmed)


class _Steps:
    """Matches the actions in one sentence with those of the hand."""

    def __init__(self, account: Account, sentence: Sentence) -> None:
        self._account, self._sentence = account, sentence
        self.matched: set[Step] = set()

    def loose(self) -> Iterator[Loose]:
        sentence = self._sentence
        for deed in sentence.deeds:
            line = sentence.mentions[deed.at].line
            if (
                deed.verb in (*_WAGERS, *_CHOICES, "declare")
                and not self._matches(deed, line)
                and self._counts(deed, line)
            ):
                is_a_draw = deed.verb in ("discard", "draw", "stand")
                advice = _CARDS if is_a_draw else AN_ACTION
                is_a_stranger = self._has_a_stranger(deed)
                if is_a_stranger:
                    advice = f"{deed.subjects[0][-1].text} is not one of the players; {ALL_LISTED}"
                yield Loose(line, _excerpt(sentence, deed.at), advice, is_a_draw, is_a_stranger)

    def _has_a_stranger(self, deed: Deed) -> bool:
        return any(m.means(Kind.NAME) and not self._account.who(m) for run in deed.subjects[:1] for m in run)

    def _matches(self, deed: Deed, line: int) -> bool:
        kinds = _WAGERS.get(deed.verb) or _CHOICES.get(deed.verb) or (deed.verb,)
        near = self._account.steps_near(line)
        steps = [step for step in near if self._fits(deed, step, kinds)]
        if self._stands_for_a_row(deed, line):
            around = self._account.reach(line)
            steps = [
                s
                for s in steps
                if not s.is_told or s.event.line == line or (deed.subjects and s.event.line in around)
            ]
        for subject in deed.subjects or ((),):
            names = [self._account.who(mention) for mention in subject]
            if self._has_a_stranger(deed) or any(self._is_unseated(m) for m in subject):
                return False
            own = [step for step in steps if not any(names) or step.event.player in names]
            is_everyone = deed.verb == "check-around" or any(
                m.means(Kind.PRONOUN, "several") for m in subject
            )
            # "Both call" is not retold by a hand in which one of them was taken to fold.
            if is_everyone and any(not s.is_told and s.event.kind == "fold" and s not in steps for s in near):
                return False
            # A fold that the replay supplied streets later is not the one told here.
            own = [
                s
                for s in own
                if s.is_told
                or self._account.reach(s.event.line or 0)[0]
                <= line
                <= self._account.reach(s.event.line or 0)[1]
            ]
            if own and {step.event.player for step in own} >= set(filter(None, names)):
                self.matched.update(own)
                return True
        return False

    def _stands_for_a_row(self, deed: Deed, line: int) -> bool:
        """A bare action amid a round's rows can retell only those beside it."""
        is_bare = deed.verb in _WAGERS and (deed.amount or self._sentence.near(deed.at, 1).text in (".", ""))
        return bool(is_bare) and self._account.is_alone(self._sentence) and self._account.is_in_a_round(line)

    def _is_unseated(self, mention: Mention) -> bool:
        return (
            mention.means(Kind.PRONOUN, "narrator")
            and not self._account.narrators
            and not self._account.who(mention)
        )

    def _fits(self, deed: Deed, step: Step, kinds: Sequence[str]) -> bool:
        event, word = step.event, self._sentence.mentions[deed.at].text.lower()
        if event.kind not in kinds or (event.kind in ("discard", "hit", "declare") and not step.is_told):
            return False
        if (
            event.kind == "fold"
            and not step.is_told
            and any(
                other.event.kind == "pay" and not other.is_told and other.event.player == event.player
                for other in self._account.steps
            )
        ):
            return False
        if not word.startswith(_ONLY.get((deed.verb, event.kind), "")):
            return False
        return deed.amount is None or deed.verb not in _WAGERS or deed.amount.senses[Kind.SUM] in step.sums

    def _counts(self, deed: Deed, line: int) -> bool:
        """Whether an action that the hand lacks is meant as play, and not as a figure of speech."""
        account, passage = self._account, self._account.passage
        subject = deed.subjects[0] if deed.subjects else ()
        is_named = any(account.who(mention) or mention.means(Kind.NAME) for mention in subject)
        if deed.verb not in _WAGERS:
            return bool(subject) and line >= passage.first_row and self._lacks(deed, line)
        if deed.verb == "put" and not deed.amount:
            return False
        if line < passage.first_row:
            is_general = any(mention.text.lower() in ("you", "we", "they") for mention in subject)
            is_definite = deed.amount or (is_named and deed.verb in ("fold", "check", "raise"))
            is_a_call = deed.verb == "call" and self._sentence.near(deed.at, 1).means(Kind.MARK)
            return bool(subject and (is_definite or (is_named and is_a_call)) and not is_general)
        if self._stands_for_a_row(deed, line):
            return True
        if account.is_shaky(line):
            return bool(subject or deed.amount or deed.verb == "check-around" or self._stands_alone(deed))
        if line in passage.remarks:
            return False
        if deed.amount or line > account.last_action:
            return bool(subject and deed.amount)
        # Where every turn is accounted for, only a pair of raises or a whole player can have been lost.
        if self._has_a_stranger(deed) or any(self._is_unseated(mention) for mention in subject):
            return self._stands_alone(deed, needs_a_start=False)
        return bool(subject) and deed.verb in ("raise", "all-in") and account.is_in_a_round(line)

    def _stands_alone(self, deed: Deed, *, needs_a_start: bool = True) -> bool:
        before, after = (self._sentence.near(deed.at, step) for step in (-1, 1))
        ends = (
            after.means(Kind.MARK)
            or after.means(Kind.LINK, "and", "turn")
            or after.text.lower().endswith(("ly", "too", "again", "as"))
        )
        return ends and (
            not needs_a_start or before.means(Kind.MARK) or before.means(Kind.LINK, "and", "turn")
        )

    def _lacks(self, deed: Deed, line: int) -> bool:
        """Whether the replay had to supply a choice that this verb could have made."""
        account = self._account
        if deed.verb == "declare":
            return any("declaration" in found.message for found in account.hand.findings)
        kinds = {*_CHOICES[deed.verb], *(("pass",) if deed.verb == "draw" else ())}
        supplied = (step for step in account.steps if not step.is_told and step.event.kind in kinds)
        names = {account.who(mention) for run in deed.subjects for mention in run}
        return account.is_shaky(line) and any(
            None in names or step.event.player in names for step in supplied
        )


def _loose_cards(account: Account, sentence: Sentence) -> Iterator[Loose]:
    """Cards that the hand lacks, where it has a place for them."""
    passage = account.passage
    for mention, cards in sentence.cards():
        if all(any(could_be(card, held) for held in passage.cards) for card in cards):
            continue
        words = {word.text.lower() for word in sentence.mentions}
        owners = {account.who(word) for word in sentence.mentions} - {None}
        owners |= set(account.narrators) if words & {"my", "your"} else set()
        is_someones = (
            bool(owners) or "my" in words or any(word.means(Kind.PRONOUN) for word in sentence.mentions)
        )
        is_a_label = len(sentence.mentions) <= _LABEL
        if mention.line < passage.first_row and ("wild" in words or not (is_someones or is_a_label)):
            continue
        is_a_strangers = is_a_label and sentence.mentions[0].means(Kind.NAME) and not owners and "(" in words
        if (
            is_a_strangers
            or not account.is_decided
            or account.has_room(owners, is_anyones=is_someones or is_a_label)
        ):
            is_harmless = (
                not (is_a_strangers or account.is_shaky(mention.line) or account.faults)
                and account.is_decided
            )
            excerpt = _excerpt(sentence, sentence.mentions.index(mention))
            yield Loose(mention.line, excerpt, _CARDS, has_cards=True, is_harmless=is_harmless)


def _loose_sums(account: Account, sentence: Sentence, *, has_an_action: bool) -> Iterator[Loose]:
    passage = account.passage
    for at, mention in sentence.each(Kind.BLINDS):
        if mention.line >= passage.first_row and account.is_shaky(mention.line):
            yield Loose(
                mention.line, _excerpt(sentence, at), "give sums in money, and the blinds in a 'Blinds:' line"
            )
    for at, mention in sentence.each(Kind.SUM):
        line, cents = mention.line, mention.senses[Kind.SUM]
        if line < passage.first_row or cents in passage.claimed.get(line, ()) or sentence.hedges[at]:
            continue
        clause = sentence.clause(at)
        is_claimed = any(word.means(Kind.CLAIM) for word in clause)
        is_last = sentence.near(at, 1).means(Kind.MARK) and mention.text.isdigit()
        if not (
            sentence.is_money(at) or (is_claimed and is_last and not sentence.near(at, -1).means(Kind.RANK))
        ):
            continue
        is_a_term = any(word.means(Kind.TERM) for word in sentence.mentions)
        is_of_a_player = any(account.who(word) or word.means(Kind.PRONOUN) for word in clause)
        if account.lacks_betting(line) and is_of_a_player and not (has_an_action or is_a_term):
            yield Loose(line, _excerpt(sentence, at), AN_ACTION)
        elif cents in account.sums or (line in passage.claimed and account.faults):
            continue
        elif is_claimed:
            yield Loose(line, _excerpt(sentence, at), _A_CLAIM)
        elif is_of_a_player and not is_a_term and (account.is_shaky(line) or account.is_in_a_round(line)):
            yield Loose(line, _excerpt(sentence, at), AN_ACTION)


def _loose_claims(account: Account, sentence: Sentence) -> Iterator[Loose]:
    """Who won, and with what, where the replay has another winner or none."""
    hand, line = account.hand, sentence.line
    if line < account.last_action or line in account.passage.claimed:
        return
    for at, mention in sentence.each(Kind.CLAIM, "win", "split"):
        subjects = [{account.who(each) for each in run} for run in sentence.subjects(at)]
        is_another = subjects and all(
            None not in names and names.isdisjoint(hand.winners) for names in subjects
        )
        is_a_verb = not sentence.hedges[at] and not sentence.near(at, -1).means(
            Kind.LINK, "to", "article", "owner"
        )
        if (
            is_a_verb
            and (is_another or not account.is_decided)
            and not account.passage.claimed.keys() & {f.line for f in account.faults}
        ):
            yield Loose(mention.line, _excerpt(sentence, at), _A_CLAIM)
    is_last = line > max(account.passage.dividers, default=0) and not account.faults
    if (
        hand.outcome == "unknown"
        and is_last
        and any(account.who(m) or m.means(Kind.PRONOUN) for m in sentence.mentions)
    ):
        shown = [deed.at for deed in sentence.deeds if deed.verb == "show"]
        for at in [*shown, *(at for at, _ in sentence.each(Kind.HAND) if not sentence.hedges[at])][:1]:
            yield Loose(sentence.mentions[at].line, _excerpt(sentence, at), _CARDS, has_cards=True)


def _excerpt(sentence: Sentence, at: int) -> str:
    """The sentence from the clause of a mention on."""
    if len(sentence.text) <= 60:
        return sentence.text
    first = next(word for word in sentence.clause(at) if not word.means(Kind.MARK))
    start = sentence.text.find(
        first.text, sum(len(m.text) for m in sentence.mentions[: sentence.mentions.index(first)])
    )
    return sentence.text[max(start, 0) :]
