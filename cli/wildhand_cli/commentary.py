"""A replayed hand told street by street."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

import wildhand as wh
from wildhand_cli import narration
from wildhand_cli.chances import Chances, Replayed
from wildhand_cli.findings import merged, message
from wildhand_cli.narration import Clause
from wildhand_cli.output import say, say_table, styled
from wildhand_cli.results import INDENT, say_awards, say_players, signed
from wildhand_cli.wording import agreeing, bare, percent

_WIDTH = 96
_SEVERITY_STYLES = {"error": "red", "warning": "yellow", "note": "dim"}


def say_hand(replayed: Replayed, *, is_summary: bool, is_new_game: bool) -> None:
    """The game and rules taken, the streets, and then the result beside the findings."""
    hand = replayed.hand
    say(f"{styled(hand.title, 'bold')}  {_dim(narration.place(hand))}".rstrip())
    if hand.players:
        _say_rules(hand, with_card=is_new_game and not is_summary)
    if not is_summary:
        if replayed.has_odds:
            say(_dim(textwrap.fill(replayed.method(), _WIDTH)))
        for index, chances in enumerate(replayed.chances):
            _say_street(hand, index, chances)
    if hand.players:
        _say_result(hand)
    _say_heading("Findings" if hand.findings else "No findings.")
    for each in merged(hand, hand.findings):
        say(INDENT + finding_line(each.finding, each.place))


def finding_line(finding: wh.Finding, place: str) -> str:
    severity = styled(finding.severity, _SEVERITY_STYLES[finding.severity])
    return f"{place}: {severity}: {message(finding)} [{finding.code}]"


def _say_rules(hand: wh.PlayedHand, *, with_card: bool) -> None:
    for line in hand.rules.summary()[1:] if with_card else ():
        say(line)
    options = ", ".join(f"{name.replace('_', '-')}={value}" for name, value in hand.options.items())
    say(narration.setting(hand) + f" Options: {options}." * bool(options))
    if hand.stated_at:
        say(_dim(textwrap.fill(_sources(hand), _WIDTH)))


def _sources(hand: wh.PlayedHand) -> str:
    """Where the text gives the game and each option."""
    by_line = groupby(sorted(hand.stated_at, key=hand.stated_at.__getitem__), hand.stated_at.__getitem__)
    places = (f"line {line} ({', '.join(names).replace('_', '-')})" for line, names in by_line)
    return f"Taken from {', '.join(places)}."


def _dim(text: str | None) -> str:
    return styled(text, "dim") if text else ""


def _say_heading(text: str) -> None:
    say()
    say(styled(text, "bold"))


def _say_street(hand: wh.PlayedHand, index: int, chances: Chances) -> None:
    street = hand.streets[index]
    story = narration.tell(street)
    _say_heading(street.name)
    say_clauses(story.dealing)
    _say_cards(street, narration.still_in(hand, index), chances)
    facts = [f"Wild: {wild}."] if (wild := narration.what_is_wild(hand, street)) else []
    facts += [agreeing([street.opener], "should open.")] if street.opener else []
    if facts:
        say(INDENT + " ".join(facts))
    say_clauses(story.betting)
    if pot := narration.pot_words(hand, street):
        say(f"{INDENT}Pot: {pot}")


def _say_cards(street: wh.Street, players: Sequence[wh.Holding], chances: Chances) -> None:
    rows = []
    for player in players:
        share = chances.share(player.name)
        rows.append(
            [
                player.name,
                "" if share is None else percent(share),
                _held(player),
                _dim(narration.worth(player)),
            ]
        )
    if street.board:
        rows.append(
            [styled("Board", "cyan"), "", _marked(zip(street.board, street.board_is_wild, strict=True)), ""]
        )
    if any(row[1] for row in rows):
        say_table(rows, right=[1], indent=INDENT * 2)
    else:
        say_table([[row[0], *row[2:]] for row in rows], indent=INDENT * 2)
    if remark := chances.remark():
        say(INDENT + _dim(remark))


def _held(player: wh.Holding) -> str:
    """Down cards stand in parentheses, and those that nobody may see are only counted."""
    parts = []
    for face, run in groupby(zip(player.faces, player.cards, player.is_wild, strict=True), lambda c: c[0]):
        cards = _marked((card, is_wild) for _, card, is_wild in run)
        parts += [cards] if face == "up" else [f"({cards})"] if face != "unseen" else []
    if unseen := player.faces.count("unseen"):
        parts.append(styled(f"[{unseen} unseen]", "dim"))
    return " ".join(parts)


def _marked(cards: Iterable[tuple[str, bool]]) -> str:
    return " ".join(styled(f"{bare(card)}*", "yellow") if is_wild else bare(card) for card, is_wild in cards)


def say_clauses(clauses: Iterable[Clause]) -> None:
    for is_remark, run in groupby(clauses, lambda clause: clause.is_remark):
        texts = [clause.text for clause in run]
        for line in [styled(f"# {text}", "dim") for text in texts] if is_remark else _filled(texts):
            say(INDENT + line)


def _filled(sentences: Iterable[str]) -> Iterator[str]:
    """Lines that break only between sentences."""
    line = ""
    for sentence in sentences:
        if line and len(line) + len(sentence) >= _WIDTH:
            yield line
            line = ""
        line = f"{line} {sentence}." if line else f"{sentence}."
    yield line


def _say_result(hand: wh.PlayedHand) -> None:
    _say_heading(narration.ending(hand))
    if narration.shows_hands(hand):
        say_players(hand.players)
        say()
    say_awards(hand.awards, hand.rulings)
    if len(hand.awards) != 1 or hand.carried or hand.rake or not hand.pot_complete:
        say(INDENT + narration.final_pot(hand))
    if not hand.pot:
        return
    columns = narration.money_columns(hand)
    rows = [
        [player.name, *(str(getattr(player, column)) for column in columns), signed(player.net)]
        for player in hand.players
    ]
    say()
    say_table([["", *(styled(c, "dim") for c in (*columns, "net"))], *rows], right=range(1, 5), indent=INDENT)
