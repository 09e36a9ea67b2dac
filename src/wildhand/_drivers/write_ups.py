"""Replays rows as wildhand writes them, in any game."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wildhand._aligner.search import align
from wildhand._aligner.steps import street_key
from wildhand._core.limits import MAX_GAME_LINES, MAX_HANDS, MAX_LINE_LENGTH, MAX_WRITE_UP_LINES
from wildhand._core.money import to_cents
from wildhand._core.result import FrozenMap
from wildhand._core.text import quoted
from wildhand._drivers.replay.terms import Flags, _house_file, _with_stated_options
from wildhand._errors import NotationError, WildhandError
from wildhand._formats.notation.settings import at_line, read_carried
from wildhand._formats.notation.statements import DealText, Header
from wildhand._games.game import Game, define_game, get_game, is_of_first_release, rules_of, stated_options
from wildhand._games.names import entry_named
from wildhand._parts.moves import Setup
from wildhand._parts.steps import NewStreet
from wildhand._records.exact import QUOTED, names_in, read_named_trump, read_row, unquoted
from wildhand._records.record import BOARD, Fact, Record
from wildhand._table.record import played_hand
from wildhand._table.results import PlayedHand
from wildhand._table.seating import read_names
from wildhand._table.settlement import next_setup

_HEADER = re.compile(
    r"(Game|Rules|Options|Ante|Stakes|Blinds|Bring-in|Players|Dealer|Stacks|Round|Legs|Carried in): ?(.*)"
)
_NUMBERED = re.compile(r"(?:Round|Trick) [0-9]+|Showdown")
_STACK = re.compile(rf"({QUOTED}|[^,\s][^,]*) ([0-9]+\.[0-9]{{2}})(?:, |$)")
_LEGS = re.compile(rf"({QUOTED}|[^,\s][^,]*) ([0-9])(?:, |$)")
_AS_WRITTEN = "in a game of your own, write each line as `wildhand deal` does, such as 'Al bets 1.00'"
_Lines = list[tuple[int, str]]


class _NotExact(Exception):
    """The text is in looser words, and its game is one that the other reader knows."""


def replay_rows(text: str, flags: Flags) -> list[PlayedHand]:
    """The hands, or none if the text is for the other reader."""
    lines = [(number, line.rstrip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    is_own = bool(flags.game and _is_new(flags.game)) or any(
        _names_a_new_game(line, flags) for _, line in lines
    )
    if text.count("\n") > MAX_WRITE_UP_LINES or any(len(line) > MAX_LINE_LENGTH for _, line in lines):
        if is_own:
            raise NotationError("the text is longer than the limits allow")
        return []
    hands: list[PlayedHand] = []
    left = None
    try:
        for part in _parts(lines):
            hand, left = _play(part, flags, left, is_own=is_own)
            if (hand.findings and not is_own) or len(hands) >= MAX_HANDS:
                raise _NotExact
            hands.append(hand)
    except (_NotExact, WildhandError) as error:
        if is_own:
            raise (
                error if isinstance(error, WildhandError) else NotationError("the text is too long")
            ) from None
        return []
    if is_own and not hands:
        raise NotationError(f"the text holds no hand; {_AS_WRITTEN}")
    return hands


def _is_new(game: Game) -> bool:
    return not is_of_first_release(game)


def _names_a_new_game(line: str, flags: Flags) -> bool:
    if line.startswith("Rules: format"):
        return True
    if header := re.fullmatch(r"\W{0,8}game\W{0,3}:[\s*]*(.*?)[\s*]*", line[:200], re.IGNORECASE):
        try:
            return _is_new(get_game(_house_file(header[1], flags.file) or entry_named(header[1]).name))
        except WildhandError:
            return False
    return False


def _parts(lines: _Lines) -> Iterator[_Lines]:
    starts = [at for at, (_, line) in enumerate(lines) if at == 0 or line.startswith("Game: ")]
    return (lines[start:end] for start, end in zip(starts, [*starts[1:], len(lines)], strict=False))


def _play(  # noqa: C901
    lines: _Lines, flags: Flags, left: Setup | None, *, is_own: bool
) -> tuple[PlayedHand, Setup | None]:
    headers, definition, body = dict[str, Header](), [], list(lines)
    while body and (match := _HEADER.fullmatch(body[0][1])):
        key, number = match[1].lower().replace("-", "_").removesuffix(" in"), body.pop(0)[0]
        definition += [match[2]] * (key == "rules")
        headers.setdefault(key, Header(number, key, match[2]))
    if (
        not (body and ("game" in headers or flags.game) and (is_own or "dealer" in headers))
        or len(body) > MAX_GAME_LINES
    ):
        raise NotationError(f"line {lines[0][0]}: this holds no hand under a 'Game:' line; {_AS_WRITTEN}")
    game = flags.game
    if not game:
        with at_line(headers.get("rules", headers["game"]).line):
            name = headers["game"].value
            game = define_game("\n".join(definition)) if definition else None
            game = game or get_game(_house_file(name, flags.file) or entry_named(name).name)
    terms = _with_stated_options(game, DealText(headers=headers), flags)
    game = terms.game if "ante" in stated_options(terms.game) else get_game(terms.game, ante=0)
    streets = {step.name for step in rules_of(game).parts(NewStreet)}
    facts = []
    for number, line in body:
        if line in streets or _NUMBERED.fullmatch(line):
            facts.append(Fact("street", number, word=street_key(line)))
        elif row := read_row(line) or read_named_trump(line):
            facts += [Fact(fact[0], number, *fact[2:-2], number) for fact in row]
        elif is_own:
            raise NotationError(f"line {number}: cannot read {quoted(line)}; {_AS_WRITTEN}")
        else:
            raise _NotExact
    rows = (fact.who for fact in facts if fact.who and fact.who != BOARD and fact.kind == "cards")
    names = names_in(headers["players"].value) if "players" in headers else list(dict.fromkeys(rows))
    for fact in facts:
        if fact.who not in (None, BOARD, *names):
            raise NotationError(f"line {fact.line}: {quoted(fact.who or '')} is not one of the players")
    dealer = unquoted(headers["dealer"].value.removesuffix(" (sits out)")) if "dealer" in headers else None
    if dealer in names:
        names = names[names.index(dealer) + 1 :] + names[: names.index(dealer) + 1]
    elif dealer and not headers["dealer"].value.endswith(" (sits out)"):
        raise NotationError(
            f"line {headers['dealer'].line}: the dealer, {quoted(dealer)}, is not one of the players"
        )
    with at_line(body[0][0]):
        setup = Setup(
            read_names(names, game), None, left.carried if left else 0, left.round if left else 1, dealer
        )
    if left:
        legs = dict(zip(left.names, left.legs, strict=False))
        setup = setup._replace(antes_again=left.antes_again, legs=tuple(legs.get(name, 0) for name in names))
    if header := headers.get("stacks"):
        stacks = {unquoted(name): to_cents(amount) for name, amount in _STACK.findall(header.value)}
        if _STACK.sub("", header.value) or not stacks.keys() <= set(names):
            raise NotationError(
                f"line {header.line}: cannot read the stacks; write them as 'Al 20.00, Bo 7.50'"
            )
        setup = setup._replace(stacks=tuple(map(stacks.get, names)))
    if header := headers.get("round"):
        if not (told := re.fullmatch("([0-9]{1,4})(, with antes)?", header.value)):
            raise NotationError(f"line {header.line}: a round is a number, such as 2")
        setup = setup._replace(round=max(1, int(told[1])), antes_again=bool(told[2]))
    if header := headers.get("legs"):
        legs = {unquoted(name): int(count) for name, count in _LEGS.findall(header.value)}
        if _LEGS.sub("", header.value) or not legs.keys() <= set(names):
            raise NotationError(f"line {header.line}: cannot read the legs; write them as 'Al 2, Bo 1'")
        setup = setup._replace(legs=tuple(legs.get(name, 0) for name in names))
    if header := headers.get("carried"):
        setup = setup._replace(carried=read_carried(header))
    found = align(Record(facts, names, "stakes" in stated_options(game)), rules_of(game), setup)
    assert found
    hand = played_hand(found.machine, game, findings=found.findings, file=flags.file, line=lines[0][0])
    at = ({"game": headers["game"].line} if not flags.game else {}) | terms.lines
    return replace(hand, stated_at=FrozenMap(at)), next_setup(found.machine)
