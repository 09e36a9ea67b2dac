"""Hand histories in PHH, played through the same table as every other hand."""

from wildhand._drivers.phh.cards import settle_cards
from wildhand._drivers.phh.play import Play
from wildhand._drivers.phh.stacks import wrong_stacks
from wildhand._drivers.phh.terms import read_terms
from wildhand._errors import NotationError
from wildhand._formats.phh.histories import History, histories
from wildhand._table.record import played_hand
from wildhand._table.results import PlayedHand


def replay_phh(text: str, *, file: str | None = None) -> list[PlayedHand]:
    hands = [_replay(history, file) for history in histories(text)]
    if not hands:
        raise NotationError("there is no hand in it: a PHH hand has a variant, starting_stacks and actions")
    return hands


def _replay(history: History, file: str | None) -> PlayedHand:
    terms = read_terms(history)
    actions, findings = settle_cards(terms.actions, terms.setup.names)
    play = Play(terms, actions)
    findings += play.findings
    claimed = history.finishing_stacks(len(terms.setup.names))
    # After any other error the stacks are bound to differ, and that is the same mistake.
    if claimed and not any(finding.severity == "error" for finding in findings):
        line = history.line_of("finishing_stacks")
        if wrong := wrong_stacks(play.engine, claimed, line):
            # A history does not say what chips were on the table, so its stacks may settle that.
            other = Play(terms.in_largest_chips(claimed), actions)
            if wrong_stacks(other.engine, claimed, line):
                findings.append(wrong)
            else:
                play = other
    return played_hand(play.engine, play.terms.game, findings=findings, file=file, line=history.line)
