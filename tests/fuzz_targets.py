"""What the fuzzer runs. A target may raise a WildhandError and nothing else."""

import contextlib
import io
import json
import random
import re
import tempfile
from pathlib import Path

import retold
import wildhand as wh
from random_games import random_game_text
from wildhand._drivers.replay.facts import told_facts
from wildhand._drivers.replay.passages import Boldness, read_passage
from wildhand._games.game import rules_of
from wildhand._records.layout import raw_lines, undressed

ROOT = Path(__file__).resolve().parents[1]
_KINDS_OF_GAME = ("holdem", "baseball", "five-card-draw", "five-twenty-five", "fiery-cross", "lou")


def _text(data):
    return data.decode("utf-8", "surrogateescape")


def _attempt(function, *arguments, **keywords):
    with contextlib.suppress(wh.WildhandError):
        return function(*arguments, **keywords)


def cards(data):
    for given in (data, _text(data), _text(data).split(" ")):
        for function in (wh.evaluate, wh.evaluate_low, wh.best_hand, wh.count):
            _attempt(function, given)
    _attempt(wh.count, "A 4", _text(data))


def wilds(data):
    for spec in (_text(data), _text(data).split(",")):
        if read := _attempt(wh.Wilds, spec):
            assert wh.evaluate("As Ks Jh 3d 2c", spec) == wh.evaluate("As Ks Jh 3d 2c", read.names)


def rows(data):
    """A game's name, a board, and then rows."""
    game, _, rest = _text(data).partition("\n")
    board, *seats = rest.split("\n")
    position = {"game": game or None, "board": board or None}
    if result := _attempt(wh.showdown, seats, **position):
        assert sum(result.payouts.values()) + result.carried == result.pot
    _attempt(wh.odds, seats, **position, trials=2, seed=0, threads=1)


def notation(data, file=None):
    hands = _attempt(wh.replay, data, file=file) or []
    for hand in hands:
        assert sum(player.won for player in hand.players) + hand.carried + hand.rake == hand.pot
        json.dumps(hand.to_dict())
    wh.ledger(hands)
    wh.write_up(hands)


def sentences(data):
    """The words and grammar alone, which are quick. The first byte picks the game and the boldness."""
    choice, lines = sum(data[:1]), undressed(raw_lines(_text(data[1:160])))
    game = wh.get_game(_KINDS_OF_GAME[choice % len(_KINDS_OF_GAME)])
    if passage := _attempt(read_passage, lines, {}, ("Al", "Bo"), Boldness(choice // 32)):
        facts, _ = _attempt(told_facts, passage, rules_of(game)) or ([], "")
        assert {fact.line for fact in facts} <= {line.number for line in lines}


def phh(data):
    notation(data, "hands.phhs")


def sites(data):
    """A site's history, which reads the same as a stream."""
    notation(data)
    hands = _attempt(wh.replay, data) or []
    assert hands == (_attempt(list, wh.replay_each(io.BytesIO(data))) or [])
    for hand in hands:
        _attempt(wh.write_up, [hand], format="phh")


def buy_ins(data):
    if night := _attempt(wh.ledger, _attempt(wh.buy_ins, data) or ()):
        assert sum(night.nets.values()) == 0


def game_file(data):
    """The reader alone, which is quick. What it accepts must read back from its own text."""
    if game := _attempt(wh.define_game, _text(data)):
        assert game.explain()
        assert len(game.summary()) <= 12
        if len(text := game.to_toml()) <= 16_000:
            assert wh.define_game(text).explain() == game.explain()


def house_rules(data):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "house.toml")
        path.write_bytes(data)
        if game := _attempt(wh.get_game, path):
            game.explain()
            table = wh.Table(game, 2, seed=0)
            while table.pending:
                table.apply(table.pending.actions[0])


TARGETS = {
    target.__name__: target
    for target in (cards, wilds, rows, notation, sentences, phh, sites, buy_ins, game_file, house_rules)
}


def seeds(target):
    """Good inputs for the fuzzer to start from."""
    if target == "notation":
        dealt = [wh.write_up(list(wh.deal(game, 3, seed=1))[:2]) for game in wh.games()]
        told = [each["text"] for each in retold.load(retold.FOLDER / "tuned.jsonl")[::37]]
        return [text.encode() for text in (*dealt, *told)] + _files("examples/*.txt")
    if target == "sentences":
        told = [each["text"] for each in retold.load(retold.FOLDER / "tuned.jsonl")[::97]]
        found = [each.strip() for text in told for each in re.findall(r"[^.\n]{20,90}\.", text)[::3]]
        return [bytes([at % 256]) + each.encode() for at, each in enumerate(found)]
    if target == "game_file":
        made = [random_game_text(random.Random(seed)).encode() for seed in range(30)]
        return made + _files("src/wildhand/catalogue/*.toml") + _files("examples/*.toml")
    if target == "rows":
        cases = json.loads(_files("tests/table/showdowns.json")[0])
        return ["\n".join([c.get("game", ""), c.get("board", ""), *c["rows"]]).encode() for c in cases]
    return {
        "cards": [b"As 10h,K\xe2\x99\xa0-Joker 2c3d", bytes([51, 0, 52, 7, 9]), b"A K 10 5", b"5/25"],
        "wilds": [b"3,9", b"deuces and one-eyed-jacks", b"card:3s,Jh,suicide-king", "3♠".encode()],
        "phh": _files("examples/*.phh*") + _files("tests/**/*.phh*"),
        "sites": _files("examples/*.log") + _files("tests/sites/histories/*"),
        "buy_ins": [
            b"Friday\nAl buys in 20, rebuys $5\nBo: bought in for 20.50\nBo busts\nAl cashes out 45.50"
        ],
        "house_rules": _files("examples/*.toml") + _files("tests/project/stored/**/*.toml"),
    }[target]


def _files(pattern):
    return [path.read_bytes() for path in sorted(ROOT.glob(pattern))]
