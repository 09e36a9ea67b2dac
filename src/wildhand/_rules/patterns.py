"""The ways of dealing that several games share."""

from collections.abc import Sequence

from wildhand._rules.rules import Rules
from wildhand._rules.shares import AllCards, Share
from wildhand._rules.steps import Bet, Board, Deal, Draw, Face, NewStreet, Opener, Size, Step
from wildhand._scoring.scorers import High, Low

HIGH = Share("high", High())
LOW = Share("low", Low())

_STREETS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh")
_FACES = {"d": Face.DOWN, "u": Face.UP, "?": Face.CHOSEN}


def down(count: int) -> Deal:
    return Deal((Face.DOWN,) * count)


def stud(
    streets: str,
    *,
    max_players: int,
    opener: Opener = Opener.BEST_HIGH,
    on_a_pair: Size = Size.EITHER_ON_A_PAIR,
) -> Rules:
    """A stud game from its streets: `ddu u u u d`, with `?` for a card that the player rolls."""
    deals = streets.split()
    # The big bet starts on fifth street, or on fourth where there are only five.
    big_from = min(5, len("".join(deals)) - 1)
    steps: list[Step] = []
    dealt = 0
    for faces in deals:
        dealt += len(faces)
        early = on_a_pair if dealt == big_from - 1 else Size.SMALL
        steps += [
            NewStreet(f"{_STREETS[dealt - 1]} Street"),
            Deal(tuple(_FACES[face] for face in faces)),
            Bet(opener, Size.BIG if dealt >= big_from else early),
        ]
    return Rules(tuple(steps), (HIGH,), max_players, first_street=len(deals[0]))


def seven_card_stud(*, opener: Opener = Opener.BEST_HIGH, on_a_pair: Size = Size.EITHER_ON_A_PAIR) -> Rules:
    return stud("ddu u u u d", max_players=8, opener=opener, on_a_pair=on_a_pair)


def five_card_stud() -> Rules:
    return stud("du u u u", max_players=10)


def draw_poker(cards: int, most_drawn: int) -> Rules:
    steps = (
        NewStreet("Deal"),
        down(cards),
        Bet(Opener.DEALERS_LEFT),
        NewStreet("Draw"),
        Draw((most_drawn,), one_more_beside_an_ace=most_drawn == 3),
        Bet(Opener.DEALERS_LEFT, Size.BIG),
    )
    return Rules(steps, (HIGH,), max_players=min(8, 52 // cards))


def common_cards(
    own: int, streets: Sequence[tuple[str, int]], uses: AllCards, *, first: str, big_from: int
) -> Rules:
    """Down cards and then a board, with betting after each part; `big_from` counts the rounds."""
    steps: list[Step] = [NewStreet(first), down(own), Bet(Opener.DEALERS_LEFT)]
    for number, (name, count) in enumerate(streets, start=2):
        size = Size.BIG if number >= big_from else Size.SMALL
        steps += [NewStreet(name), Board(count), Bet(Opener.DEALERS_LEFT, size)]
    board = sum(count for _, count in streets)
    return Rules(tuple(steps), (Share("high", High(), uses),), max_players=(52 - board) // own)


def flop_game(own: int, uses: AllCards) -> Rules:
    return common_cards(own, (("Flop", 3), ("Turn", 1), ("River", 1)), uses, first="Preflop", big_from=3)
