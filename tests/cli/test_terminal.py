"""The command line as a process: help, colour, encodings, pipes and completion."""

import os
import re
import subprocess
import sys

import pytest

from wildhand_cli.main import main

WILDHAND = [sys.executable, "-m", "wildhand_cli"]
SHOWDOWN = ["showdown", "José ♠: As Ks Qs Js 2c", "B\x1b[2Jo: 3c 3d 4h 7s 9c", "--wild", "2"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX terminal or pipe")


def run(*arguments, **environment):
    return subprocess.run(
        [*WILDHAND, *arguments], capture_output=True, env=os.environ | environment, check=False
    )


def on_a_terminal(*arguments, **environment):
    import pty

    ours, theirs = pty.openpty()
    plain = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    subprocess.run(
        [*WILDHAND, *arguments], stdout=theirs, env=plain | {"TERM": "xterm"} | environment, check=True
    )
    os.close(theirs)
    with os.fdopen(ours, "rb") as terminal:
        return terminal.read1()


@pytest.mark.parametrize("command", main.list_commands(None))
def test_every_command_has_json_and_an_example(cli, command):
    text = cli(command, "--help").stdout
    assert "--json" in text
    assert f"wildhand {command}" in text.partition("Example")[2]


@posix_only
def test_colour_only_on_a_terminal_and_never_a_users_escape():
    coloured = on_a_terminal(*SHOWDOWN)
    assert b"\x1b[32m" in coloured
    assert b"\x1b[2J" not in coloured
    assert b"\x1b" not in on_a_terminal(*SHOWDOWN, NO_COLOR="1") + run(*SHOWDOWN).stdout


def test_output_survives_a_terminal_with_no_utf8():
    result = run(*SHOWDOWN, PYTHONIOENCODING="ascii")
    assert (result.returncode, result.stdout.splitlines()[-1]) == (0, b"Jose s wins 1.00")


@posix_only
@pytest.mark.parametrize("arguments", [["games"], ["deal", "holdem", "--hands", "500"], ["--help"]])
def test_a_closed_pipe_ends_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([*WILDHAND, *arguments], stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert result.stderr == b""


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("wildhand sh", ["showdown"]),
        ("wildhand deal anacon", ["anaconda"]),
        ("wildhand replay --game lou --set tru", ["trump="]),
        ("wildhand rules lou --set trump=t", ["trump=turned"]),
        ("wildhand rules base", ["baseball", "baseball-with-rain"]),
    ],
)
def test_shell_completion(words, offered):
    result = run(_WILDHAND_COMPLETE="bash_complete", COMP_WORDS=words, COMP_CWORD=str(words.count(" ")))
    assert result.stdout.decode().split() == [f"plain,{word}" for word in offered]


def test_the_help_puts_every_command_in_a_group(cli):
    groups = cli("--help").stdout.partition("Settle a hand:")[2]
    assert sorted(re.findall(r"^  (\w+) ", groups, re.MULTILINE)) == sorted(main.list_commands(None))


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("count A 4 >&-", 0),
        ("eval As As Qs Js Ts 2>&-", 2),
        ("--version >/dev/full", 2),
        ("games >/dev/full", 2),
    ],
)
def test_a_stream_that_is_closed_or_full(command, status):
    result = subprocess.run(
        ["sh", "-c", f'"$@" {command}', "sh", *WILDHAND], capture_output=True, check=False
    )
    assert (result.returncode, b"Traceback" in result.stderr) == (status, False)


def test_count_reads_standard_input(cli):
    assert "exactly 25" in cli("count", "-", stdin="A A\n3\n").stdout


def test_each_wild_flag_must_be_clear_by_itself(cli):
    assert "Wild   3, 9" in cli("eval", "AsKsQsJsTs", "--wild", "3", "--wild", "9").stdout
    assert cli("eval", "AsKsQsJsTs", "--wild", "3s", "--wild", "9").exit_code == 2
