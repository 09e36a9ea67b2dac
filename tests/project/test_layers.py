"""The architecture's rules, checked on the source."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import wildhand as wh

ROOT = Path(__file__).resolve().parents[2]
LIBRARY, CLI = ROOT / "src" / "wildhand", ROOT / "cli" / "wildhand_cli"
LAYERS = [
    {"_errors", "_core", "_native", "_odds"},
    {"_scoring"},
    {"_parts", "_machine", "_old_pickles"},
    {"_games"},
    {"_table"},
    {"_records"},
    {"_aligner"},
    {"_formats"},
    {"_drivers"},
]
HEIGHT = {name: height for height, names in enumerate(LAYERS) for name in names}


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def imports(path):
    """The imports that can run."""
    tree = list(nodes(path))
    for_types = [
        node for node in tree if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    ]
    never_run = {line for block in for_types for line in block.body}
    for node in (node for node in tree if node not in never_run):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def layers_used(path):
    return {name.split(".")[1] for name in imports(path) if name.startswith("wildhand.")}


@pytest.mark.parametrize(
    "layer",
    ["_core", "_scoring", "_parts", "_games", "_table", "_records", "_aligner", "_formats", "_drivers"],
)
def test_a_layer_imports_only_those_below_it(layer):
    used = {name for path in (LIBRARY / layer).rglob("*.py") for name in layers_used(path)}
    assert used
    assert {name for name in used if HEIGHT[name] > HEIGHT[layer]} == set()


def test_the_library_imports_only_the_standard_library():
    packages = {name.split(".")[0] for path in LIBRARY.rglob("*.py") for name in imports(path)}
    assert packages - sys.stdlib_module_names == {"wildhand"}


def test_the_command_line_uses_only_public_names():
    used = {name for path in CLI.rglob("*.py") for name in layers_used(path)}
    for node in (node for path in CLI.rglob("*.py") for node in nodes(path)):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id == "wh":
            used.add(node.attr)
    assert "showdown" in used
    assert used - {*wh.__all__, "__version__"} == set()


RANKINGS = {"badugi", "deuce-to-seven", "manila", "short-deck", "soko"}  # These name games too.


def test_no_code_tests_a_games_name():
    names = {name for game in wh.games() for name in (game.name, *game.aliases)} - RANKINGS
    for path in [*LIBRARY.rglob("*.py"), *CLI.rglob("*.py")]:
        tests = [
            node for node in nodes(path) if isinstance(node, ast.Compare | ast.MatchValue | ast.Subscript)
        ]
        compared = {part.value for test in tests for part in ast.walk(test) if isinstance(part, ast.Constant)}
        assert not compared & names, path


def test_the_native_sources_name_no_game():
    pattern = re.compile(
        "|".join(
            game.name.replace("-", ".?")
            for game in wh.games()
            if game.name not in {"lou", "no-peek", *RANKINGS}
        ),
        re.I,
    )
    sources = [
        path
        for path in (ROOT / "ext").rglob("*")
        # The evaluator knows ways to rank hands, and some are named after games.
        if path.suffix in (".c", ".h", ".pyx", ".pxi", ".pxd")
        and ROOT / "ext" / "evaluator" not in path.parents
    ]
    assert sources
    assert [path.name for path in sources if pattern.search(path.read_text(encoding="utf-8"))] == []


def test_importing_and_evaluating_loads_only_the_evaluator():
    script = "import sys, wildhand; wildhand.evaluate('AsKsQsJsTs'); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()
    ours = {name for name in loaded if name.split(".")[0] in ("wildhand", "click", "numpy")}
    assert ours == {"wildhand", "wildhand._errors", "wildhand._native"}
