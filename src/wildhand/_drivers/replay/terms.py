"""Which game a deal is, and for what money: from flags first, then headers, then the text."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from wildhand._core.money import money_text
from wildhand._core.text import quoted
from wildhand._drivers.replay.naming import game_in_header, game_in_prose, game_in_title, line_naming
from wildhand._drivers.replay.passages import Passage
from wildhand._errors import GameError, WildhandError
from wildhand._games.game import Game, define_game, get_game, rules_of, stated_options
from wildhand._games.names import entry_named
from wildhand._parts.stakes import Limit
from wildhand._records.headers import Header, at_line, header_options, limit_in, without_remark
from wildhand._records.mentions import Kind
from wildhand._records.money_words import Basis, money_terms
from wildhand._records.record import ALL_IN, DOUBTFUL, PROSE, WAGERS, Fact
from wildhand._records.scan import scan

_TABLE_MONEY = ("ante", "ante_by", "stakes", "limit")


class Flags(NamedTuple):
    game: Game | None
    options: Mapping[str, object]
    file: str | None


class Terms(NamedTuple):
    game: Game
    decided: set[str]  # The options that headers and flags settle, which prose cannot change.
    lines: dict[str, int]  # Where the text gives each option.


def named_game(passage: Passage, flags: Flags, earlier: Game | None) -> Game:
    """The game before this deal's own options. A later deal is the same game unless its title says not."""
    if flags.game:
        return earlier or flags.game
    if passage.definition:
        with at_line(passage.headers["rules"].line):
            return _defined("\n".join(passage.definition))
    if (header := passage.headers.get("game")) and not _is_only_money(header.value):
        with at_line(header.line):
            return _from_header(header.value, flags.file)
    if not earlier:
        return game_in_prose(passage)
    titled = game_in_title(passage)
    if not titled or titled.extends == earlier.extends:
        return earlier
    money = {name: value for name, value in stated_options(earlier).items() if name in _TABLE_MONEY}
    return get_game(titled, **money)


_defined = lru_cache(maxsize=32)(define_game)


def _is_only_money(text: str) -> bool:
    """A header such as "Game: 1/2 NL" leaves the game to the cards."""
    return (
        bool(limit_in(text))
        and all(mention.senses.keys() & {Kind.SUM, Kind.MARK, Kind.LIMIT} for mention in scan(text))
        and not game_in_header(text)
    )


def _from_header(value: str, file: str | None) -> Game:
    name = without_remark(value)
    if path := _house_file(name, file):
        return get_game(path)
    try:
        return get_game(entry_named(name).name)
    except GameError:
        # Rules, money or a word on the table may stand beside the name, and are read as prose.
        has_terms = any(m.senses.keys() & {Kind.RULE, Kind.TERM, Kind.LIMIT, Kind.MARK} for m in scan(value))
        if not (has_terms and (game := game_in_header(value))):
            raise
        return game


def game_line(passage: Passage, game: Game) -> int | None:
    """The line that names the game, if one of this deal's does."""
    header = passage.headers.get("game")
    return header.line if header else line_naming(passage, game)


def with_terms(game: Game, passage: Passage, flags: Flags, for_all: Sequence[Header]) -> Terms:
    """`for_all` is the headers at the top of the file."""
    terms = _with_stated_options(game, passage, flags)
    game, stakes = terms.game, rules_of(terms.game).stakes
    told = [(header.line, header_options(header)) for header in for_all]
    sentences = [sentence for sentence, _ in passage.sentences]
    stated = (
        money_terms(sentences, stakes, passage.start or passage.lines[-1].number, _first_bet(passage))
        if sentences
        else []
    )
    if "ante" in {*terms.decided, *stated_options(game), *(header.key for header in for_all)}:
        stated = [term for term in stated if "ante" not in term.options or term.basis is Basis.NAMED]
    told += [(term.sentence.line, term.options) for term in stated]
    passage.usual_ante = next((term.sentence for term in stated if term.basis is Basis.USUAL), None)
    for line, options in told:
        # A bring-in or blinds in a game that has none would be a house option.
        has_blinds = stakes.blinds or "small-blind" in passage.seats.positions
        if ("bring_in" not in options or stakes.bring_in) and ("blinds" not in options or has_blinds):
            game = _with_mentioned(game, line, options, terms)
    return terms._replace(game=game if "ante" in stated_options(game) else get_game(game, ante=0))


def has_limits(game: Game) -> bool:
    """Bets are checked only against stakes that are stated. "1/2" alone is no spread."""
    stakes, stated = rules_of(game).stakes, stated_options(game)
    is_vague = stakes.limit is Limit.SPREAD and "limit" not in stated and stakes.big <= 2 * stakes.small
    return "stakes" in stated and not is_vague


def _first_bet(passage: Passage) -> int:
    bets = (
        item.line
        for _, items in passage.sentences
        for before, item in pairwise(items)
        if item.line >= passage.start
        and item.kind == "verb"
        and item.word in WAGERS
        and before.kind in ("who", "cards")
        and (before.word[:1] != "\0" or item.mention.text == "called")
    )
    return next(bets, passage.lines[-1].number)


def _with_mentioned(game: Game, line: int, options: dict[str, str], terms: Terms) -> Game:
    """What the text only mentions gives way to a header, and where it does not fit the game."""
    with suppress(WildhandError):
        if options and next(iter(options)) not in terms.decided:
            free = {name: value for name, value in options.items() if name not in terms.decided}
            game = get_game(game, **free)
            terms.lines.update(dict.fromkeys(free, line))
    return game


def _with_stated_options(game: Game, passage: Passage, flags: Flags) -> Terms:
    flagged = {name.replace("-", "_"): value for name, value in flags.options.items()}
    fixed = {*(stated_options(flags.game) if flags.game else ()), *flagged}
    stated: dict[str, str] = {}
    lines: dict[str, int] = {}
    for header in passage.headers.values():
        for name, value in header_options(header).items():
            # A flag that names another game sets aside the options that belong to the header's.
            if name not in fixed and (not flags.game or name in game.options):
                stated[name], lines[name] = value, header.line
    decided = {*fixed, *stated, *(stated_options(game) if "game" in passage.headers else ())}
    try:
        return Terms(get_game(game, **stated, **flagged), decided, lines)
    except WildhandError:
        get_game(game, **flagged)
        for name, line in lines.items():
            with at_line(line):
                get_game(game, **{other: stated[other] for other in stated if other in (name, "stakes")})
        with at_line(max(lines.values())):
            raise


def with_shown_terms(game: Game, passage: Passage, facts: Sequence[Fact], terms: Terms) -> Game:
    """The game with the blinds, the bring-in and the chip that the play shows."""
    stakes, known, blinds = rules_of(game).stakes, set(stated_options(game)), passage.seats.blinds
    bets = [fact for fact in facts if fact.kind in WAGERS and not fact.how & DOUBTFUL]
    posts = [fact.amount for fact in facts if fact.kind == "post" and fact.amount and not fact.how & ALL_IN]
    least = min((bet.amount for bet in bets if bet.amount and bet.kind == "raise"), default=0)
    are_stacks = 0 < least < max(blinds.values(), default=0)  # As in "Al, big blind, $200".
    posts = sorted(blinds.values() if len(blinds) == 2 and not are_stacks else posts)
    if not bets:
        return game
    first, shown = bets[0], list[dict[str, str]]()
    is_fixed = stakes.limit is Limit.FIXED and "stakes" not in terms.decided
    if not (stakes.blinds or posts) and "stakes" in known and "small-blind" in passage.seats.positions:
        posts = [stakes.small // 2, stakes.small] if is_fixed else [stakes.small, stakes.big]
    if len(posts) == 2 and "blinds" not in known and (not stakes.blinds or "stakes" not in known or is_fixed):
        shown.append({"blinds": "/".join(map(money_text, posts))})
    is_forced = first.kind == "bring-in" or (
        stakes.bring_in and (first.amount or 0) < stakes.small and "stakes" in known
    )
    if (
        is_forced
        and first.amount
        and not first.how & ALL_IN
        and "bring_in" not in known
        and first.amount != stakes.bring_in
    ):
        shown.append({"bring_in": money_text(first.amount)})
    if (
        first.kind == "check"
        and not any(fact.kind == "bring-in" for fact in facts)
        and stakes.bring_in
        and "bring_in" not in known
    ):
        shown.append({"opener": "high"})
    # A bare figure after the last turn is a total or a net.
    last = max((at for at, bet in enumerate(bets) if bet.kind != "put"), default=len(bets))
    sums = [bet.amount or 0 for bet in bets[: last + 1] if not (bet.kind == "put" and bet.how & PROSE)]
    if "stakes" not in known and any(each % stakes.chip for each in sums):
        shown.append({"chip": "0.01"})
    for options in shown:
        game = _with_mentioned(game, first.line, options, terms)
    return game


def _house_file(name: str, file: str | None) -> Path | None:
    """A write-up may name a house-rule file only if that stands beside it."""
    if not name.lower().endswith(".toml"):
        return None
    with suppress(OSError, ValueError):
        if file and Path(name).name == name and "\\" not in name and Path(file).is_file():
            path = Path(file).parent / name
            # A pipe would never end, and a link could lead to any file.
            if not path.exists() or (path.is_file() and path.resolve().parent == path.parent.resolve()):
                return path
    raise GameError(f"{quoted(name)} must be a file beside the write-up; otherwise pass it with --game")
