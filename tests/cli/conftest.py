import pytest
from typer.testing import CliRunner

from rummy500.cli import build_app
from rummy500.hosts.terminal import saves


@pytest.fixture
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(saves, "user_data_path", lambda *_, **__: tmp_path)
    return tmp_path / "terminal"


@pytest.fixture
def run(data_folder):
    """Runs `rummy500` in this process at 80 columns, with the given lines as its input."""

    def run(*arguments, lines=(), status=0, stdin=None, **environment):
        environment = {"COLUMNS": "80", "FORCE_COLOR": None, "NO_COLOR": None} | environment
        typed = stdin or "".join(f"{line}\n" for line in lines)
        result = CliRunner().invoke(
            build_app(), list(map(str, arguments)), typed, environment, catch_exceptions=False
        )
        assert result.exit_code == status, result.output
        return result

    return run
