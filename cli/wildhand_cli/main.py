"""The command group: finds commands, and turns bad input into a message and exit status 2."""

import gc
import importlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

import wildhand as wh
from wildhand_cli import output

# Each command is imported only when called, so that `eval` does not wait for the referee to load.
_COMMANDS = {
    "eval": "evaluate:evaluate",
    "count": "count:count",
    "showdown": "showdown:showdown",
    "replay": "replay:replay",
    "check": "replay:check",
    "convert": "convert:convert",
    "ledger": "ledger:ledger",
    "odds": "odds:odds",
    "advise": "advise:advise",
    "stats": "stats:stats",
    "frequencies": "frequencies:frequencies",
    "games": "games:games",
    "rules": "games:rules",
    "deal": "deal:deal",
    "play": "play:play",
}
_GROUPS = {
    "Settle a hand": ("eval", "count", "showdown"),
    "Referee a record": ("replay", "check", "ledger", "convert"),
    "Weigh the chances": ("odds", "advise", "stats", "frequencies"),
    "Choose a game and play": ("games", "rules", "deal", "play"),
}
_INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


class _Commands(click.Group):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """Collecting garbage as often as usual, and again at exit, takes a fifth of a short run."""
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        try:
            return super().__call__(*args, **kwargs)
        finally:
            gc.freeze()

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, name = _COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(importlib.import_module(f"wildhand_cli.commands.{module}"), name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _COMMANDS))
        for heading, names in _GROUPS.items():
            found = {name: command for name in names if (command := self.get_command(ctx, name))}
            with formatter.section(heading):
                formatter.write_dl([(n.ljust(width), c.get_short_help_str(100)) for n, c in found.items()])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        output.prepare_streams()
        with _plain_failures(ctx):  # --version and --help print from here.
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _plain_failures(ctx):
            return super().invoke(ctx)


@contextmanager
def _plain_failures(ctx: click.Context) -> Iterator[None]:
    try:
        try:
            yield
        finally:
            output.flush()
    except wh.WildhandError as error:
        output.complain(str(error))
        ctx.exit(output.BAD_INPUT)
    except BrokenPipeError:
        output.leave_closed_pipe()
    except OSError as error:
        output.complain(f"cannot write the output: {error.strerror or error}")
        output.discard()
        ctx.exit(output.BAD_INPUT)
    except KeyboardInterrupt:
        output.complain("interrupted")
        ctx.exit(_INTERRUPTED)


def _print_version(ctx: click.Context, _option: click.Parameter, asked: bool) -> None:
    if asked and not ctx.resilient_parsing:
        output.say(f"wildhand {wh.__version__} (vector path: {wh.vector_path()})")
        ctx.exit()


@click.group("wildhand", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_version,
    help="Show the version and the vector path in use.",
)
def main() -> None:
    """The evaluator and referee for home poker.

    \b
    Example:
      wildhand eval 3s 4d Ad 7d 5d 9c Js --wild 3,9
      wildhand replay examples/baseball.txt
    """
