"""Every game, declared from shared parts. This is the only module that knows a game by name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from wildhand._core.cards import RANKS
from wildhand._native import wild_mask
from wildhand._rules import house
from wildhand._rules.options import Default, Option, Settings, choice, switch
from wildhand._rules.patterns import (
    HIGH,
    LOW,
    common_cards,
    down,
    draw_poker,
    five_card_stud,
    flop_game,
    seven_card_stud,
    stud,
)
from wildhand._rules.rules import Rules
from wildhand._rules.shares import AllCards, DownCards, Exactly, OneLine, Share
from wildhand._rules.steps import (
    Bet,
    Board,
    Burn,
    Deal,
    DealOut,
    Declare,
    Draw,
    Face,
    HitUntilFrozen,
    InOrOut,
    NameTrump,
    NewStreet,
    Opener,
    Size,
    Tricks,
    TurnOneEach,
    TurnUntilBest,
)
from wildhand._rules.triggers import CallOff, CallOffIfNone
from wildhand._rules.wilds import BoardCard, Fixed, Follow, LowestHeld
from wildhand._scoring.count import read_targets
from wildhand._scoring.scorers import HighSpade, Low, Nearest

Defaults = Mapping[str, Default]


@dataclass(frozen=True)
class Entry:
    name: str
    title: str
    aliases: tuple[str, ...]
    options: tuple[Option, ...]
    build: Callable[[Settings], Rules]


CATALOGUE: dict[str, Entry] = {}


def _add(
    names: str,
    title: str,
    build: Callable[[Settings], Rules],
    options: tuple[Option, ...],
    defaults: Defaults,
) -> None:
    name, *aliases = names.split()
    own = [o.defaulting_to(defaults.get(o.name, o.default)) for o in (*options, *house.MONEY)]
    CATALOGUE[name] = Entry(name, title, tuple(aliases), tuple(own), build)


QUEENS, KINGS = wild_mask("Q"), wild_mask("K")
STUD = (*house.POKER, *house.STUD)

OLD_MAN: Defaults = {
    "limit": "spread",
    "stakes": "0.05/0.50",
    "ante": "0.25",
    "chip": house.chip_of("0.05"),
    "short": "plays-free",
}
CASINO: Defaults = {"ante_by": "all", "opener": house.opener_of("low-card")}
BLINDS: Defaults = {"ante_by": "all", "ante": "0.00", "blinds": house.usual_blinds}


def _follow_the_queen(o: Settings) -> Rules:
    follow = Follow(QUEENS, wild_if_last=o["last_queen"] == "queens")
    return replace(
        seven_card_stud(),
        wilds=(Fixed(QUEENS), follow) if o.is_on("queens_wild") else (follow,),
        triggers=(CallOffIfNone(QUEENS),) if o["no_queen"] == "redeal" else (),
    )


FOLLOW = (
    choice("last_queen", "queens|none", "what is wild if the very last up card is a queen"),
    switch("queens_wild", "off", "whether queens are always wild too"),
    choice("no_queen", "play|redeal", "what happens if no queen falls face up"),
)
_add("follow-the-queen", "Follow the Queen", _follow_the_queen, (*FOLLOW, *STUD), {})


def _split(rules: Rules, o: Settings) -> Rules:
    """Baseball's ending: high-low, with a declare and one more round of betting."""
    declare = (NewStreet("Declare"), Declare(o["locked"]), Bet(Opener.BEST_HIGH, Size.BIG))
    return replace(
        rules,
        steps=rules.steps + (declare if o["split"] == "declare" else ()),
        shares=(HIGH,) if o["split"] == "high-only" else (HIGH, LOW),
    )


def _baseball(o: Settings) -> Rules:
    return _split(seven_card_stud(), o)


def _night_baseball(o: Settings) -> Rules:
    until_best = TurnUntilBest(big_from=5, beaten_stay=o["split"] != "high-only")
    turning = TurnOneEach(big_from=5) if o["turn"] == "one-each" else until_best
    return _split(Rules((NewStreet("Deal"), Deal((Face.UNSEEN,) * 7), turning), (HIGH,), max_players=7), o)


def _old_man_baseball(o: Settings) -> Rules:
    return Rules((NewStreet("Deal"), DealOut(48), TurnUntilBest(big_from=5)), (HIGH,), max_players=9)


SPLIT = (
    choice("split", "declare|cards-speak|high-only", "how the pot is split"),
    choice("locked", "free|call-only|side-pot", "how a player alone in a direction may bet"),
    *house.BOTH_WAYS,
)
TURN = choice("turn", "one-each|until-best", "how many cards a player turns at a time")
INNINGS = (*house.OWN_WILDS, *house.POKER, *house.UP_CARDS)
BASEBALL: Defaults = {"own_wild": "3,9", "extra_card_on": "4"}
RAIN: Defaults = {**BASEBALL, "rain": "on"}
_add("baseball", "Baseball", _baseball, (*SPLIT, *INNINGS, *house.OPENING), BASEBALL)
_add("baseball-with-rain", "Baseball with Rain", _baseball, (*SPLIT, *INNINGS, *house.OPENING), RAIN)
_add("night-baseball no-peek-baseball", "Night Baseball", _night_baseball, (TURN, *SPLIT, *INNINGS), BASEBALL)
_add(
    "old-man-baseball",
    "Old Man Baseball",
    _old_man_baseball,
    INNINGS,
    {**OLD_MAN, **BASEBALL, "fee_on": "3,4,9"},
)


def _fiery_cross(o: Settings) -> Rules:
    arms = [(place, 1) for place in ("Top", "Bottom", "Left", "Right", "Center")]
    cross = common_cards(4, arms, OneLine(((0, 1, 4), (2, 3, 4))), first="Deal", big_from=4)
    center = BoardCard(4, "center", o["center"] == "wild-in-hand", o["center"] == "wild-rank")
    return replace(cross, wilds=() if o["center"] == "plain" else (center,))


CENTER = choice("center", "plain|wild|wild-in-hand|wild-rank", "what the center card makes wild")
_add("fiery-cross", "Fiery Cross", _fiery_cross, (CENTER, *house.POKER), OLD_MAN)


def _roll_your_own(o: Settings) -> Rules:
    streets = "? ? ? ? ? ? ?" if o["betting"] == "each-card" else "??? ? ? ? ?"
    return replace(stud(streets, max_players=8), chosen_down=3)


def _chicago(o: Settings) -> Rules:
    rules = _roll_your_own(o)
    return replace(
        rules,
        steps=(*rules.steps, NewStreet("Declare"), Declare()),
        shares=(HIGH, Share("spade", HighSpade(), DownCards())),
        both_ways="hog",
    )


def _chase_the_queen(o: Settings) -> Rules:
    return replace(
        _roll_your_own(o),
        wilds=(Fixed(QUEENS), Follow(QUEENS)),
        triggers=(CallOff(QUEENS, count=3), CallOffIfNone(QUEENS)),
    )


BETTING = choice("betting", "each-card|stud", "a betting round after each card, or from the third")
_add("chicago", "Chicago", _chicago, (BETTING, *house.BOTH_WAYS, *STUD), OLD_MAN)
_add("chase-the-queen chase-the-bitch", "Chase the Queen", _chase_the_queen, (BETTING, *STUD), OLD_MAN)


BASES: dict[str, Callable[[Settings], Rules]] = {
    "seven-card-stud": lambda o: seven_card_stud(),
    "five-card-stud": lambda o: five_card_stud(),
    "five-card-draw": lambda o: draw_poker(5, int(o["max_draw"])),
    "seven-card-draw": lambda o: draw_poker(7, int(o["max_draw"])),
}


def _on_a_base(o: Settings) -> Rules:
    return BASES[o["base"]](o)


def _kings_and_little_ones(o: Settings) -> Rules:
    return replace(_on_a_base(o), wilds=(LowestHeld(KINGS, needs_key=o.is_on("needs_king")),))


BASE = (choice("base", "|".join(BASES), "how the game is dealt"), *house.DRAW, *STUD)
NEEDS_KING = switch("needs_king", "on", "whether the little ones are wild only beside a king")
_add("kings-and-little-ones", "Kings and Little Ones", _kings_and_little_ones, (NEEDS_KING, *BASE), OLD_MAN)
_add("dime-store", "Dime Store", _on_a_base, (*house.OWN_WILDS, *BASE), {**OLD_MAN, "own_wild": "5,T"})


STAY_AND_DRAW = (InOrOut(), NewStreet("Draw"), Draw((3, 2, 1, 0)))


def _lou(o: Settings) -> Rules:
    steps = (NewStreet("Deal"), down(3), NameTrump(o["trump"] == "turned"), *STAY_AND_DRAW, Tricks(3))
    return Rules(steps, (), max_players=7, lowest_rank=RANKS.index("9"), burn=Burn(o.cents("max_burn")))


def _guts(o: Settings) -> Rules:
    steps = (NewStreet("Deal"), down(3), Board(2), *STAY_AND_DRAW)
    return Rules(steps, (HIGH,), max_players=10, burn=Burn(o.cents("max_burn")))


TRUMP = choice("trump", "dealer|turned", "how trump is chosen")
_add("lou", "Lou", _lou, (TRUMP, *house.BURNS), OLD_MAN)
_add(
    "guts-spit-in-the-ocean old-man-guts",
    "Guts (Spit in the Ocean)",
    _guts,
    (*house.BURNS, *house.POKER),
    OLD_MAN,
)


def _count(o: Settings) -> Rules:
    low, high = read_targets(o["targets"])
    always = o["under"] == "always"
    hits = HitUntilFrozen(passes=3, in_a_row=o["passes"] == "in-a-row", big_from=3)
    shares = (
        Share("high", Nearest(high, always)),
        Share("low", Nearest(low, always, must_stay_under=o["over_low"] == "plays-high")),
    )
    return Rules((NewStreet("Deal"), Deal((Face.DOWN, Face.UP)), hits), shares, max_players=13)


COUNT = (
    house.Targets("targets", "5/25", "the low and the high target"),
    choice("passes", "total|in-a-row", "which three passes freeze a player"),
    choice("under", "tie-break|always", "when under beats over"),
    choice("over_low", "may-win|plays-high", "whether a player over the low target may win the low"),
)
_add("five-twenty-five", "Five/Twenty-Five", _count, COUNT, OLD_MAN)
_add("three-thirty-three", "Three/Thirty-Three", _count, COUNT, {**OLD_MAN, "targets": "3/33"})
_add("seven-forty-seven", "Seven/Forty-Seven", _count, COUNT, {**OLD_MAN, "targets": "7/47"})


EIGHT_LOW = Low(eight_or_better=True)
TWO_OF_FOUR = Exactly(own=2, board=3)


def _stud_hi_lo(o: Settings) -> Rules:
    return replace(
        seven_card_stud(on_a_pair=Size.SMALL_EVEN_ON_A_PAIR), shares=(HIGH, Share("low", EIGHT_LOW))
    )


def _razz(o: Settings) -> Rules:
    return replace(
        seven_card_stud(opener=Opener.BEST_LOW, on_a_pair=Size.SMALL_EVEN_ON_A_PAIR), shares=(LOW,)
    )


def _omaha_hi_lo(o: Settings) -> Rules:
    omaha = flop_game(4, TWO_OF_FOUR)
    return replace(omaha, shares=(*omaha.shares, Share("low", EIGHT_LOW, TWO_OF_FOUR)))


DRAW = (*house.DRAW, *house.POKER)
_add("seven-card-stud stud 7cs", "Seven-Card Stud", BASES["seven-card-stud"], STUD, CASINO)
_add("stud-hi-lo stud-eight stud8", "Stud Hi-Lo", _stud_hi_lo, STUD, CASINO)
_add("razz", "Razz", _razz, STUD, CASINO)
_add("five-card-stud", "Five-Card Stud", BASES["five-card-stud"], STUD, CASINO)
_add("five-card-draw 5cd", "Five-Card Draw", BASES["five-card-draw"], DRAW, CASINO)
_add("seven-card-draw", "Seven-Card Draw", BASES["seven-card-draw"], DRAW, CASINO)
_add(
    "holdem texas-holdem nlhe nlh",
    "Texas Hold'em",
    lambda o: flop_game(2, AllCards()),
    house.POKER,
    {**BLINDS, "limit": "none"},
)
_add("omaha plo plo4", "Omaha", lambda o: flop_game(4, TWO_OF_FOUR), house.POKER, {**BLINDS, "limit": "pot"})
_add("omaha-hi-lo omaha-eight o8", "Omaha Hi-Lo", _omaha_hi_lo, house.POKER, BLINDS)
