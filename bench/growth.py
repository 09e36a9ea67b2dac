"""Time and peak memory of whole commands at a usual size, and at ten and a hundred times that."""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import wildhand as wh

PHH = Path(__file__).resolve().parents[1] / "examples" / "mixed-games.phhs"


def write_up(count):
    return wh.write_up(wh.deal(["baseball", "follow-the-queen", "chicago"], 5, hands=10, seed=1)) * (
        count // 10
    )


def histories(count):
    hands = [hand.partition("]")[2] for hand in ("\n" + PHH.read_text(encoding="utf-8")).split("\n[")[1:]]
    return "".join(f"[{number + 1}]{hands[number % len(hands)]}\n" for number in range(count))


def site_hands(count):
    return (PHH.with_name("home-game.log").read_text(encoding="utf-8") + "\n") * (count // 2)


def hand_lines(count):
    rng, deck = random.Random(1), [str(wh.Card(number)) for number in range(52)]
    return "".join(" ".join(rng.sample(deck, 7)) + "\n" for _ in range(1000)) * (count // 1000)


# What grows, its usual size, the text of that size, and the command with {file} or {size}.
WORK = [
    ("written-up hands", 20, write_up, "check {file}"),
    ("PHH hands", 100, histories, "check {file}"),
    ("PokerStars hands", 1_000, site_hands, "check {file}"),
    ("lines", 10_000, hand_lines, "eval --wild 3,9 --file {file}"),
    ("games", 20, None, "deal baseball --seed 1 --hands {size}"),
    ("trials", 1_000_000, None, "odds AsAh KdKc --threads 1 --trials {size}"),
]
# A fresh parent, because a child's peak memory starts at its parent's.
MEASURE = """
import resource, subprocess, sys
subprocess.run([sys.executable, "-m", "wildhand_cli", *sys.argv[1:]], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(f"{used.ru_utime + used.ru_stime:.1f} s, {used.ru_maxrss >> 10} MB", end="")
"""


def measure(command, size, text_of, folder):
    file = Path(folder, "input")
    file.write_text(text_of(size) if text_of else "", encoding="utf-8")
    arguments = [word.format(file=file, size=size) for word in command.split()]
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.check_output([sys.executable, "-c", MEASURE, *arguments], text=True, env=environment)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for what, usual, text_of, command in WORK:
            figures = [measure(command, usual * times, text_of, scratch) for times in (1, 10, 100)]
            print(f"| `{command.split()[0]}`, {usual:,} {what} | {' | '.join(figures)} |", flush=True)
