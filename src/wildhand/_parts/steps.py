"""The steps of a deal. Each explains itself, and compiles to the machine's operations."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import NamedTuple

from wildhand._core.money import money_text
from wildhand._core.text import listed
from wildhand._parts.stakes import Bets

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Face(StrEnum):
    """In the order of ext/machine/structs.pxi."""

    UP = "up"
    DOWN = "down"
    UNSEEN = "unseen"  # Down, and not even its holder may look.
    OUTWARD = "outward"  # Seen by every player but its holder.
    CHOSEN = "chosen"  # Up or down as the player says; no card lies this way.


class Opener(StrEnum):
    SHOWING = "showing"  # The best hand showing. Where none shows, all tie and the dealer's left opens.
    DEALERS_LEFT = "left"
    TURNER = "turner"  # Whoever has just turned cards into the lead.


class Size(Enum):
    """In the order of ext/machine/structs.pxi."""

    SMALL = "the small bet"
    EITHER_ON_A_PAIR = "the small bet, or the big one with a pair showing"
    SMALL_EVEN_ON_A_PAIR = "the small bet, even with a pair showing"
    BIG = "the big bet"


class Op(NamedTuple):
    """One operation of a program. ext/machine/program.pxi lists the codes, and the ways of each."""

    code: str
    number: int = 0
    way: str = ""
    limits: tuple[int, ...] = ()
    name: str = ""
    size: Size = Size.SMALL
    amount: int = 0


def in_figures_or_words(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def cards_in_words(count: int, kind: str = "") -> str:
    return " ".join(filter(None, (in_figures_or_words(count), kind, "card" if count == 1 else "cards")))


def _rounds(test: Op, play: Op, opener: Opener, big_from: int) -> list[Op]:
    """While `test` holds: a numbered street, `play`, and a betting round."""
    body = [Op("street", way="numbered", name="Round"), play, Op("bet", big_from, opener)]
    return [test._replace(limits=(len(body) + 1,)), *body, Op("again", len(body) + 1)]


@dataclass(frozen=True, slots=True)
class Step(ABC):
    @abstractmethod
    def explain(self) -> str:
        """The step as a clause, without a capital or a full stop."""

    @abstractmethod
    def ops(self) -> list[Op]: ...


@dataclass(frozen=True, slots=True)
class NewStreet(Step):
    """Starts a named part of the deal. Every game's first step is one."""

    name: str

    def explain(self) -> str:
        return self.name

    def ops(self) -> list[Op]:
        return [Op("street", name=self.name)]


@dataclass(frozen=True, slots=True)
class Deal(Step):
    """One card to each player in turn, once for each face."""

    faces: tuple[Face, ...]

    def explain(self) -> str:
        if Face.CHOSEN in self.faces:
            return f"each player gets {cards_in_words(len(self.faces))}, up or down as they choose"
        kinds = dict.fromkeys(self.faces)
        cards = listed(cards_in_words(self.faces.count(face), face) for face in kinds)
        return f"each player gets {cards}{', seen by all but its holder' * (Face.OUTWARD in kinds)}"

    def ops(self) -> list[Op]:
        return [Op("deal", way=face) for face in self.faces]


@dataclass(frozen=True, slots=True)
class DealOut(Step):
    """An equal pile of unseen cards to each player."""

    total: int

    def explain(self) -> str:
        return f"{self.total} cards are shared out equally, down and unseen, and the rest is the kitty"

    def ops(self) -> list[Op]:
        return [Op("deal", self.total, Face.UNSEEN)]


@dataclass(frozen=True, slots=True)
class Board(Step):
    """With `to_beat` the cards are a hand that is nobody's, and no player uses them."""

    count: int
    to_beat: bool = False

    def explain(self) -> str:
        verb = "is" if self.count == 1 else "are"
        if self.to_beat:
            return f"{cards_in_words(self.count)} from the deck {verb} the hand to beat"
        return f"{cards_in_words(self.count, 'common')} {verb} turned up"

    def ops(self) -> list[Op]:
        return [Op("board", self.count)]


@dataclass(frozen=True, slots=True)
class Bet(Step):
    """`least` is the strength of the high hand that it takes to open, and `qualifier` that in words."""

    opener: Opener = Opener.SHOWING
    size: Size = Size.SMALL
    least: int = 0
    qualifier: str = ""

    def explain(self) -> str:
        return "a betting round"

    def ops(self) -> list[Op]:
        return [Op("bet", way=self.opener, size=self.size, amount=self.least)]


@dataclass(frozen=True, slots=True)
class Draw(Step):
    """Any cards may go, for `amount` each. `limits` gives the most by round, and repeats."""

    limits: tuple[int, ...]
    one_more_beside_an_ace: bool = False
    keeps_faces: bool = False  # Otherwise the new cards come down.
    amount: int = 0
    bets: Bets | None = None  # Stands for the amount until the stakes are known.

    def explain(self) -> str:
        if len(self.limits) > 1:
            return f"those in draw up to {listed(map(str, self.limits))} cards by round, and so on again"
        more = in_figures_or_words(self.limits[0] + 1)
        ace = f", or {more} beside an ace" if self.one_more_beside_an_ace else ""
        price = f", for {money_text(self.amount)} a card" * bool(self.amount)
        how = ", up for up and down for down" if self.keeps_faces else ace
        return f"each player draws up to {cards_in_words(self.limits[0])}{how}{price}"

    def ops(self) -> list[Op]:
        way = "keeping-faces" if self.keeps_faces else "ace" * self.one_more_beside_an_ace
        return [Op("draw", way=way, limits=self.limits, amount=self.amount)]


@dataclass(frozen=True, slots=True)
class Discard(Step):
    count: int
    down_only: bool = False

    def explain(self) -> str:
        return f"each player discards {cards_in_words(self.count, 'down' if self.down_only else '')}"

    def ops(self) -> list[Op]:
        return [Op("discard", self.count, "down" if self.down_only else "")]


@dataclass(frozen=True, slots=True)
class Pass(Step):
    """To the next player still in. A card arrives lying as it lay."""

    count: int
    direction: str = "left"

    def explain(self) -> str:
        return f"all at once pass {cards_in_words(self.count)} to the {self.direction}"

    def ops(self) -> list[Op]:
        return [Op("give", self.count, self.direction)]


@dataclass(frozen=True, slots=True)
class FixOrder(Step):
    """The reveals that follow take these cards in turn, and ask for nothing."""

    count: int

    def explain(self) -> str:
        return f"each player fixes the order in which {cards_in_words(self.count, 'down')} will be turned up"

    def ops(self) -> list[Op]:
        return [Op("order", self.count)]


@dataclass(frozen=True, slots=True)
class KillRank(Step):
    """The board's card at `place`, counting from 0, takes cards of its rank or those who show one."""

    place: int
    called: str
    folds: bool

    def explain(self) -> str:
        rank = f"the {self.called} card's rank"
        return f"anyone showing {rank} folds" if self.folds else f"{rank} is discarded from every hand"

    def ops(self) -> list[Op]:
        return [Op("kill", self.place, "fold" * self.folds)]


@dataclass(frozen=True, slots=True)
class Reveal(Step):
    count: int

    def explain(self) -> str:
        return f"all at once turn up {cards_in_words(self.count, 'down')}"

    def ops(self) -> list[Op]:
        return [Op("reveal", self.count)]


@dataclass(frozen=True, slots=True)
class Declare(Step):
    """`locked` is what a player alone in a direction may do in the betting that follows."""

    locked: str = "free"

    def explain(self) -> str:
        alone = {
            "call-only": " (a player alone in a direction may then only check and call)",
            "side-pot": " (a player alone in a direction takes that half, and the rest bet on)",
        }
        return f"all declare at once{alone.get(self.locked, '')}"

    def ops(self) -> list[Op]:
        return [Op("declare", way=self.locked)]


@dataclass(frozen=True, slots=True)
class InOrOut(Step):
    """Before round `from_round` of the game, everyone plays."""

    from_round: int = 1

    def explain(self) -> str:
        later = "all play the first round, and in later rounds " if self.from_round > 1 else ""
        return f"{later}all declare in or out at once"

    def ops(self) -> list[Op]:
        return [Op("in-or-out", self.from_round)]


@dataclass(frozen=True, slots=True)
class NameTrump(Step):
    turned: bool

    def explain(self) -> str:
        return "the top card is turned for trump" if self.turned else "the dealer names trump"

    def ops(self) -> list[Op]:
        return [Op("trump", way="turned" if self.turned else "")]


@dataclass(frozen=True, slots=True)
class Tricks(Step):
    """Each trick is a street. Players must hold that many down cards, and no jokers."""

    count: int

    def explain(self) -> str:
        return (
            f"{in_figures_or_words(self.count)} tricks are played: the first player in from the dealer's "
            "left leads, all follow suit if they can, and the highest trump, or else the highest card of the "
            "suit led, takes the trick and an equal part of the pot, and leads next"
        )

    def ops(self) -> list[Op]:
        return [op for n in range(self.count) for op in (Op("street", name=f"Trick {n + 1}"), Op("trick"))]


@dataclass(frozen=True, slots=True)
class Rounds(Step, ABC):
    """A step that repeats, each time as a street with its own betting: the big bet from round `big_from`."""

    big_from: int


@dataclass(frozen=True, slots=True)
class TurnOneEach(Rounds):
    def explain(self) -> str:
        return "each player turns one card and there is a betting round, until all cards are up"

    def ops(self) -> list[Op]:
        return _rounds(Op("while", way="unseen"), Op("turn"), Opener.SHOWING, self.big_from)


@dataclass(frozen=True, slots=True)
class TurnUntilBest(Rounds):
    """`beaten_stay` keeps in those who run out of cards, for games in which they may still win a low."""

    beaten_stay: bool = False

    def explain(self) -> str:
        beaten = "stays in for the low" if self.beaten_stay else "is out"
        return (
            "from the dealer's left, each player in turn turns cards until beating (not tying) the best hand "
            f"showing, and then opens a betting round; one who runs out of cards first {beaten}"
        )

    def ops(self) -> list[Op]:
        test = Op("while", way="unseen" if self.beaten_stay else "rivals")
        challenge = Op("challenge", way="stay" if self.beaten_stay else "")
        return _rounds(test, challenge, Opener.TURNER, self.big_from)


@dataclass(frozen=True, slots=True)
class HitUntilFrozen(Rounds):
    """With no `passes` nobody freezes, and the last round is one in which all pass."""

    passes: int
    in_a_row: bool

    def explain(self) -> str:
        counted = "in a row" if self.in_a_row else "in all"
        frozen = f"are frozen by {in_figures_or_words(self.passes)} passes {counted}"
        return (
            "each round every player takes an up card or passes, and there is a betting round, until all "
            f"{frozen if self.passes else 'pass in the same round'} or the deck is out"
        )

    def ops(self) -> list[Op]:
        hit = Op("hit", self.passes, "in-a-row" if self.in_a_row else "")
        return _rounds(Op("while", self.passes, "unfrozen"), hit, Opener.DEALERS_LEFT, self.big_from)
