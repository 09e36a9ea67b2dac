"""Records what an installed release does, as the data that test_releases.py holds every later one to.

Run it once for each release, with that release's Python:  python tests/project/pin_release.py
It never replaces a file.
"""

import base64
import gzip
import json
import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

from pinned import STORED, dealt, evaluated, observed

import wildhand as wh

EXAMPLES = Path(__file__).parents[2] / "examples"
ROWS = ["Al: (Ad 2d) 5d 9c Kc Qh (4d) both", "Bo: (Ks Kh) Kd 8c 8s 7h (6c) high"]
HOLDEM = ["Al: As Ah", "Bo: Kd Kc"]

# Each is a game, its options, and the arguments of the table.
SPECIAL_TABLES = [
    ("five-card-draw", {"max_draw": 5}, {"players": 8}),
    ("five-card-draw", {"jokers": 2, "max_draw": 5}, {"players": 8}),
    ("seven-card-draw", {}, {"players": 7}),
    ("dime-store", {"base": "seven-card-draw"}, {"players": 7}),
    ("kings-and-little-ones", {"base": "five-card-stud"}, {"players": 6}),
    ("old-man-baseball", {}, {"players": 5}),
    ("old-man-baseball", {"jokers": 1}, {"players": 7}),
    ("night-baseball", {"turn": "until-best"}, {"players": 7}),
    ("baseball", {"extra_card": "down", "pot_match": "on"}, {"players": 6}),
    ("baseball-with-rain", {}, {"players": 3, "deck": "2c 3c 4c 5c 6c 7c Qs"}),
    ("follow-the-queen", {"no_queen": "redeal"}, {"players": 2}),
    ("lou", {"trump": "turned"}, {"players": 7}),
    ("holdem", {}, {"players": ["Ann", "Ben", "Cat"], "deck": "As Kd 2c Ah", "stacks": [20, 35, 50]}),
    ("omaha", {"jokers": 2}, {"players": 4, "deck": "Joker As", "carried": "3.50"}),
]
PICKLED_TABLES = [
    ("holdem", {}, {"players": 3, "stacks": [20, 35, 50], "deck": "As Kd 2c Ah"}),
    ("omaha", {"ante": "0.25"}, {"players": ["Zoë", "Bo Jr."], "stacks": 40, "carried": 3}),
    ("five-card-draw", {"jokers": 2, "max_draw": 5}, {"players": 8}),
    ("baseball", {"locked": "side-pot", "pot_match": "on", "both_tie": "loses"}, {"players": 4}),
    ("night-baseball", {"turn": "until-best", "split": "high-only"}, {"players": 3}),
    ("fiery-cross", {"center": "wild-rank"}, {"players": 3, "stacks": 2}),
    ("lou", {"trump": "turned"}, {"players": 5}),
    ("format-1/deuces-buy.toml", {}, {"players": 3}),
    ("format-1/every-kind-of-value.toml", {}, {"players": 3}),
]
# Play that only one release allows. Its tables must load all the same.
FORMER_RULINGS = {
    "0.1.0": [
        ("five-card-draw", {"stakes": "20/40", "ante": 0}, [5, 500, 500], "", "bet 5,raise 25"),
        ("five-card-draw", {"stakes": "20/40", "ante": 0}, [500, 25, 500], "", "bet 20,raise 25,raise 45"),
        (
            "stud",
            {"stakes": "10/20", "bring_in": 3},
            [2, 99, 99],
            "As Ks Qs Ah Kh Qh 2c 9d Td",
            "bring-in,call",
        ),
        ("razz", {}, None, "As 2s 3s Ah 2h 3h Kc 9d 8d Kd 7c 6c", "bring-in,call,call,bet 2"),
        ("stud-hi-lo", {}, None, "As 2s 3s Ah 2h 3h Kc 9d 8d Kd 7c 6c", "bring-in,call,call,bet 2,raise 4"),
    ]
}
VALUES = [
    "wh.Card('As')",
    "wh.Card('Joker')",
    "wh.Wilds('3,9,Jh')",
    "wh.Action('fold')",
    "wh.Action('raise', Decimal('6.00'))",
    "wh.Action('discard', None, ('As', 'Kd'))",
    "wh.best_hand('Kh 9h 4h As 8s 5s 2c 2d', wild='2')",
    "wh.best_hand('Kh 9h 4h As 8s 5s 2c', low=True)",
    "wh.count('A A 3')",
    "wh.count('A K 3').low",
    "wh.frequencies(5)",
    "wh.get_game('baseball').option_help['split']",
    "wh.get_game('baseball', rain=True, stakes='0.25/0.50', jokers=1)",
    "wh.get_game(STORED / 'format-1/deuces-buy.toml')",
    "wh.get_game(STORED / 'format-1/every-kind-of-value.toml')",
    *(f"wh.get_game({game.name!r})" for game in wh.games()),
    "wh.Table('holdem', 3, seed=1).pending",
    "wh.Table('stud', 3, seed=1, stacks=30).view('Al')",
    f"wh.showdown({ROWS}, game='baseball', pot=20)",
    f"wh.odds({HOLDEM}, game='holdem', board='2c 7d Kh')",
    f"wh.odds({HOLDEM}, game='holdem', board='2c 7d Kh').players[0]",
    "wh.ledger(wh.replay((STORED / 'format-1/lou.txt').read_bytes()))",
    "wh.ledger(wh.replay((STORED / 'format-1/holdem.txt').read_bytes())).payments[0]",
    *(
        f"wh.replay((STORED / 'format-1/{name}.txt').read_bytes())[0]{part}"
        for name, parts in {
            "holdem": ["", ".streets", ".streets[1]", ".streets[0].events[0]", ".streets[1].players[0]"],
            "chicago": ["", ".players[0]", ".awards[0]", ".options"],
            "follow-the-queen": [".findings"],
            "lou": [""],
        }.items()
        for part in parts
    ),
]
SAMPLED = [
    f"wh.odds({HOLDEM}, game='holdem', trials=20000, seed=SEED)",
    "wh.odds(['Al: (As 3d) 9h 5c', 'Bo: (x x) Kd Kc'], game='baseball', trials=20000, seed=SEED)",
]
WRITE_UPS = ["baseball", "chicago", "dime-store-draw", "five-twenty-five", "follow-the-queen", "guts", "lou"]
SAMPLE = ["--trials", "20000", "--seed", "1"]
COMMANDS = [
    ["eval", "Kh 9h 4h As 8s 5s 2c 2d", "--wild", "deuces"],
    ["eval", "As Ks Qs Js Joker"],
    ["eval", "--file", "-"],
    ["count", "A", "A", "3", "--targets", "5/25"],
    ["count", "K", "9", "A", "--targets", "7/47"],
    ["showdown", "--game", "baseball", "--pot", "20", *ROWS],
    ["showdown", "Al: As Ah 2c 7d 9h", "Bo: Kd Kc 3s 3d 8h", "--wild", "2"],
    ["showdown", "--game", "holdem", "--board", "2c 7d Jh 3s 9c", "Al: As Ah paid 5", "Bo: Kd Kc paid 9"],
    ["odds", "--game", "holdem", "--board", "2c 7d Kh", *HOLDEM],
    ["odds", "--game", "omaha-hi-lo", "--board", "2c 7d Kh", "Al: As 3h 4d Ks", "Bo: Kd Kc 5s 6s"],
    ["odds", "--game", "holdem", "--dead", "Ks", *HOLDEM, "Cy: x x", *SAMPLE],
    ["odds", "--game", "baseball-with-rain", "Al: (As 3d) 9h 5c", "Bo: (x x) Kd Kc", *SAMPLE],
    ["odds", "--from", "format-1/baseball.txt", "--street", "5", "--as", "You", *SAMPLE],
    ["frequencies", "--cards", "5"],
    ["frequencies", "--cards", "6", "--wild", "3,9", "--jokers", "1", "--low"],
    ["games"],
    ["rules", "baseball", "--set", "rain=on"],
    ["rules", "format-1/every-kind-of-value.toml"],
    *(["replay", f"format-1/{name}.txt"] for name in WRITE_UPS),
    ["replay", "format-1/holdem.txt", "--odds"],
    ["replay", "format-1/fiery-cross.md", "format-1/old-man-baseball.txt", "missing.txt"],
    ["replay", "-"],
    ["check", "format-1/follow-the-queen.txt", "format-1/baseball.txt"],
    ["check", "format-1/holdem.txt", "missing.txt"],
    ["deal", "baseball", "holdem", "lou", "--hands", "12", "--seed", "1", "--stacks", "500"],
]


def choose(table, rng):
    """Mostly stays in and takes cards, so that a deal goes deep into the deck."""
    pending = table.pending
    actions = pending.actions
    if pending.kind == "draw":
        return str(actions[-1] if rng.random() < 0.7 else rng.choice(actions))
    if pending.kind == "bet" and rng.random() < 0.15 and pending.min_amount:
        return f"{actions[-1].kind} {pending.min_amount}"
    if pending.kind in ("bet", "fee"):
        return "fold" if actions[0].kind == "call" and rng.random() < 0.08 else str(actions[0])
    return str(rng.choice(actions))


def play(table, rng, most=None):
    actions = []
    while table.pending and len(actions) != most:
        actions.append(choose(table, rng))
        table.apply(actions[-1])
    return actions


def seeds():
    tables = [(game.name, {}, {"players": n}) for game in wh.games() for n in (2, 4, game.max_players)]
    for number, (game, options, arguments) in enumerate(tables + 2 * SPECIAL_TABLES):
        seed = number if number % 5 else 7**number
        table, rng, deals = wh.Table(wh.get_game(game, **options), seed=seed, **arguments), Random(number), []
        deck = ""
        while table and len(deals) < 5:
            deals.append({"deck": deck, "actions": ",".join(play(table, rng)), **dealt(table.result)})
            deck = "Ah Ks" if len(deals) == 2 else ""
            table = table.next_deal(deck=deck)
        yield {"game": game, "options": options, "table": {**arguments, "seed": seed}, "deals": deals}


def commands():
    for arguments in COMMANDS:
        given = None
        if "-" in arguments:
            hands = (EXAMPLES / "mixed-games.phhs").read_text(encoding="utf-8")
            given = hands if arguments[0] == "replay" else "As Ks Qs Js Ts\n2c 2d 7h 8s 9c Kd Kh\n"
        line = [sys.executable, "-m", "wildhand_cli", *arguments, "--json"]
        run = subprocess.run(line, input=given, cwd=STORED, capture_output=True, encoding="utf-8")
        assert run.stdout, run.stderr
        printed = run.stdout.splitlines() if "--file" in arguments else [run.stdout]
        printed = [json.loads(text) for text in printed]
        yield {"arguments": arguments, "input": given, "status": run.returncode, "printed": printed}


def frozen(value, protocol=pickle.DEFAULT_PROTOCOL):
    return base64.b64encode(pickle.dumps(value, protocol)).decode()


def table_case(name, table, rng):
    case = {"name": name, "pickle": frozen(table, rng.choice((2, 4, 5))), "players": table.players}
    case |= {"game": table.game.name, "pending": observed(table.pending)}
    case |= {"view": observed(table.view(table.players[0])), "actions": play(table, rng)}
    following = table.next_deal()
    next_view = following and following.view(following.players[0])
    return case | {"result": observed(table.result), "next": observed(next_view)}


def tables():
    plain = [(game.name, {}, {"players": 3}) for game in wh.games()]
    for number, (name, options, arguments) in enumerate(plain + PICKLED_TABLES):
        game = wh.get_game(STORED / name if name.endswith(".toml") else name, **options)
        seed = None if number % 3 == 2 else number
        table, rng = wh.Table(game, seed=seed, **arguments), Random(number)
        play(table, rng, most=11 if len(table.players) == 8 else 4)
        yield table_case(f"{name}, seed {seed}, table {number}", table, rng)
    for name in ("lou", "guts-spit-in-the-ocean", "holdem"):
        table, rng = wh.Table(name, 5, seed=3, stacks=50), Random(1)
        yield table_case(f"{name}, not begun", table, rng)
        yield table_case(f"{name}, finished", table, rng)
        while table := table.next_deal():
            play(table, rng, most=3)
            yield table_case(f"{name}, a later round with {table.view().pot}", table, rng)
    for name, options, stacks, deck, actions in FORMER_RULINGS.get(wh.__version__, ()):
        table = wh.Table(wh.get_game(name, **options), 3, seed=1, stacks=stacks, deck=deck)
        for action in actions.split(","):
            table.apply(action)
        yield table_case(f"{name}, by a former ruling: {actions}", table, Random(1))


def values():
    errors = [name for name in wh.__all__ if name.endswith("Error")]
    for source in [*VALUES, *SAMPLED, *(f"wh.{name}('the cause')" for name in errors)]:
        value = evaluated(source, seed=1)
        pickles = [frozen(value, protocol) for protocol in (2, 5)]
        yield {"source": source, "pickles": pickles, "type": type(value).__name__, "is": observed(value)}


if __name__ == "__main__":
    made = {each.__name__: list(each()) for each in (seeds, commands, tables, values)}
    for part, cases in made.items():
        with (STORED / f"{wh.__version__}-{part}.json.gz").open("xb") as file:
            file.write(gzip.compress(json.dumps(cases).encode(), mtime=0))
