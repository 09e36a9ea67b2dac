"""The steps that a deal is made of. They say what happens; the table makes it happen."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, StrEnum

from wildhand._core.money import money_text
from wildhand._core.text import listed

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


class Face(StrEnum):
    UP = "up"
    DOWN = "down"
    UNSEEN = "unseen"  # Down, and not even its holder may look.
    CHOSEN = "chosen"  # Up or down as the player says; no card lies this way.


class Opener(Enum):
    BEST_HIGH = "the best hand showing"
    BEST_LOW = "the best low showing"
    DEALERS_LEFT = "the first player from the dealer's left"


class Size(Enum):
    SMALL = "the small bet"
    EITHER_ON_A_PAIR = "the small bet, or the big one with a pair showing"
    SMALL_EVEN_ON_A_PAIR = "the small bet, even with a pair showing"
    BIG = "the big bet"


def cards_in_words(count: int, kind: str = "") -> str:
    return " ".join(filter(None, (_NUMBERS[count], kind, "card" if count == 1 else "cards")))


@dataclass(frozen=True, slots=True)
class Step(ABC):
    @abstractmethod
    def explain(self) -> str:
        """The step as a clause, without a capital or a full stop."""


@dataclass(frozen=True, slots=True)
class NewStreet(Step):
    """Starts a named part of the deal."""

    name: str

    def explain(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Deal(Step):
    """One card to each player in turn, once for each face."""

    faces: tuple[Face, ...]

    def explain(self) -> str:
        kinds = {face: face.value for face in self.faces}
        if Face.CHOSEN in kinds:
            return f"each player gets {cards_in_words(len(self.faces))}, up or down as they choose"
        return f"each player gets {listed(cards_in_words(self.faces.count(f), kinds[f]) for f in kinds)}"


@dataclass(frozen=True, slots=True)
class DealOut(Step):
    """An equal pile of unseen cards to each player."""

    total: int

    def explain(self) -> str:
        return f"{self.total} cards are shared out equally, down and unseen, and the rest is the kitty"


@dataclass(frozen=True, slots=True)
class Board(Step):
    count: int

    def explain(self) -> str:
        return f"{cards_in_words(self.count, 'common')} {'is' if self.count == 1 else 'are'} turned up"


@dataclass(frozen=True, slots=True)
class Bet(Step):
    opener: Opener
    size: Size = Size.SMALL

    def explain(self) -> str:
        return "a betting round"


@dataclass(frozen=True, slots=True)
class Draw(Step):
    """`limits` gives the most cards by round of the game, and repeats."""

    limits: tuple[int, ...]
    one_more_beside_an_ace: bool = False

    def explain(self) -> str:
        if len(self.limits) > 1:
            return f"those in draw up to {listed(map(str, self.limits))} cards by round, and so on again"
        ace = f", or {_NUMBERS[self.limits[0] + 1]} beside an ace" if self.one_more_beside_an_ace else ""
        return f"each player draws up to {cards_in_words(self.limits[0])}{ace}"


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


@dataclass(frozen=True, slots=True)
class InOrOut(Step):
    def explain(self) -> str:
        return "all play the first round, and in later rounds all declare in or out at once"


@dataclass(frozen=True, slots=True)
class NameTrump(Step):
    turned: bool

    def explain(self) -> str:
        return "the top card is turned for trump" if self.turned else "the dealer names trump"


@dataclass(frozen=True, slots=True)
class Tricks(Step):
    count: int

    def explain(self) -> str:
        return (
            f"{_NUMBERS[self.count]} tricks are played: the first player in from the dealer's left leads, "
            "all follow suit if they can, and the highest trump, or else the highest card of the suit led, "
            "takes the trick and an equal part of the pot, and leads next"
        )


@dataclass(frozen=True, slots=True)
class TurnOneEach(Step):
    """Betting is at the big bet from round `big_from`."""

    big_from: int

    def explain(self) -> str:
        return "each player turns one card and there is a betting round, until all cards are up"


@dataclass(frozen=True, slots=True)
class TurnUntilBest(Step):
    """`beaten_stay` keeps in those who run out of cards, for games in which they may still win a low."""

    big_from: int
    beaten_stay: bool = False

    def explain(self) -> str:
        beaten = "stays in for the low" if self.beaten_stay else "is out"
        return (
            "from the dealer's left, each player in turn turns cards until beating (not tying) the best hand "
            f"showing, and then opens a betting round; one who runs out of cards first {beaten}"
        )


@dataclass(frozen=True, slots=True)
class HitUntilFrozen(Step):
    passes: int
    in_a_row: bool
    big_from: int

    def explain(self) -> str:
        return (
            "each round every player takes an up card or passes, and there is a betting round, until all are "
            f"frozen by {_NUMBERS[self.passes]} passes {'in a row' if self.in_a_row else 'in all'} "
            "or the deck is out"
        )


@dataclass(frozen=True, slots=True)
class Burn:
    """Those who play and win nothing pay the pot, up to `most`, into the next round's."""

    most: int

    def explain(self) -> str:
        return (
            f"Each player who was in and won nothing burns: pays the pot, at most {money_text(self.most)}, "
            "into the next round. One player in takes the pot; with none in, it is carried. "
            "The game ends when no one burns."
        )
