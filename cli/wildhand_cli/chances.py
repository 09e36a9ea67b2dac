"""Each street's shares of the pot, for `replay --odds`."""

from collections.abc import Sequence
from typing import NamedTuple

import wildhand as wh
from wildhand_cli.wording import percent

_SEED = 0  # The same hand always gets the same figures.


class Chances(NamedTuple):
    """A street's odds, or why it has none. Both are None where odds were not asked for."""

    odds: "wh.Odds | None" = None
    problem: str | None = None
    has_side_pot: bool = False

    def share(self, name: str) -> float | None:
        if self.odds is None or self.odds.called_off == 1:
            return None
        return next((p.equity for p in self.odds.players if p.name == name and not p.folded), None)

    def remark(self) -> str | None:
        if self.odds is None:
            return self.problem and f"No odds here: {self.problem}."
        if self.odds.called_off == 1:
            return "No odds here: the hand is called off."
        rained = f"Called off {percent(self.odds.called_off)} of the time; the shares are for the rest."
        side = "These are shares of the main pot: a player who is all in cannot win a side pot."
        return (
            " ".join([*self.odds.notes] + [rained] * bool(self.odds.called_off) + [side] * self.has_side_pot)
            or None
        )


class Replayed(NamedTuple):
    """A hand, and beside each of its streets the chances."""

    hand: wh.PlayedHand
    chances: Sequence[Chances]

    @property
    def has_odds(self) -> bool:
        return any(street.odds for street in self.chances)

    def method(self) -> str:
        """What the shares mean, and how they were found."""
        found = [street.odds for street in self.chances if street.odds]
        error = max(player.stderr for odds in found for player in odds.players)
        sampled = f" Those that are sampled have a standard error of at most {max(error, 0.0001):.2%}."
        policies = [odds.policy for odds in found if odds.policy][:1]  # The first covers every choice.
        meaning = (
            "Percentages are expected shares of the pot before the betting, if all stay in and cards speak."
        )
        return " ".join([meaning + sampled * (not all(odds.exact for odds in found)), *policies])

    def to_dict(self) -> dict[str, object]:
        data = self.hand.to_dict()
        for street, (odds, problem, _) in zip(data["streets"], self.chances, strict=True):
            if odds or problem:
                street.update(odds=odds and odds.to_dict(), odds_problem=problem)
        return data


def replayed(hand: wh.PlayedHand, *, with_odds: bool, quick: bool = False) -> Replayed:
    return Replayed(
        hand, [_chances(hand, street, quick) if with_odds else Chances() for street in hand.streets]
    )


def _chances(hand: wh.PlayedHand, street: wh.Street, quick: bool) -> Chances:
    try:
        return Chances(
            wh.odds_at(hand, street.number, seed=_SEED, quick=quick), None, _has_side_pot(hand, street)
        )
    except wh.WildhandError as error:
        return Chances(problem=str(error))


def _has_side_pot(hand: wh.PlayedHand, street: wh.Street) -> bool:
    so_far = (event for each in hand.streets if each.number <= street.number for event in each.events)
    return any(a.pot and a.share != "uncalled" for a in hand.awards) and any(
        e.detail == "all in" for e in so_far
    )
