"""The options for antes, blinds and limits, which every game has."""

from collections.abc import Callable

from wildhand._core.money import money_text, to_cents
from wildhand._errors import GameError
from wildhand._games.options import NONE, Default, Money, MoneyPair, Number, Option, Settings, choice, switch
from wildhand._parts.stakes import Limit, Stakes

BY_THE_STAKES = "by-the-stakes"
"""The default of `blinds` in a game that has them, whatever its stakes."""


def usual(name: str, value: str) -> Default:
    """A file's default for an option. Some give way to what is stated for other options."""
    if name == "chip":
        return lambda o: "0.01" if o.off_the_chip(to_cents(value)) else value
    if name == "opener":
        return _opener(value)
    if name == "button_blind":
        return lambda o: value if o["blinds"] == NONE else "off"
    return _usual_blinds if (name, value) == ("blinds", BY_THE_STAKES) else value


def _usual_blinds(o: Settings) -> str:
    small = o.amounts("stakes")[0]
    return f"{money_text(-(-small // 2))}/{money_text(small)}" if o["limit"] == Limit.FIXED else o["stakes"]


def _opener(usual: str) -> Callable[[Settings], str]:
    """Stating a bring-in asks for one, and stating blinds does away with it."""
    return lambda o: (
        "low-card"
        if "bring_in" in o.stated
        else usual
        if (o["blinds"], o["button_blind"]) == (NONE, "off")
        else "high"
    )


def _usual_stakes(o: Settings) -> str:
    """Blinds of a given size set the stakes."""
    if o.stated.get("blinds", o.options["blinds"].default) in (NONE, _usual_blinds):
        return "1.00/2.00"
    big = o.amounts("blinds")[-1]
    return f"{money_text(big)}/{money_text(2 * big)}" if o["limit"] == Limit.FIXED else o["blinds"]


MONEY = (
    Money("ante", "1.00", "what the dealer, or each player, antes", may_be_zero=True),
    Option("ante_by", "all", "who antes", ("dealer", "all")),
    choice("limit", "fixed|spread|pot|none", "the betting limit"),
    MoneyPair("stakes", _usual_stakes, "the small and big bet, or the ends of the spread"),
    Number(
        "max_raises",
        lambda o: "3" if o["limit"] == Limit.FIXED else NONE,
        "the most raises in a round",
        (NONE,),
    ),
    switch("heads_up_cap", "on", "whether max_raises holds in a round that starts with two players"),
    MoneyPair("blinds", NONE, "the small and big blind", (NONE,)),
    Money("straddle", "off", "a third, live blind; on is twice the big blind", ("off", "on")),
    Money("button_blind", "off", "one blind, from the dealer; on is the small bet", ("off", "on")),
    Money("chip", "0.01", "the smallest chip"),
    choice("short", "side-pot|plays-free", "what becomes of a player who runs out of money"),
)
OPENING = (
    Option("opener", _opener("high"), "who starts the first round", ("high", "low-card")),
    Money(
        "bring_in",
        lambda o: money_text(-(-o.amounts("stakes")[0] // 2)),
        "the forced bet with opener=low-card",
    ),
)


def stakes_of(o: Settings, *, has_up_cards: bool) -> Stakes:
    for name in o.off_the_chip(o.cents("chip")):
        raise GameError(f"option {name}: {o[name]} cannot be paid in chips of {o['chip']}")
    small, big = o.amounts("stakes")
    blinds = tuple(o.amounts("blinds"))
    bring_in = o.cents("bring_in") if has_up_cards and "opener" in o and o["opener"] == "low-card" else 0
    if bring_in > small:
        raise GameError(f"option bring_in: {o['bring_in']} is more than the small bet, {money_text(small)}")
    if bring_in and blinds:
        raise GameError("a game takes blinds or a bring-in, not both")
    button = small if o.is_on("button_blind") else sum(o.amounts("button_blind"))
    if button and (blinds or bring_in):
        raise GameError("option button_blind goes with no other blinds and no bring-in")
    return Stakes(
        limit=Limit(o["limit"]),
        small=small,
        big=big,
        max_raises=None if o["max_raises"] == NONE else int(o["max_raises"]),
        capped_heads_up=o.is_on("heads_up_cap"),
        ante=o.cents("ante"),
        dealer_antes=o["ante_by"] == "dealer",
        bring_in=bring_in,
        blinds=blinds,
        straddle=_straddle(o, blinds[-1]) if blinds and o["straddle"] != "off" else 0,
        chip=o.cents("chip"),
        bust_play_free=o["short"] == "plays-free",
        button_blind=button,
    )


def _straddle(o: Settings, big_blind: int) -> int:
    straddle = 2 * big_blind if o.is_on("straddle") else o.cents("straddle")
    if straddle <= big_blind:
        raise GameError(
            f"option straddle: {o['straddle']} must be more than the big blind, {money_text(big_blind)}"
        )
    return straddle
