"""`replay --html`: one page that holds all that it needs, and asks the network for nothing."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import PurePath

import wildhand as wh
from wildhand_cli import narration
from wildhand_cli.chances import Replayed
from wildhand_cli.page.chart import odds_chart
from wildhand_cli.page.ending import ledger_section, result_step
from wildhand_cli.page.markup import Html, tag
from wildhand_cli.page.streets import findings_list, street_step
from wildhand_cli.wording import counted

_FOOTER = "Gold cards are wild. Cards with a blue edge were dealt face down. Refereed by wildhand."
_NOTHING_ELSE = "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'"


def page(hands: Sequence[Replayed]) -> Iterator[str]:
    """The page's text, a hand at a time."""
    styles, script = _resource("page.css"), _resource("page.js")
    policy = f"{_NOTHING_ELSE}; style-src {_digest(styles)}; script-src {_digest(script)}"
    titles = {each.hand.title for each in hands}
    is_one = len(hands) == 1
    title = hands[0].hand.title if len(titles) == 1 else "Dealer's choice"
    title = title if is_one else f"{title}: {counted(len(hands), 'hand')}"
    yield (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        '<link rel="icon" href="data:,">\n'
        f"{tag('title', title)}\n<style>{styles}</style>\n</head>\n<body>\n<main>\n{tag('h1', title)}\n"
    )
    for number, each in enumerate(hands, start=1):
        yield f"{_article(each, None if is_one else number)}\n"
    if not is_one:
        yield ledger_section(wh.ledger(each.hand for each in hands))
    yield f"\n{tag('footer', _FOOTER)}\n</main>\n<script>{script}</script>\n</body>\n</html>\n"


def _article(replayed: Replayed, number: int | None) -> Html:
    hand = replayed.hand
    # A page gets posted, so it does not give away the folders on its writer's disk.
    source = f"{PurePath(hand.file).name}, line {hand.line}" if hand.file else None
    return tag(
        "article.hand",
        tag("h2", f"{number}. {hand.title}") if number else None,
        tag("p.setting", narration.setting(hand), " ", tag("cite", source)),
        [street_step(hand, index, chances) for index, chances in enumerate(replayed.chances)],
        result_step(hand) if hand.players else None,
        odds_chart(replayed) if replayed.has_odds else None,
        tag("section.panel", tag("h3", "Findings"), findings_list(hand.findings) or tag("p.aside", "None.")),
        id=f"hand-{number or 1}",
    )


def _resource(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    """Names our own styles and script in the content security policy, so that no others can run."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
