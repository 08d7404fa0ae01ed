"""A test marked `both_hosts` runs against the server and against the static site, as its `server`.

With SITE_TESTS=all so does every other test, unless it is marked `server_only`.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.launching import launch
from tests.browser.visitor import PATIENCE_MS, Visitor
from tests.support.server import Server
from tests.support.site import Site, built_once

expect.set_options(timeout=PATIENCE_MS)


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)
        if item.get_closest_marker("chromium_only") and os.environ.get("BROWSER_UNDER_TEST") == "firefox":
            item.add_marker(pytest.mark.skip(reason="Playwright cannot do this in Firefox"))


def pytest_generate_tests(metafunc):
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    wants_all = os.environ.get("SITE_TESTS") == "all"
    is_wanted = "server_only" not in marks if wants_all else "both_hosts" in marks
    if is_wanted and "server" in metafunc.fixturenames:
        metafunc.parametrize("server", ["served", "site"], indirect=True)


# Playwright keeps an event loop running, which other tests could not share, so it lasts one module.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "--absent-after", "2", positions=True) as server:
        yield server


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(built_once(tmp_path_factory)) as site:
        yield site


@pytest.fixture
def server(request):
    return request.getfixturevalue(getattr(request, "param", "served"))


@pytest.fixture
def visit(browser, server):
    """Opens the home screen in a new profile. Any error in a page fails the test. Pictures need `painted`."""
    visitors = []

    def visit(size=(390, 844), painted=False, **options):
        visitors.append(Visitor(browser, server, size, painted=painted, **options))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    errors = [error for visitor in visitors for error in visitor.errors]
    # Firefox reports a server that a test has killed as an error in the page.
    assert [error for error in errors if "ws://" not in error] == []
