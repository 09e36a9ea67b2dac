import json
import os
import subprocess
import sys
import tracemalloc

import pytest

import wildhand as wh
from wildhand_cli.lines import LONGEST_LINE, open_lines

HANDS = "3s 4d Ad 7d 5d 9c Js\n\n# a note\nAs–Ks–Qs–Js–10s\n"
COMMAND = [sys.executable, "-m", "wildhand_cli", "eval", "--file"]


def results(run):
    return [(hand["line"], hand["high"]["value"]) for hand in map(json.loads, run.stdout.splitlines())]


def test_eval_spells_out_the_wilds(cli):
    assert cli("eval", "3s", "4d Ad", "7d5d9cJs", "--wild", "3,9").stdout.splitlines() == [
        "Cards  3s 4d Ad 7d 5d 9c Js",
        "Wild   3, 9",
        "High   eight-high straight flush  3s=8d 7d 9c=6d 5d 4d  value 7456",
        "Low    wheel                      5d 4d 3s 9c=2s Ad     value 6175",
    ]


def test_eval_takes_rankings_short_hands_and_cards_without_suits(cli):
    assert cli("eval", "7-5-4 3h", "--ranking", "2-7", "--ranking", "three-card").stdout.splitlines() == [
        "Cards           7 5 4 3h",
        "Wild            nothing",
        "Deuce-to-seven  7-5-4-3 low         7 5 4 3h",
        "Three-card      five-high straight  5 4 3h    value 707",
    ]
    hands = "AKQJ10\nAs Ks Qs Js t\nJ J\nKc Kd\n2 k k\n"
    assert cli("eval", "-", "--wild", "2,Jh,Js", "--ranking", "high", stdin=hands).stdout.splitlines() == [
        f"{line}  wild 2, Jh, Js"
        for line in (
            "A K Q J T  high 5863 ace-high straight",
            "As Ks Qs Js T  high 5863 ace-high straight",
            "J J  high - pair of jacks",
            "Kc Kd  high - pair of kings",
            "2 K K  high - three kings",
        )
    ]
    answer = json.loads(cli("eval", "Ac 2d 3h Joker", "--ranking", "badugi", "--json").stdout)
    assert (list(answer), answer["badugi"]["value"]) == (["cards", "wild", "badugi"], 1092)


@pytest.mark.parametrize(
    ("command", "played"),
    [
        ("A Joker Joker --ranking three-card", "A Joker=K Joker=Q "),
        ("9 2 2 2 Joker --wild 2,bug --ranking high", "king-high straight flush"),
        ("As Ks Qs Js 2 --ranking soko", "As Ks Qs Js 2 "),
        ("As 2d 3c 9 --wild 9 --ranking badugi", "9=4h 3c 2d As"),
        ("As 2d 3c 4h K --ranking badugi", "4h 3c 2d As"),
        ("A --ranking badugi", "one-card"),
        ("A A Joker --ranking badugi", "Joker=2 A"),
    ],
)
def test_eval_needs_no_suit_that_cannot_matter(cli, command, played):
    assert played in cli("eval", *command.split()).stdout.splitlines()[-1]


def test_the_bug_is_named_once(cli):
    rows = ["Al: Joker As Ks Qs 2d", "Bo: 9c 9d 4h 5s 7c"]
    assert cli("showdown", *rows, "--wild", "2,bug").stdout.startswith(
        "Wild: deuces and the joker as the bug\n"
    )
    assert "Wild   bug\n" in cli("eval", "Joker As Ks Qs 2d", "--game", "draw-with-the-bug").stdout


def test_frequencies_of_a_ranking_and_of_the_bug(cli):
    assert json.loads(cli("frequencies", "--ranking", "badugi", "--json").stdout)["badugi"] == 17160
    assert cli("frequencies", "--wild", "bug").stdout.startswith(
        "2,869,685 hands of 5 cards. Wild: one joker as"
    )


def test_eval_json(cli):
    cards = "Ad As Ac Th 2d Joker Joker"
    assert json.loads(cli("eval", cards.lower(), "--json").stdout) == {
        "cards": cards.split(),
        "wild": [],
        "high": wh.best_hand(cards).to_dict(),
        "low": wh.best_hand(cards, low=True).to_dict(),
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("eval As Ks Qs Js 1s", "'1s' is not a card"),
        ("eval As Ks Qs Js As", "As is given twice"),
        ("eval ,", "too few cards"),
        ("eval AKs", "'AKs' is not a card"),
        ("eval 23 45", "'23' is not a card"),
        ("eval As A A A A", "too many cards of rank A"),
        ("eval A 2 3 4 --ranking badugi", "need their suits"),
        ("eval As 2d 3c 4 --ranking badugi", "need their suits"),
        ("eval 2 7 8 9 T --ranking short-deck", " 2 is not in the deck"),
        ("eval 2c --ranking three", "unknown ranking 'three'"),
        ("eval As Ks Qs Js Tc Td Th T", "need their suits"),
        ("frequencies --low --ranking badugi", "cannot go with"),
        ("eval As Ks Qs Js Ts --wild 3s,9s", "write 3,9"),
        ("eval", "give either cards"),
        ("eval As --file hands.txt", "give either cards"),
        ("eval --file no-such-file", "no-such-file: cannot be read: no such file"),
        ("eval --file .", ".: cannot be read"),
        ("count A Joker", "no points"),
        ("count A --targets 25/5", "low target comes first"),
        ("frequencies --cards 9", "from 5 to 8"),
        ("frequencies --jokers 3", "from 0 to 2"),
    ],
)
def test_bad_input_exits_with_2(cli, arguments, cause):
    run = cli(*arguments.split())
    assert (run.exit_code, run.stdout) == (2, "")
    assert cause in run.stderr


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252"]
)
def test_a_file_reads_the_same_however_it_was_saved(cli, tmp_path, encoding, newline):
    data = HANDS.replace("\n", newline).encode(encoding)
    (tmp_path / "hands").write_bytes(data)
    for source in (["--file", tmp_path / "hands"], ["--file", "-"], ["-"]):
        run = cli("eval", *source, "--wild", "3,9", "--json", stdin=data)
        assert (run.exit_code, run.stderr, results(run)) == (0, "", [(1, 7456), (4, 7462)])


def test_bad_lines_are_reported_and_the_rest_evaluated(cli):
    royal = "As Ks Qs Js Ts"
    lines = [
        royal,
        "As As",
        royal + " " * 3 * LONGEST_LINE + "Joker",
        "As xx",
        royal.ljust(LONGEST_LINE),
        royal,
    ]
    run = cli("eval", "--file", "-", "--json", stdin="\n".join(lines))
    assert (run.exit_code, results(run)) == (2, [(1, 7462), (5, 7462), (6, 7462)])
    causes = ["<stdin>:2: As is given twice", "<stdin>:3: the line is longer", "<stdin>:4: 'xx'"]
    assert all(cause in line for cause, line in zip(causes, run.stderr.splitlines(), strict=True))


def test_a_binary_file_gets_one_message(cli):
    run = cli("eval", "--file", "-", stdin=bytes(range(256)) * 100)
    assert (run.exit_code, run.stderr) == (
        2,
        "wildhand: <stdin>: is not a text file; save it as plain text\n",
    )


def test_reading_takes_constant_memory(tmp_path):
    (tmp_path / "hands").write_text("As Ks Qs Js Ts\n" * 50_000 + "As" * 2_000_000)
    tracemalloc.start()
    with open_lines(str(tmp_path / "hands")) as lines:
        count = sum(1 for _ in lines)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert count == 50_001
    assert peak < 300_000


def test_a_pipe_is_answered_line_by_line():
    with subprocess.Popen([*COMMAND, "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"As Ks Qs Js Ts\n")
        process.stdin.flush()
        assert (
            process.stdout.readline().strip()
            == b"As Ks Qs Js Ts  high 7462 royal flush  low 4897 K-Q-J-T-A low"
        )


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar(tmp_path):
    (tmp_path / "hands").write_text("As Ks Qs Js Ts\n" * 3000)
    screen, terminal = os.openpty()
    run = subprocess.run([*COMMAND, tmp_path / "hands"], stdout=subprocess.PIPE, stderr=terminal, check=True)
    assert b"100%" in os.read(screen, 4096)
    assert len(run.stdout.splitlines()) == 3000
    os.close(screen)
    os.close(terminal)


def test_count(cli):
    assert cli("count", "A", "Ad", "2", "K").stdout == "Low    4.5  0.5 under 5\nHigh  24.5  0.5 under 25\n"
    assert json.loads(cli("count", "A 2", "--targets", "3/12", "--json").stdout) == {
        "low": {"target": 3, "total": 3, "distance": 0},
        "high": {"target": 12, "total": 13, "distance": 1},
    }


def test_frequencies(cli):
    lines = cli("frequencies", "--cards", 5, "--wild", "deuces").stdout.splitlines()
    assert lines[0] == "2,598,960 hands of 5 cards. Wild: 2."
    assert " ".join(lines[5].split()) == "four of a kind 31,552 1.2140% 1 in 82.4 █"
    assert lines[-3:] == [
        "  four of a kind is commoner than full house, flush",
        "  three of a kind is commoner than two pair",
        "  pair is commoner than high card",
    ]
    assert "commoner" not in cli("frequencies", "--cards", 7).stdout
    run = cli("frequencies", "--cards", 6, "--jokers", 2, "--low", "--json")
    assert json.loads(run.stdout) == wh.frequencies(6, jokers=2, low=True)
