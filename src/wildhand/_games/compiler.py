"""From a definition and the options stated for it to the rules that the machine plays."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from wildhand._core.text import quoted, suggestion
from wildhand._errors import GameError
from wildhand._games import house, money
from wildhand._games.checks import MIN_PLAYERS, check_in_force, checked, is_always_called_off
from wildhand._games.definition import Definition, catalogue_definition
from wildhand._games.draft import Draft, with_names
from wildhand._games.options import Option, Settings, option_name
from wildhand._games.streets import in_streets, shows_cards
from wildhand._parts.rules import Rules
from wildhand._parts.shares import Ranked, Share, SuitCard, Uses
from wildhand._parts.stakes import Burn, Ending
from wildhand._parts.steps import Board, Step, Tricks, TurnUntilBest
from wildhand._parts.triggers import Trigger
from wildhand._parts.wilds import Fixed, WildRule


class Variant(NamedTuple):
    """A game with its own options settled, and the shared ones still to come."""

    definition: Definition
    draft: Draft
    every: Draft
    rules: Rules
    options: Mapping[str, Option]
    defaults: Mapping[str, str]

    def read(self, written: str, value: object) -> tuple[str, str]:
        name = option_name(written)
        if name not in self.options:
            game = self.definition if self.definition.text else catalogue_definition(self.definition.extends)
            hint = (
                suggestion(name, self.options)
                or f"; see `wildhand rules {'FILE' if game.text else game.name}`"
            )
            raise GameError(f"{game.title} has no option {quoted(written)}{hint}")
        return name, self.options[name].read(value)

    def compiled(self, stated: Mapping[str, str]) -> tuple[Rules, dict[str, str]]:
        """The rules, and the value of each option that bears on them."""
        o = Settings(list(self.options.values()), stated)
        rules = _finished(house.with_options(self.rules, o))
        check_in_force(self.draft, rules)
        if self.definition.text and is_always_called_off(self.draft, rules):
            raise GameError("with rain or rain_on so, every hand would be called off")
        values = {name: o[name] for name in self.options}
        for name, need in house.idle_options(o, rules, self.every).items():
            if values.pop(name) != self.options[name].default:
                raise GameError(f"option {name} needs {need}, and {self.definition.title} has none")
        if "jokers" in values:
            values |= {"jokers": str(rules.jokers), "bug": Option.word(rules.bug)}
        return rules, values

    def toml(self, stated: Mapping[str, str]) -> str:
        """The game as a file that needs no other, and so with no parent's `players` that it cannot seat."""
        keys, most = dict(self.definition.keys), self.rules.max_players
        if self.draft.setting("players") > most:
            keys["players"] = most
        return replace(self.definition, keys=keys).toml(self.defaults, stated)


def variant_of(definition: Definition, changes: Mapping[str, object]) -> Variant:
    values = []
    for name, option in definition.own_options.items():
        value = option.default
        if name in definition.defaults:
            with definition.defaults[name].spot.blamed():
                value = option.read(definition.defaults[name].value)
        values.append(option.read(changes.get(name, value)))
    return _variant(definition, tuple(values))


@lru_cache(maxsize=256)
def _variant(definition: Definition, own: tuple[str, ...]) -> Variant:
    values = dict(zip(definition.own_options, own, strict=True))
    clauses = [clause.filled(values, definition.own_options) for clause in definition.clauses]
    # A phrase is refused even where no option in force asks for it.
    every = Draft(clauses)
    draft = Draft(clause for clause in clauses if clause.holds(values))
    if not draft.parts(Step):
        raise definition.spot.under("steps").refusal(
            "the game has no steps; start with one such as 'deal 5 down'"
        )
    if definition.keys.get("pot") == [] and not draft.parts(Tricks):
        raise definition.spot.under("pot").refusal('the pot needs a way to be won, such as pot = ["high"]')
    draft.look_up_places()
    rules = checked(draft, _as_written(draft))
    options = dict(definition.own_options)
    for option in house.shared_options(rules, every):
        if options.setdefault(option.name, option) is not option:
            spot = definition.spot.under("own_options").under(option.name)
            raise spot.refusal(f"the game has an option {quoted(option.name)} already; choose another name")
    defaults: dict[str, str] = {}
    variant = Variant(definition, draft, every, rules, options, defaults)
    for name, (value, spot) in definition.defaults.items():
        # A parent's default lapses with the parts that it was for.
        if name in options or not spot.is_inherited:
            with spot.blamed():
                by_the_stakes = name == "blinds" and Option.word(value) == money.BY_THE_STAKES
                defaults[name] = money.BY_THE_STAKES if by_the_stakes else variant.read(name, value)[1]
            options[name] = options[name].defaulting_to(money.usual(name, defaults[name]))
    return variant


def _as_written(draft: Draft) -> Rules:
    steps, first_street = in_streets([part for part, _ in draft.found])
    unsaid = [] if draft.parts(Tricks) else [Share("", Ranked("high"))]
    shares = draft.parts(Share) or unsaid
    if any(board.to_beat for board in draft.parts(Board)):
        shares = [replace(share, uses=Uses(share.uses.own, board=0)) for share in shares]
    return Rules(
        steps=steps,
        shares=tuple(shares),
        max_players=MIN_PLAYERS,
        wilds=tuple(rule for rule in dict.fromkeys(draft.parts(WildRule)) if rule != Fixed(0)),
        triggers=tuple(draft.parts(Trigger)) if any(map(shows_cards, steps)) else (),
        burn=next(reversed(draft.parts(Burn)), None),
        lowest_rank=draft.setting("lowest_rank"),
        jokers=draft.setting("jokers"),
        bug=bool(draft.setting("bug")),
        first_street=first_street,
        chosen_down=draft.setting("chosen_down"),
        ending=Ending(
            needs_sweep=bool(draft.setting("needs_sweep")),
            shares_unwon=bool(draft.setting("shares_unwon")),
            legs=draft.setting("legs"),
            antes_again=bool(draft.setting("antes_again")),
        ),
    )


def _finished(rules: Rules) -> Rules:
    """What follows from the shares, once options have settled them."""
    is_split = len(rules.shares) > 1
    has_suit = any(isinstance(share.scorer, SuitCard) for share in rules.shares)
    return replace(
        rules,
        steps=tuple(
            replace(s, beaten_stay=is_split) if isinstance(s, TurnUntilBest) else s for s in rules.steps
        ),
        shares=with_names(rules.shares),
        ending=replace(rules.ending, needs_sweep=rules.ending.needs_sweep and is_split),
        both_ways="all" if len(rules.shares) > 2 else "hog" if has_suit else "both",
    )
