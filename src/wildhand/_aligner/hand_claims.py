"""Checks the names that a text gives to hands."""

from collections.abc import Sequence

from wildhand._aligner.path import Path
from wildhand._core.cards import RANKS, UNKNOWN, card_text
from wildhand._core.text import listed, quoted
from wildhand._machine import Machine, Seat
from wildhand._parts.history import Outcome
from wildhand._parts.shares import Nearest
from wildhand._records.hand_names import Meaning, meanings_of, read_hand_name
from wildhand._records.record import DOUBTFUL, GUESSED, PROSE, WAGERS, Fact
from wildhand._scoring.count import possible_halves
from wildhand._scoring.hand import Hand
from wildhand._scoring.ranking import get_ranking
from wildhand._table.results import PlayerResult
from wildhand._table.settlement import Settlement


def wrong_hand(path: Path, machine: Machine, settlement: Settlement, claim: Fact, seat: Seat) -> str | None:
    """Why the name is false, if it is of the player's final hand."""
    readings = settlement.judge.readings(seat) if seat.status.is_in else []
    hands = [reading.hand for reading in readings if reading.hand]
    names = {hand.name for hand in hands}
    if claim.word in names or claim.word in (f"{one}, {other}" for one in names for other in names):
        return None
    if not (readings and all(r.is_certain for r in readings) and _is_final(path, settlement, claim, seat)):
        return None
    counts = [at for at, share in enumerate(machine.rules.shares) if isinstance(share.scorer, Nearest)]
    totals = [t for at in counts for t in possible_halves(card >> 2 for card in readings[at].scored)]
    named = read_hand_name(claim.word, 0)
    if not named:
        return f"{seat.name} is said to have {quoted(claim.word)}, but the cards make {listed(sorted(names))}"
    verdicts = {_is_true(meaning, hand, seat.declared) for meaning in named[0] for hand in hands}
    verdicts |= {set(m.values) <= set(totals) for m in named[0] if m.kind == "total" and totals}
    is_paired = len({card >> 2 for card in machine.board}) < len(machine.board)
    claim = (
        claim._replace(how=claim.how | GUESSED * (is_paired and named[0][0].kind == "high_card"))
        if named[0]
        else claim
    )
    is_loose = claim.how & PROSE and any(
        _is_part(m, hand, claim, seat, machine.board) for m in named[0] for hand in hands
    )
    if verdicts - {None} != {False} or is_loose:
        return None
    kind = named[0][0].kind
    meant = sorted(hands, key=lambda hand: get_ranking(hand.ranking)._is_low != (kind == "low"))
    true = (
        listed(dict.fromkeys(f"{total / 2:g}" for total in totals), "or")
        if kind == "total"
        else _spelt_out(meant[0])
    )
    return f"{seat.name} is said to have {quoted(claim.word)}, but the cards make {true}"


def has_the_hand(settlement: Settlement, claim: Fact, seat: Seat) -> bool:
    hands = [reading.hand for reading in settlement.judge.readings(seat) if reading.hand]
    meanings = meanings_of(claim.word)
    return any(_is_true(meaning, hand, seat.declared) for meaning in meanings for hand in hands)


def _is_final(path: Path, settlement: Settlement, claim: Fact, seat: Seat) -> bool:
    """Until all the cards are out, a name may describe the board, or a hand that has changed since."""
    if settlement.outcome in (Outcome.UNFINISHED, Outcome.CALLED_OFF) or UNKNOWN in seat.playing_cards():
        return False
    script = path.script
    unsure = DOUBTFUL | PROSE * script.is_in_rows
    last_turn = max(
        (fact.line for fact in script.facts if fact.kind in WAGERS and not fact.how & unsure), default=0
    )
    own = [fact for fact in script.facts if fact.kind == "cards" and fact.who == seat.name]
    told = max(
        (
            min(f.line for f in own if card in f.cards)
            for card in seat.cards
            if any(card in f.cards for f in own)
        ),
        default=0,
    )
    return claim.line >= max(last_turn, told)


def _is_true(meaning: Meaning, hand: Hand, declared: str | None) -> bool | None:
    """Whether one meaning of a name is true of a hand, or None if it is no name for such a hand."""
    named, ranks = list(meaning.values), [RANKS.index(card[0]) for card in hand.plays_as]
    if meaning.kind == "total":
        return None
    if get_ranking(hand.ranking)._is_low:
        is_named = sorted(ranks) == sorted(named) or ranks[: len(named)] == named
        if meaning.kind in ("low", "high_card"):
            return is_named if meaning.kind == "low" or is_named or declared == "low" else None
        return (hand.category == meaning.kind and list(dict.fromkeys(ranks))[: len(named)] == named) or None
    if meaning.kind == "low":
        return sorted(ranks) == sorted(named) or None
    telling = list(dict.fromkeys(ranks))[: len(named)]
    return hand.category == meaning.kind and named in (
        telling,
        telling[:: -1 if meaning.kind == "two_pair" else 1],
    )


def _is_part(meaning: Meaning, hand: Hand, claim: Fact, seat: Seat, board: Sequence[int]) -> bool:
    """Sentences say "my queen-high" of a flush, and in passing "three tens" of a full house."""
    ranks = [RANKS.index(card[0]) for card in hand.plays_as]
    if meaning.kind == "high_card":
        is_own = hand.category == "high_card" and meaning.values[:1] == (max(seat.cards) >> 2,)
        is_a_kicker = is_own or (claim.how & GUESSED and set(meaning.values) <= set(ranks))
        return bool(is_a_kicker) or (
            hand.category in ("flush", "straight", "straight_flush") and meaning.values == (ranks[0],)
        )
    if meaning.kind == "low" and len(meaning.values) < len(ranks):
        return bool(claim.how & GUESSED) and "low" not in claim.word  # As in "his ace-king".
    size = {"pair": 2, "three_of_a_kind": 3}.get(meaning.kind, 0)
    if size == 2 and meaning.values and hand.cards != hand.plays_as and not claim.how & GUESSED:
        # Beside wild cards, a natural pair may be named apart.
        return sum(card[0] == RANKS[meaning.values[0]] for card in hand.cards) == size
    is_loose = claim.how & GUESSED or " " not in claim.word  # As "Nines!" is.
    if not (is_loose and size and meaning.values):
        return bool(claim.how & GUESSED and size == 2)  # "A pair" may be one that does not play.
    rank = RANKS[meaning.values[0]]
    held = (hand.plays_as, hand.cards, [*map(card_text, (*seat.cards, *board))])
    return any(sum(card[0] == rank for card in cards) >= size for cards in held)


def _spelt_out(hand: Hand) -> str:
    wilds = [
        f"{held} as {played}"
        for held, played in zip(hand.cards, hand.plays_as, strict=True)
        if held != played
    ]
    return f"{hand.name} ({' '.join(hand.cards)}{f', with {listed(wilds)}' if wilds else ''})"


def may_name(words: str, player: PlayerResult) -> bool:
    """Whether loose words can be of the player's hand, or of a part of it."""
    for meaning in meanings_of(words):
        for hand in player.hands.values():
            ranks = {RANKS.index(card[0]) for card in hand.plays_as}
            is_part = meaning.kind in ("pair", "high_card", "low") and ranks.issuperset(meaning.values)
            if is_part or _is_true(meaning, hand, player.declared):
                return True
    return False
