"""The end of a hand, and the ledger at the end of several."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

import wildhand as wh
from wildhand_cli import narration
from wildhand_cli.page.cards import best_five
from wildhand_cli.page.markup import Child, Html, classes, tag
from wildhand_cli.page.streets import felt, held_cards, name_plate, step
from wildhand_cli.results import award_title, payments, poker_hand, sentence


def result_step(hand: wh.PlayedHand) -> Html:
    last = hand.streets[-1]
    pairs = zip(hand.players, last.players, strict=True)
    seats = [_seat(hand, player, holding) for player, holding in pairs if not player.folded]
    out = [player.name for player in hand.players if player.folded]
    table = felt(hand, last, seats, out)
    lines = [
        *(
            tag("li", tag("b", f"{award_title(a, hand.awards)} ({a.amount}): "), f"{a.reason}.")
            for a in hand.awards
        ),
        *(tag("li", sentence(ruling)) for ruling in hand.rulings),
        tag("li.aside", narration.final_pot(hand)),
    ]
    columns = narration.money_columns(hand)
    rows = [(player.name, [getattr(player, c) for c in columns], player.net) for player in hand.players]
    return step(narration.ending(hand), table, tag("ol.action", lines), _money_table(columns, rows))


def ledger_section(ledger: wh.Ledger) -> Html:
    nets = _money_table((), [(name, [], net) for name, net in ledger.nets.items()])
    who_pays = tag("ol.action", [tag("li", payment) for payment in payments(ledger)])
    return tag("section.panel.ledger", tag("h2", "Ledger"), nets, who_pays)


def _seat(hand: wh.PlayedHand, player: wh.PlayerResult, holding: wh.Holding) -> Html:
    holds = [_holds(player, share) for share in player.holds] if narration.shows_hands(hand) else []
    return tag(
        classes("li.seat", winner=player.name in hand.winners),
        name_plate(
            hand, player.name, tag("span", f"declared {player.declared}") if player.declared else None
        ),
        held_cards(hand, holding),
        tag("div.stake", tag("span.won", f"won {player.won}") if player.won else None),
        tag("div.holds", holds) if holds else None,
    )


def _holds(player: wh.PlayerResult, share: str) -> Html:
    five = poker_hand(player, share)
    caption = tag("p", [tag("span", share), " "] if len(player.holds) > 1 else None, player.holds[share])
    return tag("div", caption, best_five(five) if five else None)


def _money_table(columns: Sequence[str], rows: Iterable[tuple[str, list[Decimal], Decimal]]) -> Html:
    head = tag("tr", [tag("th", column.capitalize(), scope="col") for column in ("player", *columns, "net")])
    body: list[Child] = [
        tag(
            "tr",
            tag("th", name, scope="row"),
            [tag("td", str(amount)) for amount in amounts],
            tag(classes("td", gain=net > 0, loss=net < 0), f"{net:+}" if net else str(net)),
        )
        for name, amounts, net in rows
    ]
    return tag("table.money", tag("thead", head), tag("tbody", body))
