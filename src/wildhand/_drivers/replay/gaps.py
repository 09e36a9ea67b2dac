"""The last net: what a text says of the money, the cards or the result that the replay did not use."""

import re
from collections.abc import Iterator
from itertools import accumulate, chain, islice, pairwise

from wildhand._aligner.causes import Cause, any_with
from wildhand._aligner.costs import finding
from wildhand._core.cards import card_text, is_known
from wildhand._core.money import exact_cents
from wildhand._core.text import quoted
from wildhand._drivers.replay.passages import Passage
from wildhand._games.game import Game, rules_of, stated_options
from wildhand._records.figures import figures_in
from wildhand._records.items import Item
from wildhand._records.mentions import Kind
from wildhand._records.record import WAGERS
from wildhand._records.sentences import Sentence
from wildhand._table.results import Finding, PlayedHand

_OPENS_WITH_A_TURN = re.compile(r"\S+ (?:bets|checks|brings)\b")
_TO_PLAY = ("play", "each", "apiece", "around")
_WINS = ("win", "scoop", "beat", "split")
_GIVE_THE_ANTE = "give the ante in a line such as 'Ante: 1 each'"
_GIVE_THE_BETS = "write that round's betting as rows, such as 'Al bets 2'"
_GIVE_THE_POT = "what each player put in is not read; write the betting as rows, such as 'Al bets 2'"
_PUT_IN = re.compile(r"\(put in |[0-9] (?:in|altogether|total)\W*$|(?:, in for|put in:|each put in) \W?[0-9]")
_BIG_BLIND_ANTE = re.compile(r"\b(?:big.blind|bb|button) ante\b", re.IGNORECASE)
_GIVE_THE_STACKS = "give the stacks in a line such as 'Stacks: Al 40, Bo 100'"
_GIVE_THE_END = "write the end of the hand as rows, such as 'Al calls' and 'Al shows As Kd'"


def unread_terms(passage: Passage, hand: PlayedHand, game: Game, *, is_in_rows: bool) -> Iterator[Finding]:
    is_borne_out = _is_borne_out(passage, hand)
    yield from () if is_borne_out else _unread_antes(passage, hand, game)
    yield from () if is_borne_out or is_in_rows else _unsure_payer(passage, hand, game)
    yield from islice(_unread_blinds(passage, game), 1)
    is_open, gaps = hand.outcome in ("unknown", "unfinished"), list[Iterator[Finding]]()
    gaps += [_unused_cards(passage, hand)] if is_open or any_with(hand.findings, Cause.NAMED_HAND) else []
    is_said = any(found.code == "unread-line" for found in hand.findings)
    if _is_in_prose(passage) or not is_in_rows:
        if not is_said and (is_open or not is_borne_out):
            gaps += [_unread_betting(passage, hand), _unread_ending(passage, hand)]
        if not (is_said or is_borne_out):
            gaps.append(_unplayed_bets(passage, hand))
        gaps += [_hedged_bets(passage, hand), _unplayed_side_pots(passage, hand)]
    yield from islice(chain(*gaps, _bets_in_comments(passage, hand), _totals_put_in(passage, hand)), 1)


def _totals_put_in(passage: Passage, hand: PlayedHand) -> Iterator[Finding]:
    """What each player put in, in place of the betting. A pot that is paid without it would be wrong."""
    has_errors = any(found.severity == "error" for found in hand.findings)
    if hand.carried_in or (hand.pot_complete and not has_errors):
        return
    played = {exact_cents(each.amount) for street in hand.streets for each in street.events if each.amount}
    for sentence, items in _told(passage, passage.start):
        is_beside_a_player = any(item.kind in ("who", "cards") for item in items)
        is_a_claim = any(item.means(Kind.CLAIM) or item.means(Kind.TERM) for item in items)
        sums = [item for item in items if _is_money(item) and item.amount > exact_cents(hand.pot)]
        is_unplayed = is_beside_a_player and not is_a_claim and any(s.amount not in played for s in sums)
        if _PUT_IN.search(sentence.text) or (is_unplayed and not has_errors):
            yield _unread(sentence.line, sentence.text, _GIVE_THE_POT)


def _unplayed_side_pots(passage: Passage, hand: PlayedHand) -> Iterator[Finding]:
    """A side pot means that somebody was all in."""
    if not any(award.pot for award in hand.awards) and hand.outcome != "uncontested":
        for sentence, items in _told(passage, last_wager_line(hand)):
            if ("side", "pot") in pairwise(item.word for item in items):
                yield _unread(sentence.line, sentence.text, _GIVE_THE_STACKS)


def _unsure_payer(passage: Passage, hand: PlayedHand, game: Game) -> Iterator[Finding]:
    """Some games take the dealer's ante alone, but "a quarter ante" more often means everybody's."""
    stakes = rules_of(game).stakes
    if stakes.ante and stakes.dealer_antes and "ante_by" not in stated_options(game):
        intro = [pair for pair in passage.sentences if pair[0].line <= passage.start]
        antes = [s for s, items in intro if any(item.means(Kind.TERM, "ante") for item in items)]
        is_of_the_dealer = any(re.search("(?i)dealer", sentence.text) for sentence, _ in intro)
        if antes and not (is_of_the_dealer or hand.stated_at.get("ante_by") or "ante" in passage.headers):
            how = "say 'Ante: 1 each' or 'Ante: 1 by the dealer'"
            yield finding(antes[0].line, "unsure-rule", f"only the dealer is taken to ante; {how}")


def _bets_in_comments(passage: Passage, hand: PlayedHand) -> Iterator[Finding]:
    """A starred line is a comment, but one that stands where a round is missing was meant as a bullet."""
    gaps = {found.line for found in hand.findings if found.code == "missing-betting"}
    for line in passage.lines:
        if line.number in gaps and not line.text and _OPENS_WITH_A_TURN.match(line.remark):
            yield _unread(line.number, line.remark, "a star or a hash makes it a comment, so leave that out")


def _unplayed_bets(passage: Passage, hand: PlayedHand) -> Iterator[Finding]:
    """A bet or a raise with its sum, in the thick of the play, that the replay has nowhere."""
    events = [event for street in hand.streets for event in street.events if event.kind in WAGERS]
    lines = [event.line for event in events if event.line]
    played = {exact_cents(sum_) for event in events for sum_ in (event.amount, event.total) if sum_}
    totals = [exact_cents(event.total) for event in events if event.total]
    played |= {after - before for before, after in pairwise(totals)}
    for sentence, items in _told(passage, min(lines, default=0)):
        words = [item for item in items if item.word not in ("to", "it", "a", "another")]
        for verb, sum_ in pairwise(
            words if sentence.line <= max(lines, default=0) and not sentence.is_alone else ()
        ):
            is_a_bet = (
                verb.kind == "verb" and verb.word in ("bet", "raise", "raise-to") and sum_.kind == "sum"
            )
            if is_a_bet and played.isdisjoint((sum_.amount, sum_.amount // 100)):
                yield _unread(sentence.line, sentence.text, _GIVE_THE_BETS)


def _hedged_bets(passage: Passage, hand: PlayedHand) -> Iterator[Finding]:
    """Before a sum is called wrong: an ante, or a bet in the thick of the play, that was taken for talk."""
    if not any(found.code in ("wrong-amount", "wrong-pot") for found in hand.findings):
        return
    lines = [event.line or 0 for street in hand.streets for event in street.events if event.kind in WAGERS]
    is_anted = any(event.kind == "ante" for street in hand.streets for event in street.events)
    for sentence, items in passage.sentences:
        if (
            not is_anted
            and any(item.means(Kind.TERM, "ante") for item in items)
            and any(map(_is_money, items))
        ):
            yield _unread(sentence.line, sentence.text, _GIVE_THE_ANTE)
        hedged = [item for item in items if sentence.hedges[item.at] and item.word not in ("to", "it")]
        for verb, sum_ in pairwise(hedged if sentence.line in lines else ()):
            if verb.means(Kind.VERB, "bet", "raise", "raise-to") and sum_.kind == "sum":
                yield _unread(sentence.line, sentence.text, _GIVE_THE_BETS)


def last_wager_line(hand: PlayedHand) -> int:
    return max((e.line or 0 for street in hand.streets for e in street.events if e.kind in WAGERS), default=0)


def _is_borne_out(passage: Passage, hand: PlayedHand) -> bool:
    """Whether the text states the pot that the replay finds, or a winner's share of it."""
    gaps = (found.line for found in hand.findings if found.code == "missing-betting")
    last = max(last_wager_line(hand), min(gaps, default=0) if hand.outcome == "showdown" else 0)
    sums = {item.amount for s, items in passage.sentences for item in items if item.line >= last}
    found = {exact_cents(sum_) for sum_ in (hand.pot, *(player.won for player in hand.players)) if sum_}
    return not sums.isdisjoint(found) and not hand.carried_in


def _unread_antes(passage: Passage, hand: PlayedHand, game: Game) -> Iterator[Finding]:
    """An ante or a player that is left out changes the money with nothing else to show for it."""
    stakes, count = rules_of(game).stakes, passage.seats.count
    intro = (pair for pair in passage.sentences if pair[0].line <= passage.start)
    asking = (sentence for sentence, items in intro if _asks_for_money(sentence, items, game))
    is_missed = not stakes.ante and "ante" not in passage.headers and hand.round == 1
    if sentence := next(asking, None) if is_missed else passage.usual_ante:
        yield _unread(sentence.line, sentence.text, _GIVE_THE_ANTE)
    if count and stakes.ante and not stakes.dealer_antes and count[0] > len(hand.players):
        how = "list all who anted in a line such as 'Players: Al, Bo, Cy'"
        yield _unread(count[1], f"{count[0]} players", how)


def _unread_blinds(passage: Passage, game: Game) -> Iterator[Finding]:
    is_sized = {"stakes", "blinds"} & stated_options(game).keys()
    for item in (item for _, items in passage.sentences for item in items if not is_sized):
        if item.means(Kind.BLINDS):
            yield _unread(item.line, item.mention.text, "give the blinds in a line such as 'Blinds: 1/2'")
    blinds = rules_of(game).stakes.blinds
    for sentence, items in _told(passage, 0) if blinds else ():
        if _BIG_BLIND_ANTE.search(" ".join(item.mention.text for item in items)):
            how = "only an ante from every player or the dealer can be played"
            yield _unread(sentence.line, sentence.text, how)
        for at, item in enumerate(items):
            sizes = [each.amount for each in items[max(at - 2, 0) : at] if _is_money(each)]
            if item.mention.text == "straddle" and sizes and sizes[-1] > 2 * blinds[-1]:
                yield _unread(sentence.line, sentence.text, "only a straddle of two big blinds can be played")


def _asks_for_money(sentence: Sentence, items: list[Item], game: Game) -> bool:
    firm = _firm(sentence, items)
    if any(item.means(Kind.TERM, "ante") for item in firm):
        return any(map(_is_money, firm)) or len(items) < 9
    stakes = rules_of(game).stakes
    is_loose = any(
        not (figure.label or figure.is_bare or sentence.hedges[figure.at]) and figure.cents[-1] <= stakes.big
        for figure in figures_in(sentence.mentions)
        if len(figure.cents) == 1
    )
    is_of_the_deal = len(items) < 7 and any(item.word in _TO_PLAY for item in firm)
    is_of_the_deal |= any(item.means(Kind.POSITION, "dealer") for item in firm)
    is_play = any(item.kind == "cards" or item.means(Kind.VERB, *WAGERS - {"put"}) for item in items)
    return is_loose and is_of_the_deal and not (is_play or stakes.blinds)


def _unused_cards(passage: Passage, hand: PlayedHand) -> Iterator[Finding]:
    """A result that is unknown may be so only because a card was not understood."""
    used = {card for street in hand.streets for each in street.events for card in each.cards}
    for sentence, items in _told(passage, passage.start - 1) if passage.start else ():
        cards = (card_text(card) for item in items for card in item.cards if is_known(card))
        if left := next((card for card in cards if card not in used), None):
            how = f"say who has the {left} in a row, such as 'Al: (As Kd) 5h'"
            yield _unread(sentence.line, sentence.text, how)


def _unread_betting(passage: Passage, hand: PlayedHand) -> Iterator[Finding]:
    """Prose that tells the other rounds' betting is likely to tell a missing round's, in unknown words."""
    bets = sorted(e.line for street in hand.streets for e in street.events if e.kind in WAGERS and e.line)
    gaps = [found.line for found in hand.findings if found.code == "missing-betting"]
    if not (bets and gaps) or hand.pot_complete or hand.outcome == "unfinished":
        return
    is_short = any(_unused_sums(items, hand) for _, items in _told(passage, bets[-1]))
    for sentence, items in _told(passage, bets[0] - 2) if gaps[0] <= bets[0] else ():
        is_the_first_round = any(item.means(Kind.STREET, "first") for item in items)
        if sentence.line < bets[0] and is_the_first_round and any(map(_is_money, items)):
            yield _unread(sentence.line, sentence.text, _GIVE_THE_BETS)
    for line in gaps:
        if line >= bets[0] - 1 or is_short:
            told = [sentence for sentence, _ in passage.sentences if sentence.line == line]
            has_betting = any(m.means(Kind.VERB, *WAGERS, "check-around") for s in told for m in s.mentions)
            has_betting |= line >= bets[0] and hand.outcome == "showdown"
            if told and (is_short or (has_betting and not told[0].is_alone)):
                yield _unread(line, " ".join(sentence.text for sentence in told), _GIVE_THE_BETS)


def _unread_ending(passage: Passage, hand: PlayedHand) -> Iterator[Finding]:
    """A winner or a sum won, where the replay pays nobody or had to supply a turn."""
    last = max((e.line or 0 for street in hand.streets for e in street.events), default=0)
    is_open = hand.outcome in ("unknown", "unfinished")
    is_guessed = not hand.pot_complete or any_with(hand.findings, Cause.SUPPLIED)
    is_shown = sum(not (each.folded or "x" in each.cards) for each in hand.players) > 1
    if hand.outcome == "unfinished" and is_shown and any(s.line > last for s, _ in passage.sentences):
        yield finding(last, "unread-line", f"hands are shown, but the betting does not end; {_GIVE_THE_END}")
    is_named = any(item.kind == "hand" for _, items in _told(passage, last) for item in items)
    for sentence, items in _told(passage, last):
        is_won = any(item.means(Kind.CLAIM, *_WINS) for item in items)
        is_paid = hand.outcome == "unknown" and any(map(_is_money, items)) and sentence.line > last
        is_paid |= (sentence.line > last or (is_open and is_named)) and any(
            item.amount == exact_cents(hand.pot) > 0 for item in items
        )
        is_paid |= hand.outcome == "unknown" and sentence.line >= last and _names_a_hand(sentence)
        is_paid |= hand.outcome == "unfinished" and sentence.line > last and _tells_of_cards(sentence)
        is_unexplained = (is_open or is_guessed) and _unused_sums(items, hand)
        if (is_open and (is_won or is_paid)) or is_unexplained:
            yield _unread(sentence.line, sentence.text, _GIVE_THE_END)


def _names_a_hand(sentence: Sentence) -> bool:
    return any(each.means(Kind.HAND) for each in sentence.mentions) and not sentence.is_alone


def _tells_of_cards(sentence: Sentence) -> bool:
    return sum(each.means(Kind.RANK) or each.is_only(Kind.CARDS) for each in sentence.mentions) > 2


def _unused_sums(items: list[Item], hand: PlayedHand) -> bool:
    """Whether there is a sum, of about the pot's size, that is no bet, no pot and no player's share."""
    events = [event for street in hand.streets for event in street.events]
    known = [hand.pot, *accumulate(event.amount for event in events if event.amount)]
    known += [sum_ for event in events for sum_ in (event.amount, event.total) if sum_]
    known += [sum_ for player in hand.players for sum_ in (player.won, abs(player.net))]
    cents, pot = set(map(exact_cents, known)), exact_cents(hand.pot)
    return any(
        _is_money(item) and item.amount not in cents and pot < 2 * item.amount < 8 * pot for item in items
    )


def _is_in_prose(passage: Passage) -> bool:
    """Rows hide nothing, so what they leave out is left out."""
    play = [sentence.is_alone and not sentence.speaker for sentence, _ in _told(passage, passage.start)]
    return 2 * sum(play) < len(play)


def _told(passage: Passage, first: int) -> Iterator[tuple[Sentence, list[Item]]]:
    """The sentences from a line on, with what they say firmly."""
    return ((s, _firm(s, items)) for s, items in passage.sentences if s.line >= first)


def _firm(sentence: Sentence, items: list[Item]) -> list[Item]:
    return [item for item in items if not sentence.hedges[item.at]]


def _is_money(item: Item) -> bool:
    return item.kind == "sum" and not item.means(Kind.NUMBER)


def _unread(line: int, words: str, how: str) -> Finding:
    return finding(line, "unread-line", f"{quoted(words)} could not be read; {how}")
