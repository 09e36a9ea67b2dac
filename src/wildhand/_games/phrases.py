"""Every phrase of a game file, and the parts that it makes. A new kind of step is one more entry in STEPS."""

import re
from dataclasses import dataclass

from wildhand._core.cards import ACE, JOKERS
from wildhand._core.wild_spec import BUG
from wildhand._errors import GameError
from wildhand._games.grammar import ORDINALS, Phrase, Said, Vocabulary, plainly, positive
from wildhand._games.rankings import RANKING_WORDS, ranked
from wildhand._native import RANKING_NAMES, wild_mask
from wildhand._parts.selectors import Pick
from wildhand._parts.shares import SUIT_NAMES, Nearest, Share, SuitCard, Uses
from wildhand._parts.stakes import Bets, Burn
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
    Opener,
    Pass,
    Reveal,
    Size,
    Tricks,
    TurnOneEach,
    TurnUntilBest,
)
from wildhand._parts.triggers import CallOff, CallOffIfNone, ExtraCard, PayOrFold
from wildhand._parts.wilds import Fixed, Follow, LowestHeld, LowestOnBoard, OwnUpCard, Reach

NEVER = 99
"""The round from which bets are big, if they never are."""
_MOST_PASSES = 9
_MOST_TO_CALL_OFF = 4
_MOST_LEGS = 9


@dataclass(frozen=True)
class Setting:
    """A number that holds for the whole game. A later one replaces an earlier."""

    name: str
    value: int


@dataclass(frozen=True)
class Places:
    """The names of the board cards that come next."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class Line:
    places: tuple[str, ...]


@dataclass(frozen=True)
class WildPlace:
    """A wild board card, before its name or number is looked up."""

    place: str
    reach: Reach


@dataclass(frozen=True)
class FromLine:
    """The share that comes next uses the line of this number, or with 0 any one line."""

    number: int


def ordinal(number: int) -> str:
    if number <= len(ORDINALS):
        return ORDINALS[number - 1]
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10 if number % 100 // 10 != 1 else 0, "th")
    return f"{number}{ending}"


def _deal(said: Said) -> object:
    groups = re.findall(r"(\d+|a) (up or down|\w+)", " ".join(said["faces"]))
    faces = [
        Face.CHOSEN if " " in way else Face(way) for count, way in groups for _ in range(positive(count))
    ]
    return Deal(tuple(faces))


def _board(said: Said) -> object:
    names = tuple(said["names"])
    if names and (len(names) != said.number() or not all(name.isalpha() for name in names)):
        raise GameError("each card needs a name of one word")
    board = Board(said.number(), to_beat=said.match.string.endswith("to beat ") and not names)
    return (Places(names), board) if names else board


def _bet(said: Said) -> object:
    size = Size.BIG if "big" in said else Size.SMALL
    if "on a pair" in said:
        size = Size.EITHER_ON_A_PAIR if "big" in said else Size.SMALL_EVEN_ON_A_PAIR
    least = ranked("high", said.as_written("least"))
    return Bet(Opener.DEALERS_LEFT if "left" in said else Opener.SHOWING, size, least.least, least.qualifier)


def _bets(said: Said) -> Bets | None:
    return Bets(said.number("bets"), "big" in said) if said["bets"] else None


def _draw(said: Said) -> object:
    if said["other"] and said.number("other") != said.number() + 1:
        raise GameError(f"beside an ace a player may draw one more, which is {said.number() + 1}")
    if said["other"] and "replace" in said:
        return None
    return Draw((said.number(),), bool(said["other"]), "replace" in said, said.cents() or 0, _bets(said))


def _kill(said: Said) -> object:
    """Its place is looked up later."""
    return KillRank(-1, said["place"][0], folds="whoever shows" in said)


def _big_from(said: Said) -> int:
    return min(said.number("round", 1), NEVER) if "big" in said else NEVER


def _hits(said: Said) -> object:
    if said.number() > _MOST_PASSES:
        raise GameError(f"the hand would hardly end; at most {_MOST_PASSES} passes may freeze a player")
    return HitUntilFrozen(_big_from(said), said.number(otherwise=0), in_a_row="row" in said)


_BETS = "and bet [big [from round <round>]]"
_PRICE = "(<bets> (small|big) bets|<amount>)"
STEPS = (
    Phrase(
        "deal <faces>",
        "deal 5 down|deal 1 up|deal 2 down, 1 up|deal 7 unseen|deal 1 up or down|deal 1 outward",
        _deal,
    ),
    Phrase(
        "bet [small [even on a pair]|big [on a pair]] [dealer's left opens] [<least> or better to open]",
        "bet|bet big|bet, big on a pair|bet small, even on a pair|bet, dealer's left opens"
        "|bet, pair of jacks or better to open",
        _bet,
    ),
    Phrase(
        "board <count> [up] [to beat|called <names>]", "board 3|board 1 called center|board 3 to beat", _board
    ),
    Phrase(
        f"(draw|replace) [up to] <count> [or <other> beside an ace] [for {_PRICE} [each]]",
        "draw 3|draw 3, or 4 beside an ace|draw 2 for 0.25 each|replace 1|replace 1 for a big bet",
        _draw,
    ),
    Phrase("declare", "declare", lambda said: Declare()),
    Phrase("discard <count> [down]", "discard 1|discard 2 down", lambda s: Discard(s.number(), "down" in s)),
    Phrase(
        "pass <count> [to the] (left|right)",
        "pass 3 left|pass 3 right",
        lambda said: Pass(said.number(), "left" if "left" in said else "right"),
    ),
    Phrase("reveal <count>", "reveal 1", lambda said: Reveal(said.number())),
    Phrase("fix the order of <count>", "fix the order of 4", lambda said: FixOrder(said.number())),
    Phrase("discard the rank of board card <place>", "discard the rank of board card 2", _kill),
    Phrase(
        "whoever shows the rank of board card <place> folds",
        "whoever shows the rank of board card 3 folds",
        _kill,
    ),
    Phrase(
        "draw [up to] <counts> by round",
        "draw 3, 2, 1, 0 by round",
        lambda said: Draw(tuple(1 if count == "a" else int(count) for count in said["counts"])),
    ),
    Phrase("end with <count> down", "end with 3 down", lambda said: Setting("chosen_down", said.number())),
    Phrase("share out <count> [unseen]", "share out 48 unseen", lambda said: DealOut(said.number())),
    Phrase(
        f"turn (one|a) card each {_BETS}",
        "turn 1 each and bet|turn 1 each and bet, big from round 5",
        lambda said: TurnOneEach(_big_from(said)),
    ),
    Phrase(
        f"turn until best {_BETS}", "turn until best and bet", lambda said: TurnUntilBest(_big_from(said))
    ),
    Phrase(
        f"hit until (<count> passes [in a row]|all pass) {_BETS}",
        "hit until 3 passes and bet|hit until 3 passes in a row and bet|hit until all pass and bet",
        _hits,
    ),
    Phrase(
        "in or out [after the first round]",
        "in or out|in or out, after the first round",
        lambda said: InOrOut(2 if "after" in said else 1),
    ),
    Phrase("dealer names trump", "dealer names trump", lambda said: NameTrump(turned=False)),
    Phrase("turn [a card] for trump", "turn a card for trump", lambda said: NameTrump(turned=True)),
    Phrase("play <count> tricks", "play 3 tricks", lambda said: Tricks(said.number())),
)


def _wild_place(said: Said) -> object:
    reach = Reach.CARD if "alone" in said else Reach.RANK_IN_HANDS if "in hands" in said else Reach.RANK
    return WildPlace(said["place"][0], reach)


def _fixed(said: Said) -> object:
    return (Fixed(said.cards()), Setting("bug", 1)) if said.spec() & BUG else Fixed(said.cards())


def _follow(said: Said) -> object:
    return Follow(said.cards(), wild_if_last="nothing" not in said) if said.cards() else ()


WILDS = (
    Phrase("lowest (board|common) card", "lowest board card", lambda said: LowestOnBoard()),
    Phrase(
        "lowest [down|hole] card [aces low|aces high]",
        "lowest card|lowest down card|lowest down card, aces low",
        lambda said: LowestHeld("down" in said or "hole" in said, ace_is_low="aces low" in said),
    ),
    Phrase("<count> up card", "first up card", lambda s: OwnUpCard(s.number() - 1, ordinal(s.number()))),
    Phrase(
        "<cards> and lowest other [down] card [for whoever holds one]",
        "kings and lowest other card|kings and lowest other card, for whoever holds one",
        lambda said: LowestHeld("down" in said, said.cards(), "whoever" in said and said.cards() != 0),
    ),
    Phrase(
        "board card <place> [alone|and its rank in hands]",
        "board card 3|board card 3, alone|board card 3, and its rank in hands",
        _wild_place,
    ),
    Phrase("<count> board card", "third board card", lambda s: WildPlace(str(s.number()), Reach.RANK)),
    Phrase(
        "follow <cards> [nothing if it is last]", "follow Q|follow the queen, nothing if it is last", _follow
    ),
    Phrase(
        "<cards>",
        "deuces|threes|fours|fives|sixes|sevens|eights|nines|tens|jacks|queens|kings|aces|3,9|one-eyed jacks"
        "|suicide king|the bug",
        _fixed,
    ),
)


def _hand(said: Said) -> object:
    ranking = next(word for word in RANKING_WORDS if said.match.string.startswith(plainly(word)))
    if ("card" in ranking and "card" not in said.text.lower()) or (said["least"] and said["first_least"]):
        return None
    scorer = ranked(ranking, said.as_written("least") or said.as_written("first_least"))
    own, board = (int(said[slot][0].replace("a", "1")) if said[slot] else None for slot in ("count", "other"))
    if own is None and board is None and "line" not in said and "using" in said:
        return Share("", scorer, Uses(board=0)) if "own" in said else None
    if ("at most" in said) != (own is not None and board is None):
        return None
    share = Share("", scorer, Uses(own, board))
    return (FromLine(said.number("round", 0)), share) if "line" in said else share


def _suit_card(said: Said) -> object:
    suit = next(suit for suit, name in enumerate(SUIT_NAMES) if name in said)
    pick = Pick.LOWEST if said.match.string.startswith("low") else Pick.HIGHEST
    if pick is Pick.HIGHEST and "aces low" in said:
        return None
    return Share("", SuitCard(suit, pick, "down" in said or "hole" in said, "aces low" in said))


def _total(said: Said) -> object:
    if not re.fullmatch(r"[0-9]{1,3}(\.[05]0?)?", target := said["place"][0]) or not float(target):
        raise GameError("a target is whole or half points, such as 21 or 7.5")
    return Share("", Nearest(int(2 * float(target)), must_stay_under="over" in said))


_LINE = "(one line|a line|line <round>)"
_USING = f"using (own cards|[exactly|at most] [<count> own] [<other> (board|common)] [[from] {_LINE}])"
SHARES = (
    Phrase(
        f"(highest|high|lowest|low) ({'|'.join(SUIT_NAMES)}) [down|in the hole] [aces low|aces high]",
        "highest spade down|lowest spade down|lowest spade down, aces low|highest heart",
        _suit_card,
    ),
    Phrase("closest to <place> [not over]", "closest to 21|closest to 21, not over", _total),
    Phrase(
        f"({'|'.join(RANKING_WORDS)}) [hand] [<first_least> or better] [{_USING}] [<least> or better]",
        "|".join(RANKING_NAMES)
        + "|low, 8 or better|high, pair of jacks or better|high, using own cards|high, using at most 2 own"
        "|high, using 2 own and 3 board|high, using one line|high, using 2 own and 3 board from line 1",
        _hand,
    ),
)


def _call_off(said: Said) -> object:
    if said.number() > _MOST_TO_CALL_OFF:
        raise GameError(f"a hand is called off by the {ordinal(_MOST_TO_CALL_OFF)} such card at the latest")
    return CallOff(said.cards(), said.number())


def _legs(said: Said) -> object:
    if not 2 <= said.number() <= _MOST_LEGS:
        raise GameError(f"a pot takes 2 to {_MOST_LEGS} legs")
    return Setting("legs", said.number())


EVENTS = (
    Phrase(
        "[an] up <cards> earns (another|a|an extra) card [up|down]",
        "up 4 earns another card|up 4 earns another card down",
        lambda said: ExtraCard(said.cards(), Face.DOWN if "down" in said else Face.UP),
    ),
    Phrase(
        f"[an] up <cards> costs {_PRICE} [or a fold]",
        "up 3 or 9 costs 0.10|up 10 costs 2 small bets",
        lambda said: PayOrFold(said.cards(), said.cents(), bets=_bets(said)),
    ),
    Phrase(
        "[an] up <cards> matches the pot [at most <amount>]",
        "up 3 matches the pot|up 3 matches the pot, at most 5.00",
        lambda said: PayOrFold(said.cards(), said.cents(), matches_pot=True),
    ),
    Phrase(
        "[a] [<count>] up <cards> calls the hand off",
        "up queen of spades calls the hand off|third up queen calls the hand off",
        _call_off,
    ),
    Phrase(
        "no up <cards> calls the hand off",
        "no up queen calls the hand off",
        lambda said: CallOffIfNone(said.cards()),
    ),
    Phrase(
        "losers match the pot [at most <amount>]",
        "losers match the pot|losers match the pot, at most 1.00",
        lambda said: Burn(said.cents()),
    ),
    Phrase("<count> legs win the pot", "3 legs win the pot", _legs),
    Phrase(
        "(one|a) player must win every share",
        "one player must win every share",
        lambda said: Setting("needs_sweep", 1),
    ),
    Phrase(
        "those in share an unwon pot", "those in share an unwon pot", lambda said: Setting("shares_unwon", 1)
    ),
    Phrase("all ante (every|each) deal", "all ante every deal", lambda said: Setting("antes_again", 1)),
)


def _deck(said: Said) -> object:
    lowest = wild_mask(said.as_written("place")).bit_length() // 4 - 1
    return Setting("lowest_rank", lowest) if 0 <= lowest <= ACE else None


def _jokers(said: Said) -> object:
    return (
        Setting("jokers", int(said["count"][0]))
        if said["count"][0] in map(str, range(len(JOKERS) + 1))
        else None
    )


VOCABULARIES = {
    "players": Vocabulary(
        "the most players", [Phrase("<count>", "8", lambda s: Setting("players", s.number()))]
    ),
    "deck": Vocabulary("a deck from some rank up to the ace", [Phrase("<place> [to] (A|ace)", "6-A", _deck)]),
    "jokers": Vocabulary("0, 1 or 2 jokers", [Phrase("<count> [jokers]", "2", _jokers)]),
    "steps": Vocabulary("a step", STEPS),
    "lines": Vocabulary("a line", [Phrase("<names>", "1, 2, 3", lambda said: Line(tuple(said["names"])))]),
    "wild": Vocabulary("a wild card or rule", WILDS),
    "pot": Vocabulary("a way to win", SHARES),
    "events": Vocabulary("an event", EVENTS),
}
"""The keys that hold phrases, in the order in which they are read and written."""
