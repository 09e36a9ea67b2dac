"""Which game a deal is, and for what money: from flags first, then headers, then the text."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from wildhand._core.money import money_text
from wildhand._core.text import listed, quoted
from wildhand._drivers.replay.passages import Passage
from wildhand._errors import GameError, NotationError, WildhandError
from wildhand._games.game import Game, define_game, get_game, rules_of, stated_options
from wildhand._games.names import entries_in, entry_named
from wildhand._parts.stakes import Limit
from wildhand._records.headers import Header, at_line, header_options, limit_in, split_game, without_remark
from wildhand._records.mentions import Kind
from wildhand._records.money_words import money_terms
from wildhand._records.record import ALL_IN, DOUBTFUL, WAGERS, Fact
from wildhand._records.roster import name_key
from wildhand._records.scan import scan

_TITLE_WORDS = 12
_WITH_A_FLOP = {2: "holdem", 4: "omaha"}
_ELSEWHERE = frozenset({"if", "would", "elsewhere", "earlier"})
_MASTHEAD = re.compile(r"\b(?:blog|forum|club|corner|news|magazine)\b| [>›»] ", re.IGNORECASE)
_REWORDINGS = (
    # "Friday Night Baseball" is not the game Night Baseball.
    (r"\b(?:\w{3,6}day|poker|game|late|last|one|every)(?:'s)?[ -]night\b", ";"),
    (r"\bstud,? \(?(?:eight|8)[ -]or[ -]better|\bstud ?/?8\b", "stud hi lo"),
    (r"\bdraw poker\b(?! \(?(?:7|seven))", "five card draw"),
    (r"(?s)\bguts\b.{0,60}\bspit in the ocean|\bspit in the ocean\b.{0,20}\bguts", "guts spit in the ocean"),
    (r"\b(?:lo8|flo8|plo8)\b|\bomaha,? ?/?(?:8|eight)\b", "o8"),
    (r"\b7[ -]stud\b", "stud"),
    (r"\bfollow(?:ing|ed)\b", "follow"),
    (r"\b(?:seven|7)[ -]card (?=stud\W{1,3}(?:hi(?:gh)?\W{1,3}low?|eight or|8 or)\b)", ""),
)
_AFTER_THE_NAME = re.compile(r"[,;] | - | (?=with |w/)")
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
    if header := passage.headers.get("game"):
        with at_line(header.line):
            return _from_header(header.value, flags.file)
    players = {name_key(name) for name in passage.names}
    start = passage.start or passage.lines[-1].number
    intro = [line.text for line in passage.lines if line.number < start and line.text]
    titled = _from_titles("".join(intro[:1]) if not earlier or len(intro) < 3 else "", intro, players)
    if not earlier:
        told = [(s.line, s.text, s.hedges[-1] & _ELSEWHERE) for s, _ in passage.sentences]
        firm = [text for line, text, hedges in told if line <= start and not hedges]
        prose = [text for _, text, _ in told]
        return titled or _from_prose(
            firm, prose if _games_in(" ; ".join(prose), players) else _by_shape(passage), players
        )
    if not titled or titled.extends == earlier.extends:
        return earlier
    money = {name: value for name, value in stated_options(earlier).items() if name in _TABLE_MONEY}
    return get_game(titled, **money)


def _by_shape(passage: Passage) -> list[str]:
    """With a flop, the number of a player's cards tells the game, and forums seldom name it."""
    items = [item for _, each in passage.sentences for item in each]
    sizes = [len(item.cards) for item in items if len(item.cards) in _WITH_A_FLOP][:1]
    has_a_flop = any(item.means(Kind.STREET, "flop") for item in items)
    return [_WITH_A_FLOP[size] for size in sizes if has_a_flop]


_defined = lru_cache(maxsize=32)(define_game)


def _from_header(value: str, file: str | None) -> Game:
    name, money = split_game(_name_in(value))
    if path := _house_file(name, file):
        return get_game(path)
    try:
        return get_game(entry_named(name).name, **money)
    except GameError:
        # The stakes, or a word on the table, may stand beside the name.
        if len(names := _games_in(value, set())) == 1 and re.search("[0-9].*[/-].*[0-9]|[,(]", value):
            return get_game(names[0])
        raise


def game_line(passage: Passage, game: Game) -> int | None:
    """The line that names the game, if one of this deal's does."""
    if header := passage.headers.get("game"):
        return header.line
    lines = (line for line in passage.lines if not passage.start or line.number <= passage.start)
    return next((line.number for line in lines if game.extends in _games_in(line.text, set())), None)


def _name_in(header: str) -> str:
    """A `Game:` header without the rules and the money that follow the name, which are read as prose."""
    name, *rest = _AFTER_THE_NAME.split(without_remark(header), maxsplit=1)
    named = [entries_in(text) for text in (name, header)]
    has_terms = rest and any(m.senses.keys() & {Kind.RULE, Kind.TERM} for m in scan(rest[0]))
    is_a_name = rest and named[0][:1] == named[1][:1] and not header.lower().endswith(".toml")
    return name if has_terms and is_a_name and named[0] and not limit_in(rest[0]) else header


def with_terms(game: Game, passage: Passage, flags: Flags, for_all: Sequence[Header]) -> Terms:
    """`for_all` is the headers at the top of the file."""
    terms = _with_stated_options(game, passage, flags)
    game, stakes = terms.game, rules_of(terms.game).stakes
    told = [(header.line, header_options(header)) for header in for_all]
    sentences = [sentence for sentence, _ in passage.sentences]
    told += money_terms(sentences, stakes, _first_bet(passage)) if sentences else []
    for line, options in told:
        # A bring-in or blinds in a game that has none would be a house option.
        if ("bring_in" not in options or stakes.bring_in) and ("blinds" not in options or stakes.blinds):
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
        and before.word[:1] != "\0"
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
    posts = sorted(blinds.values() if len(blinds) == 2 else posts)
    if not bets:
        return game
    first, shown = bets[0], list[dict[str, str]]()
    is_fixed = stakes.limit is Limit.FIXED and "stakes" not in terms.decided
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
    if "stakes" not in known and any((bet.amount or 0) % stakes.chip for bet in bets):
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


def _games_in(text: str, players: Collection[str]) -> list[str]:
    """The games that a text names, home games first: in "Stud: Follow the Queen" one describes the other."""
    plain = text
    for words, meant in _REWORDINGS:
        plain = re.sub(words, meant, plain, flags=re.IGNORECASE)
    names = dict.fromkeys(entry.name for entry in entries_in(plain))
    # A player may be called Lou.
    games = [name for name in names if name_key(name) not in players or " " not in text.strip()]
    return [name for name in games if rules_of(get_game(name)).stakes.dealer_antes] or games


def _from_titles(title: str, intro: Sequence[str], players: Collection[str]) -> Game | None:
    """The game in the title, or else in the first line that is short like one."""
    short = (text for text in intro if text.count(" ") < _TITLE_WORDS and not text.endswith("."))
    # A site's name gives way to the article's, as in "Chicago Poker Blog".
    for text in sorted((title.split(". ")[0], *short), key=lambda text: bool(_MASTHEAD.search(text))):
        if text.count(" ") < 2 * _TITLE_WORDS and (names := _games_in(text, players)):
            # A short name may be a person's or a place's: "Lou's big Dime Store hand".
            game = get_game(max(names, key=len))
            return get_game(game, **limit_in(text)) if rules_of(game).stakes.blinds else game
    return None


def _from_prose(intro: Sequence[str], prose: Sequence[str], players: Collection[str]) -> Game:
    names = _games_in(" ; ".join(intro), players) or _games_in(" ; ".join(prose), players)
    # "Stud" and "stud hi-lo" in one text are the same game.
    names = [name for name in names if not any(_is_a_kind_of(other, name) for other in names)]
    if len(names) != 1:
        why = f"the text mentions {listed(names)}, and no title says which" if names else "no game is named"
        raise NotationError(f"{why}; add a line such as 'Game: baseball', or pass --game")
    return get_game(names[0])


def _is_a_kind_of(name: str, other: str) -> bool:
    return name != other and (other in name or name.startswith(other.rpartition("-")[2]))
