import re
from importlib.metadata import version

import pytest
import typer
from typer.testing import CliRunner

from rummy500.cli import build_app


@pytest.mark.parametrize("command", ["", *typer.main.get_command(build_app()).commands])
def test_help_gives_no_option_a_python_type_and_cuts_nothing_short(command):
    result = CliRunner().invoke(build_app(), [*command.split(), "--help"])
    assert (result.exit_code, "--help" in result.stdout) == (0, True)
    assert re.findall(r"--[a-z-]+ +<[a-z]+>|[a-z]\.\.\.", result.stdout) == []


def test_the_version_is_printed_and_nothing_is_started():
    result = CliRunner().invoke(build_app(), ["--port", "no port", "--version"])
    assert (result.exit_code, result.stdout) == (0, f"rummy500 {version('rummy500')}\n")
