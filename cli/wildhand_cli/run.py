"""The hands in the files that a command is given."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import BinaryIO

import click

import wildhand as wh
from wildhand_cli import output, sources

_LONG_FILE = 1 << 20

files_argument = click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(allow_dash=True, readable=False)
)


class Run:
    """Gives them one at a time. A file that cannot be used is reported and passed over."""

    def __init__(
        self, files: Iterable[str], game: str | None, settings: dict[str, str], wild: str | None
    ) -> None:
        if wild is not None:
            settings = settings | {"wild": ",".join(filter(None, (settings.get("wild"), wild)))}
        self.files = list(sources.expand(files))
        self.failed: list[dict[str, str]] = []
        self.severities: Counter[str] = Counter()
        self.hand_count = 0
        self._game = None if game is None else wh.get_game(game, **settings)
        self._settings = settings

    def hands(self, *, prints_each: bool = True) -> Iterator[wh.PlayedHand]:
        for name in self.files:
            try:
                with sources.opened(name) as file:
                    yield from self.hands_in(file, sources.label(name), prints_each=prints_each)
            except wh.WildhandError as error:
                self.fail(sources.label(name), error)

    def hands_in(self, file: BinaryIO, label: str, *, prints_each: bool) -> Iterator[wh.PlayedHand]:
        hands = wh.replay_each(file, game=self._game, options=self._settings, file=label)
        size = sources.size_of(file)
        if size > _LONG_FILE and sys.stderr.isatty() and not (prints_each and sys.stdout.isatty()):
            hands = _with_progress(hands, file, size)
        try:
            for hand in hands:
                self.hand_count += 1
                for finding in hand.findings:
                    self.severities[finding.severity] += 1
                yield hand
        except wh.WildhandError as error:
            raise sources.located(error, label) from None

    def fail(self, label: str, error: wh.WildhandError) -> None:
        self.failed.append({"file": label, "message": str(error)})
        output.flush()  # So that the two streams keep their order where they are joined.
        output.complain(str(error))


def _with_progress(hands: Iterable[wh.PlayedHand], file: BinaryIO, size: int) -> Iterator[wh.PlayedHand]:
    with output.progress_bar(size, "Reading") as bar:
        for hand in hands:
            if read := file.tell() - bar.pos:
                bar.update(read)
            if hand.findings and sys.stdout.isatty():
                click.echo("\r\x1b[K", file=sys.stderr, nl=False)  # The bar makes way for them.
            yield hand
