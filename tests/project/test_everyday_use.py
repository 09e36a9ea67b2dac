"""Values that come from JSON, NumPy or a type checker, and files that are not what they seem."""

import io
import json
import os
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest

import wildhand as wh
from wildhand_cli.output import complain

STUD = ["Al: (As Ah) 2c 3d 4h Qs (Jh)", "Bo: (Kd Kc) 5s 6s 9d Th (Jd)"]
DRAW = "Al: Kh Kd 5c 8s 2d\nBo: As 2h 7h 9h Jh\n"


@pytest.mark.parametrize("game", wh.games(), ids=lambda game: game.name)
def test_an_action_comes_back_from_json_as_itself(game):
    table = wh.Table(wh.get_game(game, **{"jokers": 2} if "jokers" in game.options else {}), 3, seed=1)
    while table.pending:
        sent = [wh.Action(**json.loads(json.dumps(action.to_dict()))) for action in table.pending.actions]
        assert set(sent) == set(table.pending.actions)
        table.apply(sent[0])


def test_an_amount_has_one_form():
    assert len({wh.Action("raise", six) for six in (6, "6", 6.0, Decimal("6.00"), np.int64(6))}) == 1
    with pytest.raises(wh.MoneyError, match="'six' is not an amount"):
        wh.Table("holdem", 3).apply(wh.Action("raise", "six"))


@pytest.mark.parametrize("kind", [np.int64, np.uint8, np.float32, np.float64])
def test_numpys_numbers_are_money(kind):
    assert wh.showdown(STUD, pot=kind(2)).pot == 2
    assert wh.get_game("stud", ante=kind(2)) == wh.get_game("stud", ante=2)
    table = wh.Table("five-card-draw", 2, stacks=np.array([5, 7], kind), carried=kind(3))
    assert (dict(table.view().stacks), table.view().pot) == ({"Al": 4, "Bo": 6}, 5)


def test_numpys_integers_are_options_and_its_truths_are_not_money():
    assert wh.get_game("stud", jokers=np.int8(1), max_raises=np.int64(4)).options["max_raises"] == 4
    with pytest.raises(wh.MoneyError):
        wh.showdown(STUD, pot=np.True_)


def test_odds_count_declarations_and_say_where_they_cannot(cli):
    rows = [f"{STUD[0]} low", f"{STUD[1]} high"]
    declared = wh.odds(rows, game="baseball")
    assert ([player.equity for player in declared.players], declared.notes) == ([0.5, 0.5], ())
    [note] = wh.odds(rows, game="stud").notes
    assert "declarations count for nothing" in note
    assert note in cli("odds", *rows, "--game", "stud").stdout
    assert json.loads(cli("odds", *rows, "--game", "stud", "--json").stdout)["notes"] == [note]
    assert wh.odds(STUD, game="baseball").notes == ()
    assert "main pot" in wh.odds([f"{STUD[0]} paid 1", STUD[1]]).notes[0]


@pytest.mark.parametrize("folded", ["Cy: folds", "Cy: (7c 7d) folds"])
@pytest.mark.parametrize(
    ("game", "rows"),
    [
        ("follow-the-queen", ["Al: (As Ah) 2c 3d 4h 8s (Jh)", "Bo: (5d Kc) 5s 6s 9d Th (Jd)"]),
        ("follow-the-queen", ["Al: (As Ah) 2c 3d 4h 8s (Jh)", "Bo: (2d 2h) Qs 6s 9d Th (Jd)"]),
        ("baseball-with-rain", ["Al: (As Ah) 2c 2d 5h 8s (Jh)", "Bo: (5d Kc) 5s 6s Kd Th (Jd)"]),
    ],
)
def test_a_folded_row_with_no_up_card_is_the_same_in_odds_and_showdown(game, rows, folded):
    odds, end = wh.odds([*rows, folded], game=game), wh.showdown([*rows, folded], game=game)
    assert (odds.wild, odds.called_off) == (end.wild, 0)
    assert [player.equity for player in odds.players] == [float(player.won) for player in end.players]


@pytest.mark.parametrize(
    ("short", "name"),
    [("plo", "omaha"), ("NLHE", "holdem"), ("O8", "omaha-hi-lo"), ("stud8", "stud-hi-lo")],
)
def test_a_game_has_its_usual_short_name(short, name):
    assert wh.get_game(short) == wh.get_game(name)


@pytest.mark.skipif(os.name != "posix", reason="needs such file names")
def test_the_page_has_no_control_characters(cli, tmp_path):
    path = tmp_path / "a\x1b[2J\u202eb.txt"
    path.write_text(f"Game: five-card-draw\n{DRAW}Al checks # so\x1b]0;x\x07 it\x9b goes\n", encoding="utf-8")
    page = cli("replay", path, "--html", "-").stdout
    assert "a[2Jb.txt" in page
    assert "goes" in page
    assert set(page).isdisjoint("\x1b\x07\x9b\u202e")


@pytest.mark.skipif(os.name != "posix", reason="needs pipes and links")
def test_a_write_up_names_only_a_plain_file_in_its_folder(tmp_path):
    folder = tmp_path / "hands"
    folder.mkdir()
    for path in (tmp_path / "far.toml", folder / "near.toml"):
        path.write_text('format = 1\nextends = "five-card-draw"\n')
    (folder / "out.toml").symlink_to(tmp_path / "far.toml")
    (folder / "in.toml").symlink_to(folder / "near.toml")
    os.mkfifo(folder / "pipe.toml")
    (hand := folder / "hand.txt").touch()
    for name in ("near", "in"):
        assert wh.replay(f"Game: {name}.toml\n{DRAW}", file=str(hand))[0].winners == ("Al",)
    for name in ("out", "pipe"):
        with pytest.raises(wh.GameError, match="must be a file beside the write-up"):
            wh.replay(f"Game: {name}.toml\n{DRAW}", file=str(hand))


def test_a_type_checker_takes_right_programs_and_catches_misspelt_kinds(tmp_path):
    pytest.importorskip("mypy")
    right = [
        "from decimal import Decimal",
        "import wildhand as wh",
        "amount: Decimal | None = wh.Action('raise', 6).amount",
        "total: wh.Odds | int = sum([wh.odds(['As Ah', 'Kd Kc'])])",
        "from typing import assert_type; import array, numpy as np, numpy.typing as npt",
        "assert_type(wh.evaluate_many(np.zeros((1, 5), np.uint8), hole=4), npt.NDArray[np.uint16])",
        "assert_type(wh.evaluate_many(memoryview(b''), ranking='low'), 'array.array[int]')",
        "assert_type(wh.evaluate_many(np.zeros((1, 5), int), out=memoryview(b'')), memoryview)",
        "print(wh.best_hand('As').category == 'pair', wh.frequencies(5)['8_high'])",
        "def f(pending: wh.Pending, event: wh.Event) -> None:",
        "    print(pending.kind == 'draw', event.kind == 'bring-in')",
    ]
    wrong = [
        "    wh.Action('rase', 6)",
        "    print(pending.kind == 'drw')",
        "    print(event.kind == 'bett')",
        "print(wh.best_hand('As').category == 'full house')",
        "print(wh.frequencies(5)['flsh'])",
        "wh.evaluate_many('As Ks Qs Js Ts')",
    ]
    (tmp_path / "program.py").write_text("\n".join(right + wrong))
    source = str(Path(wh.__file__).parents[1])
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", "program.py"]
    said = subprocess.run(
        command, cwd=tmp_path, env={**os.environ, "MYPYPATH": source}, capture_output=True, text=True
    )
    faulty = [int(line.split(":")[1]) for line in said.stdout.splitlines() if ": error:" in line]
    assert faulty == [len(right) + 1 + place for place in range(len(wrong))]


def test_a_complaint_is_not_left_in_a_buffer(monkeypatch):
    written = io.BytesIO()
    monkeypatch.setattr(sys, "stderr", io.TextIOWrapper(written, encoding="utf-8"))
    complain("the cause")
    assert b"the cause" in written.getvalue()
