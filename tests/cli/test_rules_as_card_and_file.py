from click.testing import CliRunner

import wildhand as wh
from wildhand_cli.main import main


def rules(*arguments):
    return CliRunner().invoke(main, ["rules", *arguments])


def test_the_printed_file_is_the_game_with_the_options_in_force():
    printed = rules("night-baseball", "--toml", "--set", "turn=until-best", "--set", "rain-on=Kh").output
    assert wh.define_game(printed) == wh.get_game("night-baseball", turn="until-best", rain_on="Kh")


def test_the_short_card_starts_with_what_is_wild():
    lines = rules("dime-store", "--short").output.splitlines()
    assert lines[:2] == ["Dime Store (2 to 8 players)", "Wild: 5s and 10s are wild."]


def test_a_file_is_not_printed_in_another_form_as_well():
    assert rules("razz", "--toml", "--json").exit_code == 2
