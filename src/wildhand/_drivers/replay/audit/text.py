"""What the audit needs to know of a deal's text: what the reader took from it, and the words left over."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from wildhand._core.cards import RANK_ONLY, UNKNOWN, is_known
from wildhand._drivers.replay.script import BETTING
from wildhand._formats.notation.names import Roster
from wildhand._formats.notation.statements import (
    AllAct,
    Board,
    Comment,
    DealText,
    Heading,
    PotClaim,
    Row,
    Trump,
    Verb,
    Voice,
    WinClaim,
)
from wildhand._records.sentences import Sentence, read_sentences

_BARE_CLAIM = re.compile(r"(?:Pot is|\w+ wins) \$?[0-9.]+")  # The commonest lines hold nothing more to find.
_PROFIT = re.compile(r"\b(?:net|profit|rake|kitty)\b", re.IGNORECASE)  # Such a sum is not the pot.
_FEW_CARDS = 3
_SCANNED_HEADERS = ("game", "ante", "stakes", "blinds", "players")


@dataclass(frozen=True, slots=True)
class Passage:
    lines: Mapping[int, str]
    sentences: list[Sentence]  # Of all that is not plainly a row or a heading.
    first_row: int
    acted: Mapping[tuple[int, str | None], set[Verb]]  # By line and player, who is None for all.
    acting_lines: set[int]
    dividers: list[int]  # The lines that deal cards or head a street.
    cards: set[int]
    holders: set[str]  # The players who have a row of cards.
    claimed: Mapping[int, set[int | None]]  # The sums of the claims that were read, by line.
    remarks: set[int]  # The lines whose sentences are comments.
    open_all_ins: list[tuple[int, str]]  # Each all-in with no amount, and whose it is.
    guessed: set[int]  # The lines on which a bare number, letter or verb may have been misread.
    headers: Mapping[str, int]


def read_passage(deal: DealText, roster: Roster) -> Passage:
    said, rows = deal.statements, [row for row in deal.statements if isinstance(row, Row)]
    claimed: dict[int, set[int | None]] = {}
    for claim in said:
        if isinstance(claim, PotClaim | WinClaim):
            claimed.setdefault(claim.line, set()).add(claim.amount)
    acted: dict[tuple[int, str | None], set[Verb]] = {
        (s.line, None): {s.verb} for s in said if isinstance(s, AllAct)
    }
    for row in (row for row in rows if row.acts):
        acted.setdefault((row.line, row.name), set()).update(act.verb for act in row.acts)
    left = dict(_left_over(deal))
    # A row's comment is about its player, as in "Al (SB)".
    comments = {
        row.line: f"{row.name} ({row.comment})." for row in rows if row.comment and row.line not in left
    }
    return Passage(
        lines=deal.lines,
        sentences=read_sentences(sorted((left | comments).items()), _forms(deal.rows, roster)),
        first_row=deal.rows[0].line,
        acted=acted,
        acting_lines={row.line for row in deal.rows if row.acts},
        dividers=[s.line for s in said if isinstance(s, Heading | Board) or (isinstance(s, Row) and s.cards)],
        cards={card for row in rows for card in _cards(row)}
        | {card for board in said if isinstance(board, Board) for card in board.cards},
        holders={
            row.name for row in rows if len(row.cards) > 1 or any(map(is_known, _cards(row))) or any(row.down)
        },
        claimed=claimed,
        remarks={*comments, *(s.line for s in said if isinstance(s, Comment))},
        open_all_ins=[
            (row.line, row.name) for row in deal.rows for act in row.acts if act.all_in and act.amount is None
        ],
        guessed={
            *_guessed(deal.rows),
            *(line for line in claimed if _PROFIT.search(deal.lines.get(line, ""))),
        },
        headers={key: header.line for key, header in deal.headers.items()},
    )


def _left_over(deal: DealText) -> Iterator[tuple[int, str]]:
    """The lines that the reader may not have used to their last word."""
    whole = {s.line for s in deal.statements if isinstance(s, Row | Heading | Board | Trump | AllAct)}
    whole |= {header.line for key, header in deal.headers.items() if key not in _SCANNED_HEADERS}
    # The reader may pass over a sentence as a retelling.
    whole -= {s.line for s in deal.statements if isinstance(s, Row) and s.voice is not Voice.ROW}
    whole -= {s.line for s in deal.statements if isinstance(s, Comment | PotClaim | WinClaim)}
    whole -= {prose.line for prose in deal.prose}
    claims = {s.line for s in deal.statements if isinstance(s, PotClaim | WinClaim)}
    whole |= {line for line in claims if _BARE_CLAIM.fullmatch(deal.lines.get(line, ""))}
    return ((line, text) for line, text in deal.lines.items() if line not in whole)


def _cards(row: Row) -> list[int]:
    return [*row.cards, *(card for act in row.acts for card in act.cards)]


def _guessed(rows: list[Row]) -> Iterator[int]:
    on_line = Counter(row.line for row in rows)
    has_suits = any(is_known(card) for row in rows for card in row.cards)
    for row in rows:
        cards = _cards(row)
        is_a_sum = on_line[row.line] > 1 and any(act.verb is Verb.PUT and not act.all_in for act in row.acts)
        # In "Al bets 2, call, call" the calls are others'.
        has_no_names = not row.braced and sum(act.verb in BETTING for act in row.acts) > 1
        if (
            is_a_sum
            or has_no_names
            or (
                has_suits
                and 0 < len(cards) < _FEW_CARDS
                and not any(row.down)
                and all(RANK_ONLY <= card <= UNKNOWN for card in cards)
            )
        ):
            yield row.line


def _forms(rows: list[Row], roster: Roster) -> dict[str, str]:
    """Each way to name a player: in full, by an alias, or by a word that no other has."""
    forms = {row.name: row.name for row in rows}
    forms |= {word: name for word in ("you", "me", "hero") if (name := roster.find(word)) and name in forms}
    words: dict[str, set[str]] = {}
    for form, name in forms.items():
        if len(form) == 1:
            words.setdefault(f"Player {form}", set()).add(name)
        for word in form.split():
            if word.isalpha() and word.lower() not in ("player", "seat", "the"):
                words.setdefault(word, set()).add(name)
    forms = {word: names.pop() for word, names in words.items() if len(names) == 1} | forms
    # The article is no player.
    return {form: name for form, name in forms.items() if form.lower() != "a"}
