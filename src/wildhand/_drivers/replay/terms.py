"""Which game a deal is, and for what money: from flags first, then headers, then the text."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from wildhand._core.money import money_text
from wildhand._core.text import listed, quoted
from wildhand._errors import GameError, NotationError, WildhandError
from wildhand._formats.notation.names import Roster
from wildhand._formats.notation.prose import money_facts
from wildhand._formats.notation.settings import header_options, limit_in, split_game
from wildhand._formats.notation.statements import DealText, Header, Prose, Verb, Voice
from wildhand._rules.game import Game, get_game, rules_of, stated_options
from wildhand._rules.names import entries_in, entry_named

_TITLE_WORDS = 12
_HOW_TO_NAME = "add a line such as 'Game: baseball', or pass --game"


class Flags(NamedTuple):
    game: Game | None
    options: Mapping[str, object]
    file: str | None


@contextmanager
def at_line(line: int) -> Iterator[None]:
    try:
        yield
    except WildhandError as error:
        raise type(error)(f"line {line}: {error}") from None


def first_action_line(deal: DealText) -> int:
    rows = deal.rows
    return next((row.line for row in rows if row.acts and row.voice is not Voice.ASIDE), rows[-1].line)


def named_game(deal: DealText, flags: Flags, roster: Roster, earlier: Game | None) -> Game:
    """The game before this deal's own options. A later deal is the same game unless its title says not."""
    header = deal.headers.get("game")
    if flags.game:
        return flags.game
    if header:
        with at_line(header.line):
            name, money = split_game(header.value)
            return get_game(_house_file(name, flags.file) or entry_named(name).name, **money)
    intro = [prose for prose in deal.prose if prose.line < deal.rows[0].line]
    titled = _from_titles(intro, roster)
    if earlier:
        return titled if titled and titled.extends != earlier.extends else earlier
    return titled or _from_prose(intro or deal.prose, roster)


def with_terms(game: Game, deal: DealText, flags: Flags, roster: Roster) -> Game:
    fixed = stated_options(flags.game) if flags.game else {}
    headers = [header for header in deal.headers.values() if header.key != "game"]
    stated: dict[str, object] = {}
    for header in headers:
        with at_line(header.line):
            options = {k: v for k, v in _options_of(header, game, flags).items() if k not in fixed}
            # One at a time, so that a bad value is blamed on its own line.
            stated |= {
                k: stated_options(get_game(game, chip="0.01", **{k: v} if k != "chip" else {}))[k]
                if k not in ("chip", "bring_in", "blinds")
                else v
                for k, v in options.items()
            }
    flagged = {name.replace("-", "_"): value for name, value in flags.options.items()}
    if flagged:
        game = get_game(game, **{**stated, **flagged})
    elif stated:
        with at_line(headers[-1].line):
            game = get_game(game, **stated)
    decided = {*fixed, *stated, *flagged} | set(stated_options(game) if "game" in deal.headers else ())
    for options in _told(game, deal, roster):
        # What the text only mentions gives way where it does not fit the game.
        with suppress(WildhandError):
            if next(iter(options)) not in decided:
                game = get_game(game, **{k: v for k, v in options.items() if k not in decided})
    return game if "ante" in stated_options(game) else get_game(game, ante=0)


def _options_of(header: Header, game: Game, flags: Flags) -> dict[str, str]:
    options = header_options(header)
    # A flag that names another game sets aside the options that belong to the header's.
    return {name: value for name, value in options.items() if not flags.game or name in game.options}


def _told(game: Game, deal: DealText, roster: Roster) -> Iterator[dict[str, str]]:
    """Money that the prose states, or that the rows show."""
    stakes = rules_of(game).stakes
    for fact in money_facts(deal.prose, first_action_line(deal), roster):
        # A bring-in or blinds in a game that has none would be a house option, which prose never gives.
        if ("bring_in" not in fact.options or stakes.bring_in) and (
            "blinds" not in fact.options or stakes.blinds
        ):
            yield fact.options
    acts = [act for row in deal.rows if row.voice is not Voice.ASIDE for act in row.acts]
    posts = [act.amount for act in acts if act.verb is Verb.POST and act.amount and not act.all_in]
    if len(posts) == 2 and "stakes" not in stated_options(game):
        yield {"blinds": "/".join(map(money_text, sorted(posts)))}
    first = acts[0] if acts else None
    if first and first.verb is Verb.BRING_IN and first.amount and not stakes.bring_in:
        yield {"bring_in": money_text(first.amount)}
    if first and first.verb is Verb.CHECK and stakes.bring_in and "bring_in" not in stated_options(game):
        yield {"opener": "high"}
    if "stakes" not in stated_options(game) and any((act.amount or 0) % stakes.chip for act in acts):
        yield {"chip": "0.01"}


def _house_file(name: str, file: str | None) -> Path | None:
    """A write-up may name a house-rule file only if that stands beside it."""
    if not name.lower().endswith(".toml"):
        return None
    if Path(name).name != name or "\\" in name or file is None or not Path(file).is_file():
        raise GameError(f"{quoted(name)} must be a file beside the write-up; otherwise pass it with --game")
    return Path(file).parent / name


def _games_in(text: str, roster: Roster) -> list[str]:
    names = [entry.name for entry in entries_in(text) if not roster.find(entry.name)]
    return list(dict.fromkeys(names))


def _from_titles(intro: Sequence[Prose], roster: Roster) -> Game | None:
    """The game in the first line, or else in the first short line that names one."""
    for at, (_, text) in enumerate(intro):
        is_title = text.count(" ") < _TITLE_WORDS * (1 if at else 2) and (not at or not text.endswith("."))
        names = _games_in(text, roster) or (
            [entry.name for entry in entries_in(text)] if " " not in text else []
        )
        if is_title and names:
            limit = limit_in(text) if rules_of(get_game(names[0])).stakes.blinds else {}
            return get_game(_most_particular(names), **limit)
    return None


def _from_prose(intro: Sequence[Prose], roster: Roster) -> Game:
    names = list(dict.fromkeys(name for _, text in intro for name in _games_in(text, roster)))
    home = _home_games(names) or names
    if len(home) != 1:
        why = (
            f"the text mentions {listed(names)}, and its title names no game" if names else "no game is named"
        )
        raise NotationError(f"{why}; {_HOW_TO_NAME}")
    return get_game(home[0])


def _most_particular(names: Sequence[str]) -> str:
    """In "Seven-card stud: Follow the Queen" the standard game only describes the other."""
    return (_home_games(names) or names)[0]


def _home_games(names: Sequence[str]) -> list[str]:
    return [name for name in names if rules_of(get_game(name)).stakes.dealer_antes]
