"""Hand histories in PHH, played through the same table as every other hand."""

from collections.abc import Sequence
from decimal import Decimal

from wildhand._drivers.phh.cards import settle_cards
from wildhand._drivers.phh.play import Play
from wildhand._drivers.phh.stacks import wrong_stacks
from wildhand._drivers.phh.terms import read_terms
from wildhand._drivers.replay.report import finding
from wildhand._errors import NotationError
from wildhand._formats.phh.actions import Action
from wildhand._formats.phh.histories import History, histories
from wildhand._table.record import played_hand
from wildhand._table.results import PlayedHand

# The format calls this variant fixed-limit, but pokerkit lets its players bet the pot.
_DEALT_POT_LIMIT = "FO/8"


def replay_phh(text: str, *, file: str | None = None) -> list[PlayedHand]:
    hands = [_replay(history, file) for history in histories(text)]
    if not hands:
        raise NotationError("there is no hand in it: a PHH hand has a variant, starting_stacks and actions")
    return hands


def _replay(history: History, file: str | None) -> PlayedHand:
    terms = read_terms(history)
    actions, findings = settle_cards(terms.actions, terms.setup.names)
    play = Play(terms, actions)
    claimed = history.finishing_stacks(len(terms.setup.names))
    if claimed and not findings:
        play = _checked_against(claimed, history, play, actions)
    if any(each.code in ("wrong-card-count", "unread-line") for each in play.findings):
        # A deal that went wrong is why a show does not fit it.
        findings = [each for each in findings if each.code == "duplicate-card"]
    findings += play.findings
    return played_hand(play.engine, play.terms.game, findings=findings, file=file, line=history.line)


def _checked_against(
    claimed: Sequence[Decimal | None], history: History, play: Play, actions: Sequence[Action]
) -> Play:
    """The play, or another reading of what a history leaves open that ends in the stacks that it claims."""
    line = history.line_of("finishing_stacks")
    # After any other error the stacks are bound to differ, and that is the same mistake.
    wrong = None if play.has_errors else wrong_stacks(play.engine, claimed, line)
    if not (wrong or play.has_errors):
        return play
    if wrong:
        other = Play(play.terms.in_largest_chips(claimed), actions)
    elif history.variant() == _DEALT_POT_LIMIT:
        other = Play(play.terms.as_pot_limit(), actions)
        message = (
            f"the bets are too big for {_DEALT_POT_LIMIT} and the stacks bear them out: read as pot-limit"
        )
        other.findings.append(finding(history.line_of("variant"), "inferred", message))
    else:
        return play
    if not (other.has_errors or wrong_stacks(other.engine, claimed, line)):
        return other
    play.findings += [wrong] if wrong else []
    return play
