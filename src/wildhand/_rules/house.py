"""The options that many games share, and the parts that each of them makes."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from wildhand._core.money import money_text, to_cents
from wildhand._errors import GameError
from wildhand._rules.options import NONE, CardSet, Money, MoneyPair, Number, Option, Settings, choice, switch
from wildhand._rules.rules import Rules
from wildhand._rules.stakes import Limit, Stakes
from wildhand._rules.steps import Face
from wildhand._rules.triggers import CallOff, ExtraCard, PayOrFold, Trigger
from wildhand._rules.wilds import Fixed, WildRule
from wildhand._scoring.count import read_targets


@dataclass(frozen=True)
class Targets(Option):
    def accepts(self) -> tuple[str, ...]:
        return ("LOW/HIGH",)

    def read_other(self, value: object) -> str:
        return "/".join(f"{halves / 2:g}" for halves in read_targets(value))


def chip_of(usual: str) -> Callable[[Settings], str]:
    """The usual chip, unless the stated amounts need cents."""
    return lambda o: "0.01" if o.off_the_chip(to_cents(usual)) else usual


def usual_blinds(o: Settings) -> str:
    small = o.amounts("stakes")[0]
    return f"{money_text(-(-small // 2))}/{money_text(small)}" if o["limit"] == Limit.FIXED else o["stakes"]


def opener_of(usual: str) -> Callable[[Settings], str]:
    """Stating a bring-in asks for one, and stating blinds does away with it."""
    return lambda o: "low-card" if "bring_in" in o.stated else usual if o["blinds"] == NONE else "high"


def _usual_stakes(o: Settings) -> str:
    """Stated blinds set the stakes."""
    if o.stated.get("blinds", NONE) == NONE:
        return "1.00/2.00"
    big = o.amounts("blinds")[-1]
    return f"{money_text(big)}/{money_text(2 * big)}" if o["limit"] == Limit.FIXED else o["blinds"]


def _on_if_stated(cards: str) -> Callable[[Settings], str]:
    """Naming the cards of a rule asks for the rule."""
    return lambda o: "on" if cards in o.stated else "off"


def _half_the_small_bet(o: Settings) -> str:
    return money_text(-(-o.amounts("stakes")[0] // 2))


def _usual_raises(o: Settings) -> str:
    return "3" if o["limit"] == Limit.FIXED else NONE


MONEY = (
    Money("ante", "1.00", "what the dealer, or each player, antes", may_be_zero=True),
    choice("ante_by", "dealer|all", "who antes"),
    choice("limit", "fixed|spread|pot|none", "the betting limit"),
    MoneyPair("stakes", _usual_stakes, "the small and big bet, or the ends of the spread"),
    Number("max_raises", _usual_raises, "the most raises in a round", (NONE,)),
    MoneyPair("blinds", NONE, "the small and big blind", (NONE,)),
    Money("chip", "0.01", "the smallest chip"),
    choice("short", "side-pot|plays-free", "what becomes of a player who runs out of money"),
)
POKER = (
    CardSet("wild", NONE, "more wild ranks or cards"),
    choice("jokers", "0|1|2", "jokers in the deck"),
)
OWN_WILDS = (CardSet("own_wild", NONE, "the game's own wild ranks or cards"),)
OPENING = (
    Option("opener", opener_of("high"), "who starts the first round", ("high", "low-card")),
    Money("bring_in", _half_the_small_bet, "the forced bet with opener=low-card"),
)
UP_CARDS = (
    CardSet("extra_card_on", NONE, "up cards that earn another card", most=12),
    choice("extra_card", "up|down", "how that card is dealt"),
    Money("pot_match", _on_if_stated("pot_match_on"), "whether an up card must match the pot", ("off", "on")),
    CardSet("pot_match_on", "3", "the up cards that do so"),
    CardSet("fee_on", NONE, "up cards that make their holder pay a fee or fold"),
    Money("fee", "0.10", "that fee"),
    switch("rain", _on_if_stated("rain_on"), "whether an up card calls the hand off"),
    # With more cards than these hardly a hand would ever be finished.
    CardSet("rain_on", "card:Qs", "the up cards that do so", most=4),
)
STUD = (*OPENING, *UP_CARDS)
BOTH_WAYS = (choice("both_tie", "shares|loses", "what a tie does to a player who goes both ways"),)
DRAW = (choice("max_draw", "3|4|5", "the most cards drawn; with 3, four beside an ace"),)
BURNS = (Money("max_burn", "1.00", "the most that a loser pays into the next pot"),)


def with_house_options(rules: Rules, o: Settings) -> Rules:
    """A game's own rules with what the shared options add to them."""
    rules = replace(rules, stakes=_stakes(o, has_up_cards=rules.up_cards_each > 0))
    if "wild" in o:
        rules = replace(rules, wilds=_with_fixed_wilds(rules.wilds, o), jokers=int(o["jokers"]))
    if "rain" in o and (rules.up_cards_each or rules.is_no_peek):
        rules = replace(rules, triggers=(*rules.triggers, *_up_card_triggers(o)))
    if "both_tie" in o:
        rules = replace(rules, both_ways_may_tie=o["both_tie"] == "shares")
    return rules


def _with_fixed_wilds(wilds: tuple[WildRule, ...], o: Settings) -> tuple[WildRule, ...]:
    cards = o.cards("wild") | (o.cards("own_wild") if "own_wild" in o else 0)
    return (Fixed(cards), *wilds) if cards else wilds


def _up_card_triggers(o: Settings) -> list[Trigger]:
    """In the order in which they act: a card is paid for before it brings another."""
    triggers: list[Trigger] = []
    if o.is_on("rain"):
        triggers.append(CallOff(o.cards("rain_on")))
    if o["pot_match"] != "off":
        most = None if o.is_on("pot_match") else o.cents("pot_match")
        triggers.append(PayOrFold(o.cards("pot_match_on"), most, matches_pot=True))
    triggers.append(PayOrFold(o.cards("fee_on"), o.cents("fee")))
    triggers.append(ExtraCard(o.cards("extra_card_on"), Face(o["extra_card"])))
    return [trigger for trigger in triggers if trigger.cards]


def _stakes(o: Settings, *, has_up_cards: bool) -> Stakes:
    for name in o.off_the_chip(o.cents("chip")):
        raise GameError(f"option {name}: {o[name]} cannot be paid in chips of {o['chip']}")
    small, big = o.amounts("stakes")
    bring_in = o.cents("bring_in") if has_up_cards and "opener" in o and o["opener"] == "low-card" else 0
    if bring_in > small:
        raise GameError(f"option bring_in: {o['bring_in']} is more than the small bet, {money_text(small)}")
    if bring_in and o.amounts("blinds"):
        raise GameError("a game takes blinds or a bring-in, not both")
    return Stakes(
        limit=Limit(o["limit"]),
        small=small,
        big=big,
        max_raises=None if o["max_raises"] == NONE else int(o["max_raises"]),
        ante=o.cents("ante"),
        dealer_antes=o["ante_by"] == "dealer",
        bring_in=bring_in,
        blinds=tuple(o.amounts("blinds")),
        chip=o.cents("chip"),
        bust_play_free=o["short"] == "plays-free",
    )
