"""A test marked `both_hosts` runs against the server and against the static site, as its `server`.

With SITE_TESTS=all so does every other test, unless it is marked `server_only`.
"""

import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.launching import launch
from tests.browser.profiles import PATIENCE_MS, Profiles
from tests.browser.visitor import Visitor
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


# Playwright keeps an event loop running, which other tests could not share, so it ends with this folder.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="package")
def profiles(browser):
    return Profiles(browser)


@pytest.fixture(scope="package")
def last_port():
    return [0]


@pytest.fixture(scope="module")
def served(tmp_path_factory, last_port):
    """Seeded for its file, but at the last one's address, so that the profiles' caches still hold."""
    server = Server(tmp_path_factory.mktemp("server"), "--absent-after", "2", positions=True)
    server.port = last_port[0]
    with server:
        last_port[0] = server.port
        yield server


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    with Site(built_once(tmp_path_factory)) as site:
        yield site


@pytest.fixture
def server(request):
    return request.getfixturevalue(getattr(request, "param", "served"))


@pytest.fixture
def visit(request, profiles, server):
    """Opens the home screen as a new player. Any error in a page fails the test. Pictures need `painted`."""
    visitors, own = [], bool(request.node.get_closest_marker("own_profiles"))
    with ExitStack() as borrowed:

        def visit(size=(390, 844), painted=False, touch=False, locale="en-US", **options):
            touch = touch and profiles.in_chromium  # Playwright's taps do not reach Firefox
            lent = profiles.lent(server, own, touch=touch, locale=locale, painted=painted)
            visitors.append(Visitor(borrowed.enter_context(lent), server, size, touch, **options))
            borrowed.callback(visitors[-1].leave)
            return visitors[-1]

        yield visit
    errors = [error for visitor in visitors for error in visitor.errors]
    # Firefox reports a server that a test has killed as an error in the page.
    assert [error for error in errors if "ws://" not in error] == []
