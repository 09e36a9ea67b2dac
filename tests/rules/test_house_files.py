import pytest

import wildhand as wh
from tableplay import table

DEUCES_BUY = """format = 1
extends = "baseball"
name = "Café baseball"

[options]
extra_card_on = "2"
own-wild = [3]
stakes = "0.25/0.50"
ante = 0.10
rain = true
"""


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "ours.toml"
        path.write_bytes(text.encode(encoding))
        return path

    return save


def test_a_file_changes_options_wilds_triggers_and_stakes(saved):
    at = table(saved(DEUCES_BUY), "5c 5d 4c", "5h 5s 2c+8h")
    view = at.view()
    assert (at.game.name, view.wild, [len(seat.cards) for seat in view.players]) == (
        "Café baseball",
        ("3",),
        [3, 4],
    )
    assert (str(view.pot), str(at.pending.min_amount)) == ("0.10", "0.25")


def test_flags_override_the_file(saved):
    assert wh.get_game(str(saved(DEUCES_BUY)), rain=False).options["rain"] is False


def test_the_name_defaults_to_the_files(saved):
    game = wh.get_game(saved('format = 1\nextends = "lou"'))
    assert (game.name, game.extends) == ("ours", "lou")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("text", [DEUCES_BUY.replace("\n", "\r\n"), DEUCES_BUY.replace('"2"', "“2”")])
def test_a_file_reads_the_same_however_it_was_saved(saved, text, encoding):
    assert wh.get_game(saved(text, encoding)) == wh.get_game(saved(DEUCES_BUY))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('extends = "baseball"', "must start with format = 1"),
        ('format = 3\nextends = "baseball"', "later format"),
        ("format = 1", "needs the game"),
        ('format = 1\nextends = "baseball"\npot = ["low"]', "needs format = 2"),
        ('format = 1\nextends = "basebal"', "did you mean 'baseball'"),
        ('format = 1\nextends = "baseball"\n[option]', "did you mean 'options'"),
        ('format = 1\nextends = "baseball"\nrain = true', r"go under \[options\]"),
        ('format = 1\nextends = "baseball"\noptions = 3', "must be a table"),
        ('format = 1\nextends = "baseball"\nname = 3', "name must be text"),
        ('format = 1\nextends = "baseball"\n[options]\nrian = true', "did you mean 'rain'"),
        ('format = 1\nextends = "baseball"\n[options]\nante = nan', "not an amount"),
        ('format = 1\nextends = "baseball"\n[options]\nante = 1e999999999', "largest amount"),
        ('format = 1\nextends = "baseball"\n[options]\nrain = on', "line 4"),
        ("a = " + "[" * 5000, "not valid TOML"),
        ("\0\1\2\3", "not a text file"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_faulty_file_is_refused_by_name_and_cause(saved, text, cause):
    with pytest.raises(wh.WildhandError, match=rf"ours\.toml: .*{cause}"):
        wh.get_game(saved(text))


def test_a_missing_file(tmp_path):
    with pytest.raises(wh.FileError, match=r"gone\.toml: cannot be read"):
        wh.get_game(tmp_path / "gone.toml")
