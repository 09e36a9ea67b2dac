"""Writes a dealt stud hand the way different people would, independently of the product's own writer."""

from dataclasses import dataclass
from random import Random

NAMES = ["Ash", "Jac", "Mary Ann", "José", "You", "Big Al", "Kat", "O'Hara", "Tad", "Max", "Player K", "TJ"]
BETS = ("bring-in", "check", "bet", "call", "raise", "fold")
CHATTER = [
    "{name} thinks it over for a while.",
    "{name} bets most hands, so nobody reads much into it.",
    "{name} called, of course, and the table groaned.",
    "You win these pots by being patient, if you win them at all.",
    "A 4c would have been a good card here.",
    "The pot is getting big by now.",
    "Betting begins with {name}, who has the best board.",
    "{name}, as ever, is in no hurry.",
    "In a casino the ante would be $5 and the stakes $20/$40.",
]


@dataclass
class Style:
    down: str  # How hidden cards show: not at all, or as these brackets.
    order: str  # "played", "braces", "braces below", or "seats": braces only for several actions
    headings: bool
    lists: bool
    cards_in_bets: bool
    colon: bool
    glue: str
    total_calls: bool
    raise_form: str
    money: str
    headers: bool
    chatter: float
    blank_lines: bool


def random_style(rng):
    style = Style(
        down=rng.choice(["", "(x - x) ", "(xx) ", "(x)(x) "]),
        order=rng.choice(["played", "played", "braces", "braces below", "seats"]),
        headings=rng.random() < 0.5,
        lists=rng.random() < 0.5,
        cards_in_bets=rng.random() < 0.6,
        colon=rng.random() < 0.5,
        glue=rng.choice(["", " "]),
        total_calls=rng.random() < 0.5,
        raise_form=rng.choice(["raises to", "Raise to", "raise"]),
        money=rng.choice(["${}", "{}", "€{}", "{} €"]),
        headers=rng.random() < 0.5,
        chatter=rng.choice([0, 0, 0.7]),
        blank_lines=rng.random() < 0.3,
    )
    style.lists &= style.order == "played"
    style.cards_in_bets |= not style.lists
    return style


def render(hand, style, rng: Random):
    """The lines of a write-up of a hand dealt with an ante of 1 from the dealer and stakes of 1/2."""
    title, money = hand.game.replace("-", " ").title(), style.money.format
    lines = [f"Tuesday's game: {title}", f"{hand.dealer} deals, and the dealer antes {money('1.00')}."]
    lines += [f"The stakes are {money('1.00')}/{money('2.00')}."]
    if style.headers:
        lines = [f"Game: {title}", f"Dealer: {hand.dealer}", "Ante: 1", "Stakes: 1/2"]
    for number, street in enumerate(hand.streets):
        if style.headings:
            lines.append(street.name.upper())
        lines += _street(street, style, must_list=number == 0 and style.order == "played")
        if rng.random() < style.chatter:
            lines.append(rng.choice(CHATTER).format(name=rng.choice(hand.players).name))
        if rng.random() < 0.5:
            lines.append(f"Pot is {money(street.pot)}")
    for player in hand.players:
        if hand.outcome == "showdown" and not player.folded:
            lines.append(f"{_name(player.name, style)} {style.glue.join(player.cards)} {player.high.name}")
    lines += [f"{player.name} wins {money(player.won)}" for player in hand.players if player.won]
    return [part for line in lines for part in (line, "")] if style.blank_lines else lines


def _street(street, style, must_list):
    bets = [event for event in street.events if event.kind in BETS]
    dealt = {event.player for event in street.events if event.kind == "deal"}
    boards = {holding.name: _board(holding, style) for holding in street.players}
    lines = [f"{_name(e.player, style)} {e.detail.upper()}" for e in street.events if e.kind == "declare"]
    if style.order == "played":
        if style.lists or must_list:
            lines += [f"{_name(name, style)} {board}" for name, board in boards.items() if name in dealt]
        unseen = dealt - {event.player for event in bets}
        lines += [f"{_name(name, style)} {boards[name]}" for name in unseen if not (style.lists or must_list)]
        shown = boards if style.cards_in_bets else dict.fromkeys(boards, "")
        return lines + [f"{_name(e.player, style)} {shown[e.player]} {_action(e, style)}" for e in bets]
    for name, board in boards.items():
        own = " - ".join(_action(event, style) for event in bets if event.player == name)
        row, braces = f"{_name(name, style)} {board}", [f"{{{own}}}"] * bool(own)
        braces = [own] if style.order == "seats" and own and " - " not in own else braces
        if own or name in dealt:
            lines += [row, *braces] if style.order == "braces below" else [" ".join([row, *braces])]
    return lines


def _name(name, style):
    return f"{name}:" if style.colon else name


def _board(holding, style):
    return style.down + style.glue.join(
        c for c, face in zip(holding.cards, holding.faces, strict=True) if face == "up"
    )


def _action(event, style):
    money = style.money.format
    if event.kind == "call":
        return f"calls {money(event.total if style.total_calls else event.amount)}"
    if event.kind in ("check", "fold"):
        return f"{event.kind}s"
    verb = {"raise": style.raise_form, "bet": "bets", "bring-in": "brings it in for"}[event.kind]
    return f"{verb} {money(event.total)}"
