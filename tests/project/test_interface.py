"""Pins the public interface: names, signatures, fields, games, options, flags and JSON keys.

Programs written against a release must keep working, so a line of interface.txt may never go. When something
new is meant to be public for good, add the line that this test asks for.
"""

import inspect
import json
from pathlib import Path

import click

import wildhand as wh
from wildhand_cli.main import main

HERE = Path(__file__).parent
WRITE_UP = HERE / "stored" / "format-1" / "follow-the-queen.txt"
ROWS = ["Al: (Ad 2d) 5d 9c Kc Qh (4d)", "Bo: (As 2c) 3h 5c Jd Jh (4s)"]
RUNS = [
    ["eval", "As Ks Qs Js 2c", "--wild", "2"],
    ["count", "A A 3"],
    ["showdown", *ROWS, "--game", "baseball"],
    ["replay", WRITE_UP, HERE / "missing.txt", "--odds"],
    ["check", WRITE_UP],
    ["odds", *ROWS, "--game", "baseball"],
    ["advise", *ROWS, "--game", "baseball", "--as", "Al"],
    ["stats", "baseball", "--trials", "100"],
    ["frequencies"],
    ["frequencies", "--low"],
    ["games"],
    ["rules", "baseball"],
    ["deal", "baseball", "--seed", "1"],
]
# The keys of these are the user's own names, or are pinned as options.
MAPPINGS = {
    "stated_at",
    "legs",
    "legs_in",
    "payouts",
    "nets",
    "options",
    "option_help",
    "holds",
    "wins",
    "winning",
    "holds_up",
    "categories",
    "low_categories",
}


def parameters(name, function):
    """A line for each parameter, so that one can be added without changing another."""
    for at, parameter in enumerate(inspect.signature(function).parameters.values()):
        place = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else at
        yield f"{name}({place}: {parameter.replace(annotation=parameter.empty)})"


def python_names():
    for name in wh.__all__:
        value = getattr(wh, name)
        if not inspect.isclass(value):
            yield f"{name}()"
            yield from parameters(name, value)
        elif issubclass(value, Exception):
            yield f"{name} < {value.__base__.__name__}"
        else:
            yield from class_members(name, value)


def class_members(name, cls):
    yield name
    if cls in (wh.Table, wh.Action, wh.Bot):
        yield from parameters(name, cls)
    for member in set(dir(cls)) - set(dir(int) if issubclass(cls, int) else ()):
        if not member.startswith("_"):
            yield f"{name}.{member}"
            if inspect.isfunction(getattr(cls, member)):
                yield from (
                    line
                    for line in parameters(f"{name}.{member}", getattr(cls, member))
                    if "self" not in line
                )


def catalogue():
    for game in wh.games():
        yield from (f"game {name}" for name in (game.name, *game.aliases))
        for option, about in game.option_help.items():
            yield f"game {game.name} takes {option}"
            yield from (f"option {option}={value}" for value in about.accepts)


def flags():
    for name in main.list_commands(None):
        options = [param for param in main.get_command(None, name).params if isinstance(param, click.Option)]
        yield from (f"wildhand {name} {flag}" for option in options for flag in option.opts)


def json_keys(path, value):
    """A line for each key, with the key that holds its object."""
    if isinstance(value, list):
        for item in value:
            yield from json_keys(path, item)
    elif isinstance(value, dict) and path not in MAPPINGS:
        for key, item in value.items():
            yield f"json {path}.{key}"
            yield from json_keys(key, item)


def interface(cli):
    lines = {*python_names(), *catalogue(), *flags()}
    for run in RUNS:
        lines.update(json_keys(f"<{run[0]}>", json.loads(cli(*run, "--json").stdout)))
    return lines


def test_the_interface_is_the_pinned_one(cli):
    pinned, found = set((HERE / "interface.txt").read_text(encoding="utf-8").splitlines()), interface(cli)
    assert sorted(pinned - found) == [], "these are gone, which breaks programs"
    assert sorted(found - pinned) == [], "these are new: pin them, or make them private"
