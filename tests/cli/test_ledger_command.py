import csv
import json
from pathlib import Path

import pytest

import wildhand as wh

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
LIST = """Friday 7 March
Al buys in 20
- Bo: bought in for $20, rebuys 10 and cashes out 14.50.
Mary Ann buys in 20  # late
mary ann busts
Al cashes out 55.50
"""


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_list_of_buy_ins(cli, encoding):
    night = json.loads(cli("ledger", "-", "--json", stdin=LIST.encode(encoding)).stdout)
    assert night["nets"] == {"Al": "35.50", "Bo": "-15.50", "Mary Ann": "-20.00"}
    assert [tuple(payment.values()) for payment in night["payments"]] == [
        ("Mary Ann", "Al", "20.00"),
        ("Bo", "Al", "15.50"),
    ]


def test_any_mix_of_files_adds_up(cli):
    files = [EXAMPLES / name for name in ("home-game.log", "mixed-games.phhs", "holdem.txt")]
    alone = json.loads(cli("ledger", *files, "--json").stdout)
    assert alone == json.loads(cli("replay", *files, "--json").stdout)["ledger"]
    mixed = json.loads(cli("ledger", *files, "-", "--json", stdin=LIST).stdout)
    assert float(mixed["nets"]["Al"]) - float(alone["nets"]["Al"]) == 35.5


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("55.50", "50", "70.00 went in and 64.50 came out, so 5.50 is missing"),
        ("55.50", "60", "4.50 too much"),
        ("Al buys in 20", "Al buys in twenty", "<stdin>:2: cannot read"),
        ("Al buys in 20", "Al buys in -20", "<stdin>:2: an amount cannot be negative"),
        ("Al cashes", "Al cashs", "<stdin>:6: cannot read"),
        ("Al buys in", "Al and Bo buy in", "<stdin>:2: cannot read"),
        ("mary ann busts", "Al rebuys", "<stdin>:5: cannot read"),
        ("mary ann busts", "Al owes Bo 5", "<stdin>:5: cannot read"),
    ],
)
def test_a_faulty_list_is_refused_with_its_cause(cli, old, new, says):
    done = cli("ledger", "-", stdin=LIST.replace(old, new))
    assert (done.exit_code, done.stdout) == (2, "")
    assert says in done.stderr


def test_a_write_up_that_mentions_a_buy_in_is_no_list():
    assert wh.buy_ins("Al buys in 20\n" + (EXAMPLES / "holdem.txt").read_text(encoding="utf-8")) == ()


@pytest.mark.parametrize("name", ["=SUM(A1)", "+1", "-x", "@cmd"])
def test_a_name_like_a_formula_stays_text(cli, name):
    text = f'{name} buys in 5\nBo, "B" cashes out 5\n'
    assert list(csv.reader(cli("ledger", "-", "--csv", stdin=text).stdout.splitlines())) == [
        ["kind", "player", "to", "amount"],
        ["net", f"'{name}", "", "-5.00"],
        ["net", 'Bo, "B"', "", "5.00"],
        ["payment", f"'{name}", 'Bo, "B"', "5.00"],
    ]


@pytest.mark.parametrize("line", ["8:15 Al buys in 20", "Al then buys in 20", "Al buys back in for 20"])
def test_a_time_or_an_adverb_is_no_part_of_a_name(line):
    assert wh.buy_ins(LIST.replace("Al buys in 20", line)) == wh.buy_ins(LIST)
