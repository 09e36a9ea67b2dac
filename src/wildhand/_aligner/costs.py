"""The one table of what each liberty with a text costs. The reading that costs least is taken."""

from wildhand._core.cards import card_text
from wildhand._core.text import printable
from wildhand._table.results import Finding

# Liberties that need no finding.
LESS_USUAL = 1  # The second meaning of a word, or the second of two rows to take a card from.
REORDERED = 2  # Rows that go seat by seat, or the names in one sentence.
IDLE_WORDS = 3  # Words that only looked like play.
RETOLD = 4
IGNORED_SEAT = 20  # A player sits elsewhere than the text seems to say.
IGNORED_SUM = 25  # One that may be the pot.
RETOLD_WITHOUT_ROWS = 30  # Sentences seldom tell the same turn twice.
STRETCHED = 6  # A verb used loosely, such as "bets" for a raise.
OTHER_PRONOUN = 12  # "He" for a player who is otherwise "she".
EARLY_CARD = 9  # A sentence gives a card while the round before it is still being bet.
UNTOLD_CARD = 8  # An up card that the text never gives.
UNTOLD_ROUND = 12  # Taken to be like the one before, which must cost more than no betting at all.
MISFIT = 60  # A sentence that tells no turn, where a stated sum bears out the rest.
IGNORED_HEADING = 45
NO_RETELLING = 100  # Taking a player's turn for a retelling, and then supplying it.

FINDINGS = {
    "inferred": ("note", 14),
    "missing-betting": ("note", 20),
    "wrong-opener": ("warning", 40),
    "out-of-turn": ("warning", 42),
    "unsure-rule": ("warning", 42),
    "unsure-reading": ("warning", 42),
    "wrong-amount": ("error", 100),
    "changed-card": ("error", 100),
    "wrong-hand": ("error", 100),
    "wrong-winner": ("error", 100),
    "wrong-pot": ("error", 101),
    "illegal-action": ("error", 102),
    "duplicate-card": ("error", 2),  # Low, so that no other reading is ever made up to avoid one.
    "wrong-card-count": ("error", 104),
    "unread-line": ("error", 106),
}

# The bounds of the search.
BEAM_WIDTH = 4  # Paths followed from one place in both the text and the deal.
BEAM_DEPTH = 150  # How much dearer than the best at its place in the text a path may be.
STEPS_PER_FACT, STEPS_AT_LEAST = 25, 1500
STEPS_TO_PRESS_ON, LEFT_OPEN = 400, 8  # After those: for each advance, and how many facts it may go back.
STEPS_FOR_A_DEAL = 12_000  # After so many in all, no other reading of it is begun.
FEWER_FOR_A_RIVAL = 4  # Another seating or custom has this part of them.
LOOK_BACK = 30  # How many facts back a fault is looked for in rows.
FACTS_PER_COST = 2  # A path that is so many facts further on is followed first, though it costs one more.
STEPS_FOR_A_RIVAL = 150  # Once a reading needs no finding.
MOST_ENDINGS = 12
REACH = 120  # How many facts ahead a player's turn is looked for.


def finding(line: int, code: str, message: str, card: int | None = None) -> Finding:
    return Finding(
        line, FINDINGS[code][0], code, printable(message), None if card is None else card_text(card)
    )


def cost_of(found: Finding) -> int:
    return FINDINGS[found.code][1]
