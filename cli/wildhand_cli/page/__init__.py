"""`replay --html`: one page that holds all that it needs, and asks the network for nothing."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib.resources import files
from pathlib import PurePath

import wildhand as wh
from wildhand_cli import narration
from wildhand_cli.chances import Replayed
from wildhand_cli.page.markup import Html, tag
from wildhand_cli.page.steps import Steps, ledger_step
from wildhand_cli.page.text import typeset
from wildhand_cli.wording import agreeing, counted

_FOOTER = (
    "Gold cards are wild, cards with a blue edge lie face down, and those that glow have won. "
    "The arrow keys step. Refereed by wildhand."
)
_NOTHING_ELSE = "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'"


def page(hands: Sequence[Replayed]) -> Iterator[str]:
    """The page's text, a hand at a time."""
    styles, script = resource("page.css"), resource("page.js")
    titles = {each.hand.title for each in hands}
    is_one = len(hands) == 1
    title = hands[0].hand.title if len(titles) == 1 else "Dealer's choice"
    title = title if is_one else f"{title}: {counted(len(hands), 'hand')}"
    yield f"{head(title, styles, script)}<main>\n{tag('h1', title)}\n"
    for number, each in enumerate(hands, start=1):
        yield f"{_article(each, number, is_alone=is_one)}\n"
    if not is_one:
        yield tag("article.hand", tag("h2", "Ledger"), ledger_step(wh.ledger(each.hand for each in hands)))
    yield f"\n{tag('footer', _FOOTER)}\n</main>\n<script>{script}</script>\n</body>\n</html>\n"


def head(title: str, styles: str, script: str | None = None) -> str:
    """A page up to the start of its body, which may use nothing but these styles and this script."""
    policy = f"{_NOTHING_ELSE}; style-src {_digest(styles)}" + (
        f"; script-src {_digest(script)}" if script else ""
    )
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        '<link rel="icon" href="data:,">\n'
        f"{tag('title', title)}\n<style>{styles}</style>\n</head>\n<body>\n"
    )


def _article(replayed: Replayed, number: int, *, is_alone: bool) -> Html:
    hand = replayed.hand
    # A page gets posted, so it does not give away the folders on its writer's disk.
    source = f"{PurePath(hand.file).name}, line {hand.line}" if hand.file else None
    setting = typeset(narration.setting(hand), (player.name for player in hand.players))
    return tag(
        "article.hand",
        None if is_alone else tag("h2", f"{number}. {_called(hand)}"),
        tag("header", tag("p", setting), _rules(hand.rules) if hand.players else None, tag("cite", source)),
        Steps(replayed, number),
        id=f"hand-{number}",
    )


def _called(hand: wh.PlayedHand) -> str:
    """What tells a hand from the others of a night, without telling how it ends."""
    if not hand.players:
        return hand.title
    return (
        f"{hand.title}{f', deal {hand.round}' * (hand.round > 1)} · {agreeing([hand.dealer], 'deals|deal')}"
    )


@lru_cache(maxsize=32)
def _rules(game: wh.Game) -> Html:
    return tag(
        "details", tag("summary", "The rules"), tag("ul", [tag("li", rule) for rule in game.explain()])
    )


def resource(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    """Names our own styles and script in the content security policy, so that no others can run."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
