"""Where each street of a deal starts, what it is called, and who opens its betting."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from wildhand._games.phrases import Places, ordinal
from wildhand._parts.steps import (
    Bet,
    Board,
    Deal,
    DealOut,
    Face,
    FixOrder,
    InOrOut,
    KillRank,
    NameTrump,
    NewStreet,
    Opener,
    Reveal,
    Rounds,
    Step,
    Tricks,
)

_FLOP_GAME = {"Flop": 3, "Turn": 1, "River": 1}


@dataclass
class _Stretch:
    """The steps of one street."""

    name: str = ""
    steps: list[Step] = field(default_factory=list)

    def takes(self, step: Step) -> bool:
        """Betting ends a street, and any step in which players choose cards has one to itself."""
        if isinstance(step, Rounds | Tricks):
            return True  # They start their own.
        if any(isinstance(earlier, Bet | Rounds) for earlier in self.steps):
            return False
        if isinstance(step, Deal | DealOut | Board | Reveal):
            return all(
                isinstance(earlier, Deal | DealOut | Board | FixOrder | KillRank) for earlier in self.steps
            )
        return not self.steps or isinstance(step, Bet | InOrOut | NameTrump | KillRank)

    def dealt(self) -> int:
        return sum(len(step.faces) for step in self.steps if isinstance(step, Deal))

    def board(self) -> int:
        return sum(step.count for step in self.steps if isinstance(step, Board))


def shows_cards(step: object) -> bool:
    """Whether the step can put a player's card face up."""
    if isinstance(step, Deal):
        return Face.UP in step.faces or Face.CHOSEN in step.faces
    return isinstance(step, Reveal | Rounds)


def in_streets(parts: Sequence[object]) -> tuple[tuple[Step, ...], int]:
    """The steps among the parts with a named street before each stretch, and the first street's number."""
    streets = _stretches(parts)
    dealing = [street for street in streets if street.dealt()]
    is_stud = len(dealing) > 1 and any(shows_cards(step) for street in dealing for step in street.steps)
    boards = [street for street in streets if street.board()]
    if not is_stud and [street.board() for street in boards] == list(_FLOP_GAME.values()):
        for street, name in zip(boards, _FLOP_GAME, strict=True):
            street.name = street.name or name
        streets[0].name = streets[0].name or "Preflop"
    dealt = 0
    for street in streets:
        dealt += street.dealt()
        if is_stud and street.dealt():
            street.name = street.name or f"{ordinal(dealt).capitalize()} Street"
        street.name = street.name or _called_after(street.steps[0])
    steps = (
        step
        for street, name in zip(streets, _distinct(streets), strict=True)
        for step in (name, *street.steps)
    )
    return tuple(steps), (streets[0].dealt() or 1) if is_stud else 1


def _stretches(parts: Sequence[object]) -> list[_Stretch]:
    streets = [_Stretch()]
    cards_show, places = False, ""
    for part in parts:
        if isinstance(part, Places):
            places = " and ".join(part.names).title().replace(" And ", " and ") if len(part.names) < 3 else ""
        elif isinstance(part, NewStreet):
            streets.append(_Stretch(part.name))
        elif isinstance(part, Step):
            if not streets[-1].takes(part):
                streets.append(_Stretch(places))
            cards_show, places = cards_show or shows_cards(part), ""
            blind = (
                replace(part, opener=Opener.DEALERS_LEFT)
                if isinstance(part, Bet) and not cards_show
                else None
            )
            streets[-1].steps.append(blind or part)
    return [street for street in streets if street.steps]


def _called_after(step: Step) -> str:
    if isinstance(step, DealOut | Rounds):
        return "Deal"
    names = {InOrOut: "In or Out", NameTrump: "Trump", FixOrder: "Reveal", KillRank: "Discard"}
    return names.get(type(step), type(step).__name__)


def _distinct(streets: Sequence[_Stretch]) -> list[NewStreet]:
    """Streets that would share a name are counted: First Draw, Second Draw."""
    names = [street.name for street in streets]
    while len({name.lower() for name in names}) < len(names):
        total, seen = Counter(name.lower() for name in names), Counter[str]()
        for at, name in enumerate(names):
            if total[name.lower()] > 1:
                seen[name.lower()] += 1
                names[at] = f"{ordinal(seen[name.lower()]).capitalize()} {name}"
    return [NewStreet(name) for name in names]
