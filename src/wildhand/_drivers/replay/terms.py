"""Which game a deal is, and for what money: from flags first, then headers, then the text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wildhand._core.money import money_text
from wildhand._core.text import listed, quoted
from wildhand._errors import GameError, NotationError, WildhandError
from wildhand._formats.notation.names import Roster
from wildhand._formats.notation.prose import money_facts
from wildhand._formats.notation.settings import at_line, header_options, limit_in, split_game, without_remark
from wildhand._formats.notation.statements import DealText, Verb
from wildhand._games.game import Game, get_game, rules_of, stated_options
from wildhand._games.names import entries_in, entry_named
from wildhand._records.mentions import Kind
from wildhand._records.scan import scan

_TITLE_WORDS = 12
_MASTHEAD = re.compile(r"\b(?:blog|forum|club|corner|news|magazine)\b| [>›»] ", re.IGNORECASE)
_REWORDINGS = (
    # "Friday Night Baseball" is not the game Night Baseball.
    (r"\b(?:\w{3,6}day|poker|game|late|last|one|every)(?:'s)?[ -]night\b", ";"),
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


def named_game(deal: DealText, flags: Flags, roster: Roster, earlier: Game | None) -> Game:
    """The game before this deal's own options. A later deal is the same game unless its title says not."""
    if flags.game:
        return earlier or flags.game
    if header := deal.headers.get("game"):
        with at_line(header.line):
            name, money = split_game(_name_in(header.value))
            return get_game(_house_file(name, flags.file) or entry_named(name).name, **money)
    intro = [text for line, text in deal.prose if line < deal.rows[0].line]
    title = deal.title or ("" if earlier else "".join(intro[:1]))
    titled = _from_titles(title, intro, roster)
    if not earlier:
        return titled or _from_prose(intro or [text for _, text in deal.prose], roster)
    if not titled or titled.extends == earlier.extends:
        return earlier
    money = {name: value for name, value in stated_options(earlier).items() if name in _TABLE_MONEY}
    return get_game(titled, **money)


def game_line(deal: DealText, game: Game, roster: Roster) -> int | None:
    """The line that names the game, if one of this deal's does."""
    if header := deal.headers.get("game"):
        return header.line
    return next((line for line, text in deal.prose if game.extends in _games_in(text, roster)), None)


def _name_in(header: str) -> str:
    """A `Game:` header without the rules and the money that follow the name, which are read as prose."""
    name, *rest = _AFTER_THE_NAME.split(without_remark(header), maxsplit=1)
    named = [entries_in(text) for text in (name, header)]
    has_terms = rest and any(m.senses.keys() & {Kind.RULE, Kind.TERM} for m in scan(rest[0]))
    is_a_name = rest and named[0][:1] == named[1][:1] and not header.lower().endswith(".toml")
    return name if has_terms and is_a_name and named[0] and not limit_in(rest[0]) else header


def with_terms(game: Game, deal: DealText, flags: Flags, roster: Roster) -> Terms:
    game, decided, lines = _with_stated_options(game, deal, flags)
    for line, options in _told(game, deal, roster):
        # What the text only mentions gives way where it does not fit the game.
        with suppress(WildhandError):
            if next(iter(options)) not in decided:
                game = get_game(game, **{name: options[name] for name in options if name not in decided})
                lines |= {name: line for name in options if name not in decided}
    return Terms(game if "ante" in stated_options(game) else get_game(game, ante=0), decided, lines)


def _with_stated_options(game: Game, deal: DealText, flags: Flags) -> Terms:
    flagged = {name.replace("-", "_"): value for name, value in flags.options.items()}
    fixed = {*(stated_options(flags.game) if flags.game else ()), *flagged}
    stated: dict[str, str] = {}
    lines: dict[str, int] = {}
    for header in deal.headers.values():
        for name, value in header_options(header).items():
            # A flag that names another game sets aside the options that belong to the header's.
            if name not in fixed and (not flags.game or name in game.options):
                stated[name], lines[name] = value, header.line
    decided = {*fixed, *stated, *(stated_options(game) if "game" in deal.headers else ())}
    try:
        return Terms(get_game(game, **stated, **flagged), decided, lines)
    except WildhandError:
        get_game(game, **flagged)
        for name, line in lines.items():
            with at_line(line):
                get_game(game, **{other: stated[other] for other in stated if other in (name, "stakes")})
        with at_line(max(lines.values())):
            raise


def _told(game: Game, deal: DealText, roster: Roster) -> Iterator[tuple[int, dict[str, str]]]:
    """Money that the top of the file or the prose states, and then what the rows show."""
    stakes = rules_of(game).stakes
    yield from ((header.line, options) for header in deal.file_headers if (options := header_options(header)))
    facts = money_facts(deal, roster)
    for line, options in facts:
        # A bring-in or blinds in a game that has none would be a house option, which prose never gives.
        if ("bring_in" not in options or stakes.bring_in) and ("blinds" not in options or stakes.blinds):
            yield line, options
    known = {*stated_options(game), *(name for _, options in facts for name in options)}
    line = next((row.line for row in deal.rows if row.acts), deal.rows[0].line)
    acts = [act for row in deal.rows for act in row.acts]
    posts = sorted(act.amount for act in acts if act.verb is Verb.POST and act.amount and not act.all_in)
    if len(posts) == 2 and not (stakes.blinds and known & {"stakes", "blinds"}):
        yield line, {"blinds": "/".join(map(money_text, posts))}
    if acts and acts[0].verb is Verb.BRING_IN and acts[0].amount and not stakes.bring_in:
        yield line, {"bring_in": money_text(acts[0].amount)}
    if acts and acts[0].verb is Verb.CHECK and stakes.bring_in and "bring_in" not in known:
        yield line, {"opener": "high"}
    if "stakes" not in known and any((act.amount or 0) % stakes.chip for act in acts):
        yield line, {"chip": "0.01"}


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


def _games_in(text: str, roster: Roster) -> list[str]:
    """The games that a text names, home games first: in "Stud: Follow the Queen" one describes the other."""
    plain = text
    for words, meant in _REWORDINGS:
        plain = re.sub(words, meant, plain, flags=re.IGNORECASE)
    names = dict.fromkeys(entry.name for entry in entries_in(plain))
    # A player may be called Lou.
    games = [name for name in names if not roster.find(name) or " " not in text.strip()]
    return [name for name in games if rules_of(get_game(name)).stakes.dealer_antes] or games


def _from_titles(title: str, intro: Sequence[str], roster: Roster) -> Game | None:
    """The game in the title, or else in the first line that is short like one."""
    short = (text for text in intro if text.count(" ") < _TITLE_WORDS and not text.endswith("."))
    # A site's name gives way to the article's, as in "Chicago Poker Blog".
    for text in sorted((title.split(". ")[0], *short), key=lambda text: bool(_MASTHEAD.search(text))):
        if text.count(" ") < 2 * _TITLE_WORDS and (names := _games_in(text, roster)):
            # A short name may be a person's or a place's: "Lou's big Dime Store hand".
            game = get_game(max(names, key=len))
            return get_game(game, **limit_in(text)) if rules_of(game).stakes.blinds else game
    return None


def _from_prose(prose: Sequence[str], roster: Roster) -> Game:
    names = _games_in(" ; ".join(prose), roster)
    if len(names) != 1:
        why = f"the text mentions {listed(names)}, and no title says which" if names else "no game is named"
        raise NotationError(f"{why}; add a line such as 'Game: baseball', or pass --game")
    return get_game(names[0])
