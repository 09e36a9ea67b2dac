"""How the end of a hand is printed, whichever command reached it."""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

import wildhand as wh
from wildhand_cli.output import say, say_table, styled
from wildhand_cli.wording import agreeing, bare

INDENT = "  "
MIXED_CHIPS = "These sums add a tournament's chips to money: give its hands a ledger of their own."
_POSITION = re.compile("p[0-9]+")  # What PHH calls a player who has no name.


def spelt_out(hand: wh.Hand) -> str:
    """The five cards, with what each wild plays as: `Ks Kc Kd 3d=Kh Ah`."""
    pairs = zip(map(bare, hand.cards), map(bare, hand.plays_as), strict=True)
    return " ".join(
        card if card == played else styled(f"{card}={played}", "yellow") for card, played in pairs
    )


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def signed(amount: Decimal) -> str:
    return styled(f"{amount:+}", "green" if amount > 0 else "red") if amount else str(amount)


def say_players(players: Sequence[wh.PlayerResult]) -> None:
    """What each player who stayed in holds, a line for each share."""
    staying = [player for player in players if not player.folded]
    has_own_wilds = len({player.wild for player in staying}) > 1
    rows = []
    for player in staying:
        lines = [_holds(player, share) for share in player.holds] or [["", "", ""]]
        remarks = [f"declares {player.declared}"] * bool(player.declared)
        remarks += [f"wild: {', '.join(player.wild)}"] * (has_own_wilds and bool(player.wild))
        rows.append(
            [styled(player.name, "bold"), bare(" ".join(player.cards)), *lines[0], "; ".join(remarks)]
        )
        rows += [["", "", *line, ""] for line in lines[1:]]
    has_shares = any(len(player.holds) > 1 for player in staying)
    say_table([row if has_shares else row[:2] + row[3:] for row in rows], indent=INDENT)


def say_awards(awards: Sequence[wh.Award], rulings: Iterable[str]) -> None:
    """Who takes each share of each pot, and the rules that decided it."""
    for award in awards:
        say(f"{INDENT}{award_title(award, awards)}: {award.reason}.")
    for ruling in rulings:
        say(INDENT + sentence(ruling))


def say_ledger(ledger: wh.Ledger) -> None:
    say(styled("Ledger", "bold"))
    say_table([[name, signed(net)] for name, net in ledger.nets.items()], right=[1], indent=INDENT)
    for payment in payments(ledger):
        say(INDENT + payment)


def payments(ledger: wh.Ledger) -> Iterator[str]:
    if ledger.nets and all(_POSITION.fullmatch(name) for name in ledger.nets):
        yield "The hands name positions and not people, so they do not say who pays whom."
        return
    for payment in ledger.payments:
        pays = agreeing([payment.payer or "The pot"], "pays|pay")
        if payment.payee is None:
            where = ["in rake"] * bool(ledger.rake)
            where += ["into the pot that is still on the table"] * bool(ledger.carried)
            yield f"{pays} {payment.amount} {' and '.join(where)}."
        else:
            yield f"{pays} {payment.payee} {payment.amount}."
    if ledger.mixes_chips:
        yield MIXED_CHIPS
    if not ledger.complete:
        yield "Some betting was not written down, so the true amounts may differ."


def say_hands_json(hands: Iterable[tuple[wh.PlayedHand, object]], **more: object) -> None:
    """Each hand's data as it comes, so that a long night is never held as one text, and then the ledger."""

    def said() -> Iterator[wh.PlayedHand]:
        for number, (hand, data) in enumerate(hands):
            sys.stdout.write(f"{',' * bool(number)}\n{json.dumps(data, indent=2)}".replace("\n", "\n    "))
            yield hand

    sys.stdout.write('{\n  "hands": [')
    ledger = wh.ledger(said()).to_dict()
    sys.stdout.write(f"\n  ],{json.dumps({'ledger': ledger, **more}, indent=2).removeprefix('{')}\n")


def _holds(player: wh.PlayerResult, share: str) -> list[str]:
    hand = player.hands.get(share)
    return [styled(share, "dim"), player.holds[share], spelt_out(hand) if hand else ""]


def award_title(award: wh.Award, awards: Sequence[wh.Award]) -> str:
    """Which part of which pot, and how much if any money was written down."""
    title = f"Side pot {award.pot}" if award.pot else "Main pot" if any(a.pot for a in awards) else "Pot"
    if award.share in ("uncalled", "trick"):
        title = "Returned" if award.share == "uncalled" else "Trick"
    elif (parts := sum(other.pot == award.pot for other in awards)) > 1:
        title += f", {award.share} {'half' if parts == 2 else 'share'}"
    return f"{title} ({award.amount})" if award.amount else title
