"""One street of a hand: the table as the street left it, and beside it what happened."""

from collections import Counter
from collections.abc import Iterable, Sequence

import wildhand as wh
from wildhand_cli import narration
from wildhand_cli.chances import Chances
from wildhand_cli.page.cards import card, pile
from wildhand_cli.page.markup import Child, Html, classes, tag
from wildhand_cli.wording import percent

_NEW_CARDS = ("deal", "extra-card", "turn", "draw", "play", "board", "reveal")


def street_step(hand: wh.PlayedHand, index: int, chances: Chances) -> Html:
    street = hand.streets[index]
    players = narration.still_in(hand, index)
    seats = [_seat(hand, street, player, chances.share(player.name)) for player in players]
    table = felt(hand, street, seats, [player.name for player in street.players if player not in players])
    story = narration.tell(street)
    opener = [tag("li.aside", f"{street.opener} should open.")] if street.opener else []
    remark = [tag("li.aside", text)] if (text := chances.remark()) else []
    lines = [*map(_line, story.dealing), *opener, *map(_line, story.betting), *remark]
    lines = lines or [tag("li.aside", "No betting.")]
    return step(street.name, table, tag("ol.action", lines), findings_list(_findings_on(hand, street)))


def step(name: str, table: Html, *beside: Child) -> Html:
    return tag("section.step", tag("h3", name), table, tag("div.story", beside))


def felt(hand: wh.PlayedHand, street: wh.Street, seats: Child, out: Sequence[str]) -> Html:
    facts = {
        "Pot": narration.pot_words(hand, street),
        "Wild": narration.what_is_wild(hand, street),
        "Trump": next((e.detail for each in hand.streets for e in each.events if e.kind == "trump"), None),
    }
    pills = [
        tag(f"p.{name.lower()}-is", tag("span", name), " ", fact) for name, fact in facts.items() if fact
    ]
    # A board whose first card is called the top is laid out as a cross.
    is_cross = any(each.name == "Top" for each in hand.streets)
    rows = [] if is_cross else _rows(hand.lines, len(hand.board))
    layout = classes("div.cards.board", cross=is_cross, rows=bool(rows))
    new = _new_cards(street, None)
    board = [
        card(text, wild=is_wild, new=text in new, faulty=text in _faulty(hand))
        for text, is_wild in zip(street.board, street.board_is_wild, strict=True)
    ]
    if board and rows:
        board = [
            tag("div.cards", [board[at] if at < len(board) else card("x") for at in row]) for row in rows
        ]
    return tag(
        "div.felt",
        tag("div.middle", pills),
        tag(layout, board, role="group", aria_label="Board") if board else None,
        tag("ul.seats", seats),
        tag("p.out", f"Out: {', '.join(out)}") if out else None,
    )


def _rows(lines: Sequence[Sequence[int]], dealt: int) -> Sequence[Sequence[int]]:
    """The first lines, if they hold every card once as a grid's rows do; otherwise every line."""
    places = {place for line in lines for place in line}
    if not places >= {*range(dealt)}:
        return []
    for count in range(len(lines)):
        if sorted(place for line in lines[:count] for place in line) == sorted(places):
            return lines[:count]
    return lines


def name_plate(hand: wh.PlayedHand, name: str, *under: Child) -> Html:
    button = tag("abbr.button", "D", title="Dealer") if name == hand.dealer else None
    return tag("div.who", tag("strong", tag("bdi", name), button), under)


def held_cards(hand: wh.PlayedHand, player: wh.Holding, new: Iterable[str] = ()) -> Html:
    fresh, faulty, drawn = Counter(new), _faulty(hand), []
    # From the last card back, so that of two unknown cards it is the later that is new.
    for text, face, is_wild in reversed([*zip(player.cards, player.faces, player.is_wild, strict=True)]):
        if face != "unseen":
            drawn.append(
                card(text, wild=is_wild, down=face == "down", new=fresh[text] > 0, faulty=text in faulty)
            )
            fresh[text] -= 1
    unseen = player.faces.count("unseen")
    return tag("div.cards", reversed(drawn), pile(unseen) if unseen else None)


def findings_list(findings: Sequence[wh.Finding]) -> Html | None:
    items = [
        tag(
            f"li.{finding.severity}",
            tag("b", f"{finding.severity.capitalize()}, line {finding.line}:"),
            f" {finding.message} ",
            tag("code", finding.code),
        )
        for finding in findings
    ]
    return tag("ul.findings", items) if items else None


def _seat(hand: wh.PlayedHand, street: wh.Street, player: wh.Holding, share: float | None) -> Html:
    own = [event for event in street.events if event.player == player.name]
    put_in = sum(-e.amount if e.kind == "uncalled" else e.amount for e in own if e.amount)
    states = [
        event.detail for event in own if event.kind == "declare" or event.detail in ("all in", "frozen")
    ]
    return tag(
        classes("li.seat", folded=player.folded),
        name_plate(hand, player.name, tag("span", f"showing {player.showing}") if player.showing else None),
        held_cards(hand, player, _new_cards(street, player.name)),
        tag(
            "div.stake",
            [tag("span.state", state) for state in [*states, *["out"] * player.folded]],
            tag("span.chip", str(put_in), title="Put in on this street") if put_in else None,
            None if share is None else tag("span.share", percent(share), title="Expected share of the pot"),
        ),
    )


def _line(clause: narration.Clause) -> Html:
    return tag("li.remark", clause.text) if clause.is_remark else tag("li", f"{clause.text}.")


def _new_cards(street: wh.Street, player: str | None) -> list[str]:
    own = [e for e in street.events if e.kind in _NEW_CARDS and e.player == player]
    passed = [e for e in street.events if e.kind == "give" and e.detail == player]
    return [card for event in (*own, *passed) for card in event.cards]


def _faulty(hand: wh.PlayedHand) -> set[str | None]:
    return {finding.card for finding in hand.findings if finding.severity == "error"}


def _findings_on(hand: wh.PlayedHand, street: wh.Street) -> list[wh.Finding]:
    """Those at a line that tells of this street and no other."""
    elsewhere = {event.line for other in hand.streets if other is not street for event in other.events}
    own = {event.line for event in street.events} - elsewhere
    return [finding for finding in hand.findings if finding.line in own]
