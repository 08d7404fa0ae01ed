import pytest

from tests.server.conftest import ann, bob, cy, visitor  # noqa: F401
from tests.support.server import Server
from tests.table.conftest import store  # noqa: F401


@pytest.fixture(scope="package")
def sqlite_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("history"), positions=True) as running:
        yield running
    assert "Traceback" not in running.output


@pytest.fixture(autouse=True)
def in_haste(haste):
    pass


@pytest.fixture
def server(sqlite_server):
    return sqlite_server
