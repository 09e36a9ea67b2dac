"""Finds what a text says of the seats and the forced money that the played hand does not bear out."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from wildhand._drivers.replay.audit.account import ALL_LISTED, Account, Loose
from wildhand._formats.notation.statements import Verb
from wildhand._records.mentions import Kind, Mention, Value
from wildhand._records.sentences import Sentence

_OF_ORDER = ("wrong-opener", "out-of-turn", "illegal-action")
_THE_SEATS = "give the seats in lines such as 'Players: Al, Bo, Cy' and 'Dealer: Cy'"
_THE_ANTE = "give the ante in a line such as 'Ante: 1 each' or 'Ante: 1 from the dealer'"


def loose_setting(account: Account) -> Iterator[Loose]:
    passage = account.passage
    intro = [s for s in passage.sentences if s.line < passage.first_row]
    yield from _ante(account)
    yield from _stakes(account, intro)
    yield from _head_count(account, intro)
    yield from list(_positions(account)) or _guessed_dealer(account)
    yield from _seats(account, intro)
    yield from _latecomers(account)
    yield from _all_ins(account)


def _unless_one_agrees(verdicts: Sequence[tuple[Sentence, bool]], advice: str) -> Iterator[Loose]:
    """A text may recall other nights, so one sentence that the hand bears out is enough."""
    if verdicts and not any(agrees for _, agrees in verdicts):
        yield Loose(verdicts[-1][0].line, verdicts[-1][0].text, advice)


def _ante(account: Account) -> Iterator[Loose]:
    passage, (ante,) = account.passage, account.option_sums("ante")
    if "ante" in passage.headers and not _names_a_player(account, passage.headers["ante"]):
        return
    verdicts = []
    for sentence in passage.sentences:
        terms = [
            at for at, _ in sentence.each(Kind.TERM, "ante") if not sentence.hedges[at] & {"not", "earlier"}
        ]
        sums = {
            m.senses[Kind.SUM]
            for at, m in sentence.each(Kind.SUM)
            if not m.means(Kind.NUMBER) or m.text.isdigit()
        }
        if terms and sums:
            verdicts.append((sentence, bool(ante) and _is_the_ante(account, sentence, terms[0], sums)))
        elif (
            not ante
            and sentence.line < passage.first_row
            and _may_be_an_ante(account, sentence, is_named=bool(terms))
        ):
            verdicts.append((sentence, False))
    # Once the hand has begun, the sum beside the word may be the pot's.
    is_settled = any(sentence.line < passage.first_row for sentence, _ in verdicts)
    verdicts = [
        (s, agrees)
        for s, agrees in verdicts
        if agrees or s.line < passage.first_row or not (ante or is_settled)
    ]
    yield from _unless_one_agrees(verdicts, _THE_ANTE)


def _names_a_player(account: Account, line: int) -> bool:
    return any(account.who(m) for s in account.passage.sentences if s.line == line for m in s.mentions)


def _is_the_ante(account: Account, sentence: Sentence, at: int, sums: set[Value]) -> bool:
    (ante,), payers = (
        account.option_sums("ante"),
        {s.event.player for s in account.steps if s.event.kind == "ante"},
    )
    clause = [m for m in sentence.clause(at) if not sentence.is_talk(sentence.mentions.index(m))]
    named = {name for mention in clause if (name := account.who(mention))}
    is_each = any(m.means(Kind.LINK, "each") for m in clause) or len(named) > 2
    if is_each and len(payers) == 1:
        return False
    if len(named) == 1 and not is_each and payers != named and len(payers) == 1:
        return False
    if (
        len(named) == 1
        and len(payers) > 1
        and not is_each
        and sentence.line in account.passage.headers.values()
    ):
        return False
    if any(mention.text.lower() == "pot" for mention in clause) and len(sums) == 1 and not is_each:
        return ante * len(payers) in sums or any(mention.means(Kind.PRONOUN, "several") for mention in clause)
    return not sums.isdisjoint((ante, ante * len(payers)))


def _may_be_an_ante(account: Account, sentence: Sentence, *, is_named: bool) -> bool:
    """An ante with no sum, or a lone sum no larger than a bet that nothing else explains."""
    words, most = sentence.mentions, max(account.option_sums("stakes"))
    if account.option_sums("blinds") or is_named:
        return is_named and not account.option_sums("blinds")
    if any(word.means(Kind.TERM) or word.means(Kind.VERB, "bet", "raise", "pay") for word in words):
        return False
    sums = [mention.senses[Kind.SUM] for at, mention in sentence.each(Kind.SUM) if sentence.is_money(at)]
    is_each = any(word.means(Kind.LINK, "each") or word.means(Kind.PRONOUN, "several") for word in words)
    is_lone = len(sums) == 1 and not any(word.text in ("/", "-") for word in words)
    return is_lone and sums[0] in range(most + 1) and (is_each or sums[0] not in account.sums)


def _stakes(account: Account, intro: Sequence[Sentence]) -> Iterator[Loose]:
    """Stakes move money only through the blinds, and through bets that give no amount."""
    blinds, stakes = account.option_sums("blinds"), account.option_sums("stakes")
    has_no_amount = any("no amount" in found.message for found in account.hand.findings)
    if "blinds" in account.passage.headers or _has_posts(account):
        return
    of_blinds, of_stakes = [], []
    for sentence in intro:
        is_of_blinds = any(
            m.means(Kind.TERM, "blinds") or m.text.lower().endswith("blind") for m in sentence.mentions
        )
        pairs = [
            [mention.senses[Kind.SUM], sentence.near(at, 2).senses[Kind.SUM]]
            for at, mention in sentence.each(Kind.SUM)
            if sentence.near(at, 1).text in ("/", "-") and sentence.near(at, 2).means(Kind.SUM)
        ]
        sums = {m.senses[Kind.SUM] for at, m in sentence.each(Kind.SUM) if sentence.is_money(at)}
        if is_of_blinds and (pairs or len(sums) > 1):
            of_blinds.append(
                (
                    sentence,
                    bool(blinds) and (blinds in pairs or _in_cents(blinds) in pairs or sums >= set(blinds)),
                )
            )
        elif pairs and (blinds or has_no_amount):
            of_stakes.append(
                (sentence, not has_no_amount and any(p in pairs for p in (blinds, stakes, _in_cents(stakes))))
            )
    advice = "give them in lines such as 'Stakes: 1/2 no-limit' and 'Blinds: 1/2'"
    yield from _unless_one_agrees(of_blinds or of_stakes, advice)


def _has_posts(account: Account) -> bool:
    return any(Verb.POST in verbs for verbs in account.passage.acted.values())


def _in_cents(pair: Sequence[int]) -> list[int]:
    """The pair as "25/50 cents" scans."""
    return [100 * pair[0], *pair[1:]] if pair else []


def _head_count(account: Account, intro: Sequence[Sentence]) -> Iterator[Loose]:
    """A player who is never named still antes."""
    if sum(step.event.kind == "ante" for step in account.steps) < 2:
        return
    verdicts = [
        (sentence, mention.senses[Kind.NUMBER] in range(len(account.hand.players) + 1))
        for sentence in intro
        for at, mention in sentence.each(Kind.NUMBER)
        if sentence.near(at, 1).means(Kind.LINK, "players")
        and sentence.near(at, 1).text.lower() != "max"
        and not sentence.hedges[at]
        and not sentence.near(at, -1).means(Kind.LINK, "to")
    ]
    yield from _unless_one_agrees(verdicts, "fewer players are named; list them all in a 'Players:' line")


def _positions(account: Account) -> Iterator[Loose]:
    hand, passage = account.hand, account.passage
    blinds = [step.event.player for step in account.steps if step.event.kind == "blind"]
    holders = dict(zip(("small-blind", "big-blind"), blinds, strict=False))
    antes = sum(step.event.kind == "ante" for step in account.steps)
    if "dealer" not in passage.headers and (
        blinds or antes == 1 or _has_order_faults(account) or len(hand.winners) > 1
    ):
        holders["dealer"] = hand.dealer
    for position, holder in holders.items():
        verdicts = [
            (sentence, account.who(person) == holder)
            for sentence in passage.sentences
            for at, _ in sentence.each(Kind.POSITION, position)
            if (person := _holder(account, sentence, at))
        ]
        yield from _unless_one_agrees(verdicts, _THE_SEATS)


def _guessed_dealer(account: Account) -> Iterator[Loose]:
    """The writer is not blamed for an order of play that rests on the reader's guess."""
    if not any(found.message.startswith("no dealer is named") for found in account.hand.findings):
        return
    has_blinds = not _has_posts(account) and bool(account.option_sums("blinds"))
    for found in account.faults:
        if found.code in _OF_ORDER and (has_blinds or found.message.endswith("first from the dealer's left")):
            words = account.passage.lines.get(found.line, "")
            yield Loose(found.line, words, f"it depends on who deals; {_THE_SEATS}")
            return


def _holder(account: Account, sentence: Sentence, at: int) -> Mention | None:
    """Who is said to sit in a position: the one named just before it, or else just after."""
    word, after = sentence.mentions[at].text.lower(), sentence.near(at, 1)
    is_early = sentence.line < account.passage.first_row
    if sentence.hedges[at] or (word in ("small", "big", "deal") and not after.means(Kind.MARK)):
        return None
    if not is_early and word.startswith("deal") and word != "dealer":
        return None
    if after.text.lower() in ("'s", "’s", "with", "like") or sentence.near(at, 2).text.lower() == "than":
        return None
    for step in (-1, -2, -3, -4, -5, 1, 2, 3):
        person = sentence.near(at, step)
        between = [sentence.near(at, each) for each in range(min(step, 0) + 1, max(step, 0))]
        is_a_narrator = person.means(Kind.PRONOUN, "narrator") and person.text.lower() != "you"
        is_beside = any(
            m.means(Kind.LINK, "seat") or m.means(Kind.POSITION) or m.text.lower() in ("to", "and", "after")
            for m in between
        )
        is_apart = any(m.text == "," for m in between) and not any(
            m.text.lower() in ("who", "whose", "the") for m in between
        )
        if (account.who(person) or (is_a_narrator and is_early)) and not (is_beside or is_apart):
            return person
    return None


def _has_order_faults(account: Account) -> bool:
    return any(found.code in _OF_ORDER for found in account.faults)


def _seats(account: Account, intro: Sequence[Sentence]) -> Iterator[Loose]:
    passage, names = account.passage, [player.name for player in account.hand.players]
    if len(account.narrators) > 1 and "players" not in passage.headers:
        line = max(
            min((at for at, name in passage.acted if name == each), default=passage.first_row)
            for each in account.narrators
        )
        advice = f"{' and '.join(account.narrators)} may be one player; use one name throughout"
        yield Loose(line, passage.lines.get(line, ""), advice, has_cards=True, has_players=True)
    if "players" in passage.headers:
        return
    # Players do not act out of turn again and again: the rows are in another order than the seats.
    late = [found.line for found in account.faults if found.code == "out-of-turn"]
    for line in late[:1] if late[1:] else ():
        yield Loose(
            line, passage.lines.get(line, ""), f"the order of play is not that of the rows; {_THE_SEATS}"
        )
    for sentence in intro:
        listed = list(dict.fromkeys(name for m in sentence.mentions if (name := account.who(m))))
        seats = [names.index(name) for name in listed if name in names]
        turns = sum(one > other for one, other in pairwise([*seats, *seats[:1]]))
        is_by_hand = seats and any(m.text.lower() in ("left", "right") for m in sentence.mentions)
        if _has_order_faults(account) and (turns > 1 or is_by_hand):
            yield Loose(sentence.line, sentence.text, _THE_SEATS)
        elif len(seats) > 1 and (stranger := _stranger_in_a_list(account, sentence)) and _all_pay(account):
            advice = f"{stranger.text} has no row; list all the players in a 'Players:' line"
            yield Loose(stranger.line, sentence.text, advice)


def _latecomers(account: Account) -> Iterator[Loose]:
    """The one name with no cards, in a hand where turns are missing, is likely a slip for another."""
    passage = account.passage
    cardless = [player.name for player in account.hand.players if player.name not in passage.holders]
    lines = [line for line, name in passage.acted if name in cardless]
    if "players" in passage.headers or len(cardless) != 1 or len(lines) != 1 or not account.hand.findings:
        return
    if any(not step.is_told and step.event.kind in ("fold", "call", "check") for step in account.steps):
        advice = f"{cardless[0]} has no cards, and may not be a player; {ALL_LISTED}"
        yield Loose(lines[0], passage.lines.get(lines[0], ""), advice, has_players=True)


def _all_ins(account: Account) -> Iterator[Loose]:
    """With no limit and no stacks, "all in" alone could be any sum."""
    stacks = {player.name: player.stack for player in account.hand.players}
    for line, name in account.passage.open_all_ins if account.options["limit"] in ("none", "pot") else ():
        is_noted = any(f.line == line and f.code == "missing-betting" for f in account.hand.findings)
        if stacks.get(name) is None and (account.faults or not is_noted or _tells_a_sum(account)):
            advice = "give the amount, as in 'Al raises to 50, all in', or a 'Stacks:' line"
            yield Loose(line, account.passage.lines.get(line, ""), advice)


def _tells_a_sum(account: Account) -> bool:
    sums = ((s, at, m) for s in account.passage.sentences for at, m in s.each(Kind.SUM))
    return any(s.is_money(at) and m.senses[Kind.SUM] not in account.sums for s, at, m in sums)


def _all_pay(account: Account) -> bool:
    return sum(step.event.kind in ("ante", "blind") for step in account.steps) > 1


def _stranger_in_a_list(account: Account, sentence: Sentence) -> Mention | None:
    for at, mention in sentence.each(Kind.NAME):
        joins = [sentence.near(at, step) for step in (-1, 1)]
        is_listed = all(m.text in ("", ",", ">", ".", ":") or m.means(Kind.LINK, "and") for m in joins)
        is_beside = any(account.who(sentence.near(at, step)) for step in (-2, 2))
        if (
            is_listed
            and joins[1].text != ":"
            and is_beside
            and not account.who(mention)
            and not sentence.text.isupper()
        ):
            return mention
    return None
