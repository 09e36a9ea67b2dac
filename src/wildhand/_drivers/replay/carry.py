"""What a deal starts from: its headers, and what the deal before leaves for it."""

from dataclasses import dataclass, field

from wildhand._drivers.replay.passages import Passage
from wildhand._drivers.replay.players import as_player
from wildhand._errors import NotationError
from wildhand._games.game import Game
from wildhand._machine import Machine
from wildhand._parts.moves import Setup
from wildhand._records.exact import by_name
from wildhand._records.headers import (
    EVERYONE,
    read_carried,
    read_stacks,
)
from wildhand._records.roster import name_key
from wildhand._table.settlement import next_setup


@dataclass(frozen=True)
class Carry:
    left: Setup | None = None  # The deal that the last one calls for.
    left_by: Game | None = None
    stacks: dict[str, int | None] = field(default_factory=dict)

    def after(self, machine: Machine, game: Game) -> "Carry":
        # An all-in tells how much a player had for that deal, but not what they have for the next.
        stacks = zip(machine.seats, machine.setup.stacks or (), strict=False)
        known = {seat.name: seat.stack for seat, stack in stacks if stack is not None}
        return Carry(next_setup(machine), game, self.stacks | known)

    def again(self, game: Game) -> Setup | None:
        return self.left if self.left_by is not None and self.left_by.extends == game.extends else None

    def setup(self, passage: Passage, game: Game, names: tuple[str, ...], narrator: str) -> Setup:
        again, headers = self.again(game), passage.headers
        setup = Setup(names, tuple(map(self.stacks.get, names)), self.left.carried if self.left else 0)
        if again:
            legs = dict(zip(again.names, again.legs, strict=False))
            setup = setup._replace(
                round=again.round,
                antes_again=again.antes_again,
                legs=tuple(legs.get(name, 0) for name in names),
            )
        if header := headers.get("stacks"):
            stacks = by_name(header.value) or read_stacks(header)
            stacks = {as_player(passage, name, narrator): cents for name, cents in stacks.items()}
            stacks |= {
                name: cents
                for name in names
                for other, cents in stacks.items()
                if name_key(other) == name_key(name) != "" and name not in stacks and other not in names
            }
            setup = setup._replace(stacks=tuple(stacks.get(name, stacks.get(EVERYONE)) for name in names))
        if header := headers.get("legs"):
            legs = {
                passage.names.get(name, name): cents // 100 for name, cents in by_name(header.value).items()
            }
            if not (legs and legs.keys() <= set(names) and max(legs.values()) < 10):
                raise NotationError(f"line {header.line}: cannot read the legs; write them as 'Al 2, Bo 1'")
            setup = setup._replace(legs=tuple(legs.get(name, 0) for name in names))
        if header := headers.get("round"):
            number, _, antes = header.value.partition(",")
            setup = setup._replace(round=max(1, int(number)), antes_again=bool(antes))
        return setup._replace(carried=read_carried(headers["carried"])) if "carried" in headers else setup
