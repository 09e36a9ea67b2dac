"""Deals hands as bare facts for a writer who has not seen the reader, and gathers the write-ups.

python bench/fact_sheets.py deal FOLDER SEED COUNT    writes FOLDER/facts.txt and FOLDER.json
python bench/fact_sheets.py gather FOLDER             prints FOLDER/NN.txt and the nets as JSON lines
"""

import json
import random
import sys
from pathlib import Path

import wildhand as wh

STYLES = ("blog post", "forum post", "typed-up notes", "newspaper column", "chat paste", "email to a friend")
GAMES = [
    *[(name, {}) for name in ("holdem", "holdem", "holdem", "omaha", "seven-card-stud", "five-card-stud")],
    *[(name, {}) for name in ("baseball", "follow-the-queen", "razz", "stud-hi-lo", "chicago", "dime-store")],
    *[(name, {}) for name in ("five-card-draw", "five-twenty-five", "fiery-cross", "guts-spit-in-the-ocean")],
    ("holdem", {"limit": "fixed"}),
    ("baseball", {"split": "high-only"}),
    ("five-card-draw", {"wild": "2"}),
    ("seven-card-stud", {"wild": "2"}),
    ("kings-and-little-ones", {}),
]
# About half are not among the reader's given names.
NAMES = """
Anders Beatriz Carl Dmitri Greta Jorge Keiko Marge Otis Priya Tom Wendy Dave Lisa Mike Rosa Ben Nora Gus Wes
Hollis Nkechi Bastian Thandi Ozias Marguerite Delroy Yolanthe Cormac Sunniva Bill Pat Grace Mark Frank Rob
Tobiah Ingeborg Kasimir Wilhelmina Lou Dot
""".split()  # noqa: SIM905


def sheet(hand, game, style):
    lines = [f"STYLE {style}", f"GAME {game.title} {hand.options or ''}", *game.explain()]
    lines.append(f"SEATS clockwise {[player.name for player in hand.players]}, dealer {hand.dealer}")
    for street in hand.to_dict()["streets"]:
        lines.append(f"STREET {street['name']}")
        dealt = {}
        for event in street["events"]:
            facts = {key: value for key, value in event.items() if value and key != "kind"}
            if event["kind"] == "deal" and not set(facts) - {"player", "cards", "detail"}:
                dealt.setdefault(event["player"], []).append(f"{event['cards'][0]}/{event['detail']}")
                continue
            lines += [f"  dealt {dealt}"] * bool(dealt) + [f"  {event['kind']} {facts}"]
            dealt = {}
        lines += [f"  dealt {dealt}"] * bool(dealt)
    lines += [f"END {p.name} {' '.join(p.cards)} {dict(p.holds)}" for p in hand.players if not p.folded]
    lines += [f"PAID {award.share} {award.to_dict()['payouts']}" for award in hand.awards]
    return "\n".join([*lines, f"POT {hand.pot}"])


def deal(folder, seed, count):
    rng, sheets, right = random.Random(seed), [], {}
    while len(sheets) < count:
        name, options = rng.choice(GAMES)
        game = wh.get_game(name, **options)
        players = rng.sample(NAMES, rng.randint(3, 5))
        hands = list(wh.deal([game], players, seed=rng.getrandbits(32)))
        if len(hands) == 1 and (hands[0].outcome == "showdown" or rng.random() < 0.3):
            number = f"{len(sheets):02}"
            sheets.append(
                f"===== HAND {number}\n{sheet(hands[0], game, STYLES[len(sheets) % len(STYLES)])}\n"
            )
            right[number] = {"game": name, "nets": {p.name: str(p.net) for p in hands[0].players}}
    folder.mkdir(parents=True)
    (folder / "facts.txt").write_text("\n".join(sheets), encoding="utf-8")
    folder.with_suffix(".json").write_text(json.dumps(right), encoding="utf-8")


def gather(folder):
    for number, right in json.loads(folder.with_suffix(".json").read_text(encoding="utf-8")).items():
        text = (folder / f"{number}.txt").read_text(encoding="utf-8")
        print(json.dumps({"name": folder.name + number, **right, "text": text}, ensure_ascii=False))


if __name__ == "__main__":
    command, where, *numbers = sys.argv[1:]
    {"deal": deal, "gather": gather}[command](Path(where), *map(int, numbers))
