"""Each test has a seeded chance of its own, so that a deal that fails it does so on every run.

TEST_SEED=anything tries other deals.
"""

import gc
import os
from random import Random

import pytest

from rummy500.store.connecting import open_database, read_url
from rummy500.table import moment
from tests.support.positions import HASTE

# The tests start hundreds of processes, and each would compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test often waits for a server or a browser."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """Each full collection would walk all that the tests import."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """An empty database, to copy."""
    open_database(read_url(str(path := tmp_path_factory.mktemp("migrated") / "games.db"))).close()
    return path


@pytest.fixture
def haste(monkeypatch):
    """Hard and the coach think as briefly as in the tests' own server."""
    for module, name, value in HASTE:
        monkeypatch.setattr(module, name, value)


@pytest.fixture(autouse=True)
def real_chance(request, monkeypatch):
    real = moment.CHANCE
    monkeypatch.setattr(moment, "CHANCE", Random(f"{os.environ.get('TEST_SEED')} {request.node.nodeid}"))
    return real
