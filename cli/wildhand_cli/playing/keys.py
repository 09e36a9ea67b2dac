"""The prompt for a move, and what a typed line means."""

import wildhand as wh
from wildhand_cli.output import styled
from wildhand_cli.playing.screen import card_face
from wildhand_cli.wording import counted

COMMANDS = ("hint", "undo", "rules", "quit")
_OF_CARDS = {"discard": "Discard", "give": "Pass", "reveal": "Turn up", "play": "Play"}
# One key stays in, and one puts in more, whatever the move is called just now.
_ALIKE = ({"check", "call", "bring-in", "c"}, {"bet", "raise", "b", "r"})


def prompt(view: wh.View) -> str:
    pending = view.pending
    assert pending
    if pending.actions[0].kind not in _OF_CARDS:
        choices = [_offer(key, kind, pending) for key, kind in _keys(pending).items()]
        return f"Pot {view.pot}. {', '.join(choices)}"
    least, most = len(pending.actions[0].cards), max(len(action.cards) for action in pending.actions)
    cards = " ".join(f"{_key(str(n))}{card_face(card)}" for n, card in enumerate(_cards_open(view), 1))
    count = counted(most, "card") if least == most else f"up to {counted(most, 'card')}"
    price = f" at {pending.to_pay} each" if pending.to_pay else ""
    pat = "" if least else f", or stand {_key('p')}at"
    then = " after that" * _is_fixing_an_order(view)
    return f"{_OF_CARDS[pending.actions[0].kind]} {count}{then}{price}: {cards}{pat}"


def command(line: str, view: wh.View) -> str | None:
    """A command may be cut down to its first letter, unless a move has that key."""
    assert view.pending
    word, keys = line.strip().lower(), _keys(view.pending)
    if word in ("?", "help"):
        return "hint" if word == "?" else "rules"
    is_a_move = word in keys or word in keys.values() or word in set.union(*_ALIKE)
    return None if is_a_move or not word else next((name for name in COMMANDS if name.startswith(word)), None)


def action(line: str, view: wh.View) -> str:
    """The text of an action, for the table to judge."""
    pending, words = view.pending, line.replace(",", " ").split()
    assert pending
    if not words:
        raise wh.IllegalActionError("type a move, or one of: " + ", ".join(COMMANDS))
    first, kind = words[0].lower(), pending.actions[0].kind
    if kind in _OF_CARDS:
        if pending.kind == "draw" and first in ("p", "pat", "stand", "0"):
            return kind
        named = words[1:] if first in (kind, kind[0], "pass", "draw") else words
        return " ".join([kind, *_cards_meant(named, _cards_open(view))])
    keys = _keys(pending)
    if first[0].isalpha() and first[1:2].isdigit():  # As in r4.
        first, words = first[0], [first[0], first[1:], *words[1:]]
    alike = (offered for offered in keys.values() for names in _ALIKE if {first, offered} <= names)
    # One who asks to check is never made to pay.
    meant = keys.get(first) or ("check" if first in ("k", "check") else next(alike, first))
    return " ".join([meant, *words[1:]])


def _keys(pending: wh.Pending) -> dict[str, str]:
    """Each kind of move under the first letter of its name that is free."""
    keys: dict[str, str] = {}
    for kind in dict.fromkeys(action.kind for action in pending.actions):
        letters = ["c"] if kind == "bring-in" else [letter for letter in kind if letter.isalpha()]
        keys[next((letter for letter in letters if letter not in (*keys, "q")), kind)] = kind
    return keys


def _offer(key: str, kind: str, pending: wh.Pending) -> str:
    text = kind.replace(key, _key(key), 1) if key in kind else f"{_key(key)} {kind}"
    if kind in ("call", "bring-in", "pay"):
        return f"{text} {pending.to_pay}"
    if kind not in _ALIKE[1]:
        return text
    least, most = pending.min_amount, pending.max_amount
    span = f"{least} or more" if most is None else str(least) if least == most else f"{least} (most {most})"
    return f"{text} {'to ' * (kind == 'raise')}{span}"


def _key(key: str) -> str:
    return styled(f"[{key}]", "cyan")


def _cards_open(view: wh.View) -> list[str]:
    assert view.pending
    return [card for card in view.cards if any(card in action.cards for action in view.pending.actions)]


def _is_fixing_an_order(view: wh.View) -> bool:
    """Whether a card that the player has chosen to turn up is still down."""
    assert view.pending
    faces = next(seat.faces for seat in view.players if seat.name == view.player)
    return view.pending.kind == "reveal" and len(_cards_open(view)) < faces.count("down")


def _cards_meant(words: list[str], cards: list[str]) -> list[str]:
    """Cards by name or by number. Where there are fewer than ten, `135` is three of them."""
    numbered = {str(number): card for number, card in enumerate(cards, 1)}
    parts = [part for word in words for part in (word if word.isdigit() and len(cards) < 10 else [word])]
    for part in parts:
        if part.isdigit() and part not in numbered:
            raise wh.IllegalActionError(f"the cards are numbered 1 to {len(cards)}")
    return [numbered.get(part, part) for part in parts]
