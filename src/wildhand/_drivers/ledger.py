"""Who is up, who is down, and who pays whom."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal

from wildhand._core.money import exact_cents, money_text, to_decimal
from wildhand._core.result import FrozenMap, Result, with_later_fields
from wildhand._errors import MoneyError, WildhandError
from wildhand._table.results import PlayedHand


@dataclass(frozen=True, slots=True)
class Payment(Result):
    """None in place of a name is the pot that is still on the table, with any rake."""

    payer: str | None
    payee: str | None
    amount: Decimal


@dataclass(frozen=True, slots=True)
class BuyIn(Result):
    """Money that a player put on the table. A cash-out is less than nothing."""

    player: str
    amount: Decimal


@with_later_fields
@dataclass(frozen=True, slots=True)
class Ledger(Result):
    """The nets, `rake` and `carried`, the money still on the table, add up to nothing.

    `complete` is false if the text of any hand left betting out, and `mixes_chips` is true if a
    tournament's chips were added to money.
    """

    nets: Mapping[str, Decimal]
    carried: Decimal
    complete: bool
    payments: tuple[Payment, ...]
    rake: Decimal = Decimal("0.00")
    mixes_chips: bool = False


def ledger(hands: Iterable[PlayedHand | BuyIn]) -> Ledger:
    """Each player's net over the hands, and payments that settle up. Names match in any letter case.

    Buy-ins and cash-outs may be among the hands, and must add up.
    """
    spellings: dict[str, str] = {}
    nets: dict[str, int] = {}
    complete, rake, bought, cashed = True, 0, 0, 0
    in_chips: set[bool] = set()

    def add(player: str, cents: int) -> None:
        name = spellings.setdefault(player.casefold(), player)
        nets[name] = nets.get(name, 0) + cents

    for hand in hands if isinstance(hands, Iterable) else [hands]:
        if isinstance(hand, BuyIn):
            cents = exact_cents(hand.amount)
            bought, cashed = bought + max(cents, 0), cashed - min(cents, 0)
            add(hand.player, -cents)
            in_chips.add(False)
            continue
        if not isinstance(hand, PlayedHand):
            raise WildhandError(f"a ledger is made from played hands, not {type(hand).__name__}")
        complete &= hand.pot_complete
        rake += exact_cents(hand.rake)
        first_names = dict(hand._first_names)
        for player in hand.players:
            in_chips.add(hand._is_a_tournament)
            add(first_names.get(player.name, player.name), exact_cents(player.net))
    if bought != cashed:
        gap = "is missing" if bought > cashed else "too much is paid out"
        raise MoneyError(
            f"the buy-ins and cash-outs do not add up: {money_text(bought)} went in and "
            f"{money_text(cashed)} came out, so {money_text(abs(bought - cashed))} {gap}"
        )
    carried = -sum(nets.values()) - rake
    return Ledger(
        nets=FrozenMap({name: to_decimal(net) for name, net in nets.items()}),
        carried=to_decimal(carried),
        complete=complete,
        payments=tuple(_payments([*nets.items(), (None, carried + rake)])),
        rake=to_decimal(rake),
        mixes_chips=len(in_chips) > 1,
    )


def _payments(balances: list[tuple[str | None, int]]) -> Iterable[Payment]:
    """The biggest loser pays the biggest winner first, which takes fewer payments than there are players."""
    ordered = sorted(balances, key=lambda balance: balance[1])
    owed = [(name, amount) for name, amount in ordered if amount > 0]
    for payer, balance in ordered:
        while balance < 0:
            payee, due = owed.pop()
            amount = min(-balance, due)
            yield Payment(payer, payee, to_decimal(amount))
            balance += amount
            if due > amount:
                owed.append((payee, due - amount))
