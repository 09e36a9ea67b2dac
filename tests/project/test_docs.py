"""Runs every example in the manual.

A `pycon` block is a doctest. A `console` block is run in a shell, and `...` in its output matches anything.
A block with `title="name"` is first saved under that name.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PROGRAMS = f'python() {{ "{sys.executable}" "$@"; }}; wildhand() {{ python -m wildhand_cli "$@"; }}; '


@pytest.mark.skipif(not shutil.which("bash"), reason="the examples are written for bash")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_on_a_page(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    for language, title, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if title:
            Path(title).write_text(text, encoding="utf-8")
        elif language == "pycon":
            run_doctest(text, names, page)
        elif language == "console":
            for command, expected in COMMAND.findall(text):
                run_command(command, expected)
        else:
            assert language not in ("python", "toml"), "an example must be one that is run"


def run_doctest(text, names, page):
    test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
    report = []
    doctest.DocTestRunner(optionflags=LOOSELY).run(test, out=report.append, clear_globs=False)
    names.update(test.globs)
    assert not report, "".join(report)


def run_command(command, expected):
    environment = {**os.environ, "COLUMNS": "100", "PYTHONIOENCODING": "utf-8"}
    shell = ["bash", "-c", PROGRAMS + "exec 2>&1; " + command]
    output = subprocess.run(
        shell, stdout=subprocess.PIPE, encoding="utf-8", env=environment, check=False
    ).stdout
    pattern = ".*".join(re.escape(" ".join(part.split())) for part in expected.split("..."))
    assert re.fullmatch(pattern, " ".join(output.split())), f"$ {command}\n{output}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
