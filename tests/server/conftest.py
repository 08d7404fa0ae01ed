import pytest

from tests.support.client import Person
from tests.support.server import Server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "--absent-after", "0.7", positions=True) as running:
        yield running
    assert "Traceback" not in running.output


@pytest.fixture
def visitor():
    """Makes a new player at a server."""
    people = []

    def arrive(server, **headers):
        people.append(Person(server.url, **headers))
        return people[-1]

    yield arrive
    for person in people:
        person.close()


@pytest.fixture
def ann(server, visitor):
    return visitor(server)


@pytest.fixture
def bob(server, visitor):
    return visitor(server)


@pytest.fixture
def cy(server, visitor):
    return visitor(server)


@pytest.fixture
def own_server(tmp_path):
    """For a test that harms its server."""
    with Server(tmp_path) as running:
        yield running
    assert "Traceback" not in running.output
