"""Hand histories in PHH, played through the same table as every other hand."""

import re
from dataclasses import replace

from wildhand._core.money import to_decimal
from wildhand._core.result import FrozenMap
from wildhand._drivers.phh.cards import settle_cards
from wildhand._drivers.phh.readings import Readings
from wildhand._drivers.phh.terms import read_terms
from wildhand._drivers.replay.report import finding
from wildhand._errors import LimitError, NotationError, WildhandError
from wildhand._formats.phh.histories import History, histories
from wildhand._games.game import get_game, rules_of
from wildhand._parts.steps import Draw
from wildhand._table.record import played_hand
from wildhand._table.results import PlayedHand

_AT_A_LINE = re.compile("line ([0-9]+): ")


def replay_phh(text: str, *, file: str | None = None) -> list[PlayedHand]:
    """A hand that cannot be read keeps its place in the list. If none can, the text is refused."""
    hands: list[PlayedHand] = []
    errors: list[WildhandError] = []
    for history in histories(text):
        try:
            hands.append(_replay(history, file))
        except LimitError:
            raise
        except WildhandError as error:
            errors.append(error)
            hands.append(_unread(history, error, file))
    if not hands:
        raise NotationError("there is no hand in it: a PHH hand has a variant, starting_stacks and actions")
    if len(errors) == len(hands):
        raise errors[0]
    return hands


def _replay(history: History, file: str | None) -> PlayedHand:
    terms = read_terms(history)
    actions, findings = settle_cards(
        terms.actions, terms.setup.names, has_draws=rules_of(terms.game).has(Draw)
    )
    play, rake, about_money = Readings(history, terms, actions, are_cards_sound=not findings).best()
    if any(each.code in ("wrong-card-count", "unread-line") for each in play.findings):
        # A deal that went wrong is why a show does not fit it.
        findings = [each for each in findings if each.code == "duplicate-card"]
    findings += [*play.findings, *about_money]
    hand = played_hand(play.machine, play.terms.game, findings=findings, file=file, line=history.line)
    return replace(hand, rake=to_decimal(rake)) if rake else hand


def _unread(history: History, error: WildhandError, file: str | None) -> PlayedHand:
    """A hand with no game, players or money, and one finding that says why."""
    place, nothing = _AT_A_LINE.match(str(error)), to_decimal(0)
    line, cause = (int(place[1]), str(error)[place.end() :]) if place else (history.line, str(error))
    return PlayedHand(
        file=file,
        line=history.line,
        game="",
        title="Unread hand",
        options=FrozenMap({}),
        dealer="",
        round=1,
        outcome="unknown",
        wild=(),
        board=(),
        carried_in=nothing,
        pot=nothing,
        pot_complete=False,
        carried=nothing,
        winners=(),
        players=(),
        awards=(),
        rulings=(),
        streets=(),
        findings=(finding(line, "unread-line", f"this hand is left out: {cause}"),),
        _game=get_game("holdem"),  # With no streets, its rules are never asked for.
    )
