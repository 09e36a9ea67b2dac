"""`wildhand eval`: one hand spelt out, or a file of hands streamed."""

import sys
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import click

import wildhand as wh
from wildhand_cli import options, output, suitless
from wildhand_cli.lines import LONGEST_LINE, Lines, open_lines
from wildhand_cli.wording import bare

_LINES_BETWEEN_UPDATES = 1000
_TOO_SMALL_TO_WAIT_FOR = 100_000
_ERASE_LINE = "\r\x1b[K"


class _Ranker(NamedTuple):
    wilds: wh.Wilds
    rankings: list[wh.Ranking]

    def as_dict(self, text: str) -> dict[str, Any]:
        typed = suitless.read(text, self.wilds)
        hands = {ranking.name: typed.best_hand(self.wilds, ranking).to_dict() for ranking in self.rankings}
        return {"cards": typed.texts(), "wild": list(self.wilds.names), **hands}

    def show(self, text: str) -> None:
        typed = suitless.read(text, self.wilds)
        hands = [typed.best_hand(self.wilds, ranking) for ranking in self.rankings]
        width = max(len("Cards"), *(len(hand.ranking) for hand in hands))
        output.say(f"{'Cards':{width}}  {bare(' '.join(typed.texts()))}")
        output.say(f"{'Wild':{width}}  {_what_is_wild(self.wilds.names, typed.texts())}")
        output.say_table(
            [
                hand.ranking.capitalize().ljust(width),
                output.styled(hand.name, "bold"),
                _as_played(hand),
                output.styled(f"value {hand.value}", "dim") if hand.value else "",
            ]
            for hand in hands
        )


@click.command("eval")
@click.argument("cards", nargs=-1)
@options.wild_option
@options.game_option
@options.set_option
@options.board_option
@click.option(
    "--ranking",
    "rankings",
    metavar="NAME",
    multiple=True,
    help="A ranking in place of high and low, such as deuce-to-seven or badugi. May be repeated.",
)
@click.option("--file", "path", type=click.Path(readable=False), help="One hand a line; - is standard input.")
@options.json_option
def evaluate(
    cards: tuple[str, ...],
    wild: str | None,
    game: str | None,
    settings: dict[str, str],
    board: str | None,
    rankings: tuple[str, ...],
    path: str | None,
    as_json: bool,
) -> None:
    """The best high and low in some cards.

    A card may lack its suit, and then makes no flush.
    With --game, the cards are one player's, and play as that game has it, with any --board.
    With --file, each hand gives one line of results. Blank lines and lines that start with # are skipped.

    \b
    Examples:
      wildhand eval 3s 4d Ad 7d 5d 9c Js --wild 3,9
      wildhand eval 7 5 4 3 Joker --ranking deuce-to-seven
      wildhand eval As Ks 2h 3d --game omaha-hi-lo --board "Qs 7s 4s 8d"
      wildhand eval --file hands.txt --wild deuces --json
    """
    if cards == ("-",) and path is None:
        cards, path = (), "-"
    if bool(cards) == (path is not None):
        raise click.UsageError("give either cards, such as As Ks Qs Js Ts, or --file")
    if chosen := options.chosen_game(game, settings):
        if rankings or path is not None:
            raise click.UsageError("--game cannot go with --ranking or --file")
        _in_a_game(" ".join(cards), chosen, wild, board, as_json)
        return
    if board is not None:
        raise click.UsageError("--board needs --game, which says how common cards are used")
    ranker = _Ranker(wh.Wilds(wild), [*dict.fromkeys(map(wh.get_ranking, rankings or ("high", "low")))])
    if path is not None:
        with open_lines(path) as lines:
            all_good = _stream(lines, ranker, as_json)
        if not all_good:
            sys.exit(output.BAD_INPUT)
    elif as_json:
        output.say_json(ranker.as_dict(" ".join(cards)))
    else:
        ranker.show(" ".join(cards))


def _in_a_game(cards: str, game: "wh.Game", wild: str | None, board: str | None, as_json: bool) -> None:
    """The hand of a player whose one opponent has folded. Odds refuse cards that the game cannot deal."""
    rows = [f"The hand: {cards}", "Nobody: folds"]
    wh.odds(rows, game=game, wild=wild, board=board, trials=1)
    result = wh.showdown(rows, game=game, wild=wild, board=board)
    player = result.players[0]
    if as_json:
        own = {key: player.to_dict()[key] for key in ("cards", "wild", "high", "low", "holds")}
        output.say_json({"game": result.game, "board": list(result.board), **own})
        return
    hands = {hand.name: hand for hand in (player.high, player.low) if hand}
    facts = {"Cards": " ".join(player.cards), "Board": " ".join(result.board)}
    facts["Wild"] = _what_is_wild(player.wild, player.cards + result.board)
    lines = [[label, text] for label, text in facts.items() if text]
    for share, name in player.holds.items():
        played = f"  {_as_played(hands[name])}" if name in hands else ""
        lines.append([share.capitalize(), output.styled(name, "bold") + played])
    output.say_table(lines)


def _what_is_wild(wild: tuple[str, ...], cards: Sequence[str]) -> str:
    return ", ".join(wild + ("Joker",) * ("Joker" in cards and "bug" not in wild)) or "nothing"


def _as_played(hand: wh.Hand) -> str:
    pairs = zip(map(bare, hand.cards), map(bare, hand.plays_as), strict=True)
    return " ".join(
        held if held == played else output.styled(f"{held}={played}", "cyan") for held, played in pairs
    )


class _Summaries:
    """One line of text for each hand. A name depends on the value alone, so each is worked out only once."""

    def __init__(self, ranker: _Ranker) -> None:
        self._wilds, self._rankings = ranker
        self._ending = [f"wild {', '.join(self._wilds.names)}"] if self._wilds else []
        self._known: dict[tuple[str, int | None], str] = {}

    def of(self, text: str) -> str:
        typed = suitless.read(text, self._wilds)
        results = [self._best(typed, ranking) for ranking in self._rankings]
        return "  ".join([bare(" ".join(typed.texts())), *results, *self._ending])

    def _best(self, typed: suitless.Typed, ranking: wh.Ranking) -> str:
        is_plain = not typed.suitless and len(typed.cards) >= ranking.hand_size
        value = wh.evaluate(bytes(typed.cards), self._wilds, ranking=ranking.name) if is_plain else None
        if value is None or (ranking.name, value) not in self._known:
            hand = typed.best_hand(self._wilds, ranking)
            self._known[ranking.name, value] = f"{ranking} {hand.value or '-'} {hand}"
        return self._known[ranking.name, value]


def _stream(lines: Lines, ranker: _Ranker, as_json: bool) -> bool:
    """Prints each hand's result or fault, and returns whether there was no fault."""
    all_good, summaries = True, _Summaries(ranker)
    for number, line in _with_progress(lines):
        text = line.replace("\ufeff", "").strip()
        try:
            if len(line) > LONGEST_LINE:
                raise wh.LimitError(f"the line is longer than the limit of {LONGEST_LINE:,} characters")
            if not text or text.startswith("#"):
                continue
            if as_json:
                output.say_json({"line": number, **ranker.as_dict(text)}, one_line=True)
            else:
                output.say(summaries.of(text))
        except wh.WildhandError as error:
            all_good = False
            output.flush()
            _erase_bar()
            output.complain(f"{lines.name}:{number}: {error}")
        if lines.size is None:  # Whatever feeds a pipe may be waiting for this answer.
            output.flush()
    return all_good


def _with_progress(lines: Lines) -> Iterator[tuple[int, str]]:
    shares_screen = sys.stdout.isatty() and sys.stderr.isatty()
    if not lines.size or (shares_screen and lines.size < _TOO_SMALL_TO_WAIT_FOR):
        yield from lines
        return
    with output.progress_bar(lines.size, "Evaluating") as bar:
        for number, line in lines:
            if shares_screen:
                _erase_bar()
            yield number, line
            if number % _LINES_BETWEEN_UPDATES == 0:
                bar.update(lines.bytes_read() - bar.pos)
            if shares_screen:  # Keep the bar below the results.
                _erase_bar()
                click.echo(bar.format_progress_line(), err=True, nl=False)
        bar.update(lines.size - bar.pos)


def _erase_bar() -> None:
    if sys.stderr.isatty():
        sys.stderr.write(_ERASE_LINE)
        sys.stderr.flush()
