from contextlib import closing

import pytest

from rummy500.store.connecting import open_database, read_url
from tests.support.postgres import Postgres, skip_without_postgres


@pytest.fixture(scope="package")
def postgres():
    skip_without_postgres()
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def url(request, tmp_path):
    if request.param == "sqlite":
        return read_url(str(tmp_path / "a folder" / "100% cards.db"))
    return read_url(request.getfixturevalue("postgres").new_database())


@pytest.fixture
def database(url):
    with closing(open_database(url)) as opened:
        yield opened
