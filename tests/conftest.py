from pathlib import Path

import pytest
from click.testing import CliRunner

from wildhand_cli.main import main

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture
def shared():
    """The folder of outside reference data, which is not part of the project."""
    if not SHARED.is_dir():
        pytest.skip("the reference folder ../shared is not here")
    return SHARED


@pytest.fixture
def cli():
    """Runs the command line in this process. A traceback fails the test."""

    def run(*args, stdin=None):
        return CliRunner().invoke(main, [str(arg) for arg in args], input=stdin, catch_exceptions=False)

    return run
