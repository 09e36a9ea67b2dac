"""What the person at the table is shown. It all comes from their view."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

import wildhand as wh
from wildhand_cli import narration
from wildhand_cli.commentary import say_clauses
from wildhand_cli.output import say, say_table, styled
from wildhand_cli.results import INDENT, say_awards, signed
from wildhand_cli.wording import agreeing, percent, wild_words

_SUITS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
_MOST_HINTS = 3
_AS_ASKED = {"give": "pass", "reveal": "turn up"}
_DEALT = ("deal", "board", "turn", "reveal")


def card_face(card: str, is_wild: bool = False) -> str:
    if card[1:] in _SUITS and not card[0].islower():
        card = styled(card[0] + _SUITS[card[1]], "red" if card[1] in "dh" else "bold")
    return card + styled("*", "yellow") * is_wild


class Screen:
    """Tells one deal as it goes."""

    def __init__(self, game: wh.Game) -> None:
        self._lines = game.lines
        self._told, self._street = 0, ""
        self._waiting: list[wh.Event] = []
        self._shown: object = None

    def follow(self, view: wh.View) -> None:
        """Takes in a move. Its events are told once a street ends or the person must act."""
        events = list(view.events[self._told :])
        self._told = len(view.events)
        if view.street != self._street:
            start = next((at for at, event in enumerate(events) if event.kind in _DEALT), len(events))
            self._waiting += events[:start]
            self._tell()
            say(styled(view.street, "bold"))
            self._street, events = view.street, events[start:]
        self._waiting += events

    def rewind(self, view: wh.View) -> None:
        self._told, self._street, self._shown = len(view.events), view.street, None

    def show_table(self, view: wh.View) -> None:
        """The cards are shown only if they have changed."""
        self._tell()
        cards = [(seat.cards, seat.faces, seat.is_wild) for seat in view.players], view.board
        if cards == self._shown:
            return
        self._shown = cards
        rows = [
            [_name(seat.name, view), _held(seat), _remarks(seat, view)]
            for seat in view.players
            if not seat.folded
        ]
        say_table([*rows, *_board(view, self._lines)], indent=INDENT * 2)
        facts = [f"Wild: {wild_words(view.wild)}."] * bool(view.wild) + [f"Trump: {view.trump}."] * bool(
            view.trump
        )
        if facts:
            say(INDENT + " ".join(facts))

    def show_result(self, view: wh.View) -> None:
        hand = view.result
        assert hand
        self._tell()
        say(styled(narration.ending(hand), "bold"))
        if hand.outcome == "showdown":
            rows = [
                [_name(seat.name, view), _held(seat), _holds(player)]
                for seat, player in zip(view.players, hand.players, strict=True)
                if not seat.folded
            ]
            say_table([*rows, *_board(view, self._lines)], indent=INDENT * 2)
        say_awards(hand.awards, hand.rulings)
        if hand.carried:
            say(INDENT + narration.final_pot(hand))

    def _tell(self) -> None:
        events = [replace(event, cards=tuple(map(card_face, event.cards))) for event in self._waiting]
        if clauses := list(narration.clauses(events)):
            say_clauses(clauses)
        self._waiting = []


def say_rules(game: wh.Game) -> None:
    title, *lines = game.summary()
    say(styled(title, "cyan"))
    for line in lines:
        say(INDENT + line)


def say_deal(table: wh.Table, number: int | None) -> None:
    """With no number, it is a further deal of the same game."""
    heading = f"Hand {number}: {table.game.title}" if number else f"{table.game.title}, dealt again"
    say()
    say(f"{styled(heading, 'cyan')}. {agreeing([table.players[-1]], 'deals|deal')}.")


def say_standings(ledger: wh.Ledger) -> None:
    nets = [f"{name} {signed(net)}" for name, net in ledger.nets.items()]
    say(f"{INDENT}Ledger: {', '.join(nets + [f'{ledger.carried} on the table'] * bool(ledger.carried))}.")


def say_hint(advice: wh.Advice) -> None:
    """Advice weighs no bet or raise, so where money is asked for it also gives the share of the pot."""
    is_money = advice.unit == "money"
    values = [
        f"{action_words(choice.action)} {f'{choice.value:+.2f}' if is_money else percent(choice.value, 0)}"
        for choice in advice.choices[:_MOST_HINTS]
    ]
    share = f" If all stay in, your share of the pot is {percent(advice.equity, 0)}." * is_money
    say(f"{INDENT}Hint, by {'gain' if is_money else 'share of the pot'}: {'; '.join(values)}.{share}")
    say(f"{INDENT}Enter makes the first of these.")


def action_words(action: str) -> str:
    kind, *cards = action.split()
    return (
        "stand pat" if action == "discard" else " ".join([_AS_ASKED.get(kind, kind), *map(card_face, cards)])
    )


def _name(name: str, view: wh.View) -> str:
    return styled(name, "bold") if name == view.player else name


def _held(seat: wh.Holding) -> str:
    """Cards that are not face up stand in parentheses."""
    runs = groupby(zip(seat.faces, seat.cards, seat.is_wild, strict=True), lambda card: card[0] == "up")
    return " ".join(
        ("{}" if is_up else "({})").format(_faces(card[1:] for card in run)) for is_up, run in runs
    )


def _faces(cards: Iterable[tuple[str, bool]]) -> str:
    return " ".join(card_face(*card) for card in cards)


def _board(view: wh.View, lines: Sequence[Sequence[int]]) -> list[list[str]]:
    """Where a hand may use only one line of the board, each line has a row."""
    cards = [(card, card == "Joker" or card in view.wild or card[0] in view.wild) for card in view.board]
    rows = [[cards[place] for place in line if place < len(cards)] for line in lines] or [cards]
    return [[styled("Line" if lines else "Board", "cyan"), _faces(row), ""] for row in rows if row]


def _remarks(seat: wh.Holding, view: wh.View) -> str:
    stack, legs = view.stacks[seat.name], view.legs.get(seat.name)
    remarks = [f"showing {seat.showing}"] * bool(seat.showing) + [f"has {stack}"] * (stack is not None)
    text = "; ".join(remarks + [f"legs: {legs}"] * bool(legs))
    return text and styled(text, "dim")


def _holds(player: wh.PlayerResult) -> str:
    holds = [f"{share}: {name}" if len(player.holds) > 1 else name for share, name in player.holds.items()]
    return "; ".join(holds + [f"declared {player.declared}"] * bool(player.declared))
