"""Each test has a seeded chance of its own, so that a deal that fails it does so on every run.

TEST_SEED=anything tries other deals.
"""

import os
from random import Random

import pytest

from rummy500.table import moment


@pytest.fixture(autouse=True)
def real_chance(request, monkeypatch):
    real = moment.CHANCE
    monkeypatch.setattr(moment, "CHANCE", Random(f"{os.environ.get('TEST_SEED')} {request.node.nodeid}"))
    return real
