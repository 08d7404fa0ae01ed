"""Each player's language: chosen by the browser, changed in Settings, and the only one fetched."""

import json

import pytest
from playwright.sync_api import expect

from rummy500.languages import catalogues, for_page
from tests.support.stage import stage


def in_language(code, english):
    return json.loads(for_page(catalogues()[code]))[english][0]


def fetched_catalogues(page):
    names = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return {name.rpartition("/")[2] for name in names if "/languages/" in name}


@pytest.mark.both_hosts
@pytest.mark.own_profiles
def test_the_browser_chooses_until_the_player_does(visit):
    visitor = visit(locale="es-MX")
    page = visitor.page
    expect(page.locator("html")).to_have_attribute("lang", "es")
    assert fetched_catalogues(page) == {"es.json"}
    if visitor.on_site:
        page.wait_for_function("() => navigator.serviceWorker.controller")
        assert not [path for path in visitor.server.asked if path.endswith("/fr.json")]
    visitor.press(*(visitor.button(in_language("es", name)) for name in ("Menu", "Settings")))
    page.get_by_label(in_language("es", "Language")).select_option(label="Français")
    expect(visitor.link(in_language("fr", "Score pad"))).to_be_visible()
    assert fetched_catalogues(page) == {"fr.json"}

    # The host keeps the choice, so it follows the player to a browser that does not remember it.
    page.evaluate("localStorage.clear()")
    if visitor.on_site:
        page.context.set_offline(True)
        visitor.server.stop()
    page.reload()
    expect(visitor.link(in_language("fr", "Score pad"))).to_be_visible()
    expect(visitor.button(in_language("fr", "level\x04Easy"))).to_be_visible()
    if visitor.on_site:
        visitor.server.start()


@pytest.mark.server_only
def test_one_table_mixes_languages(visit, server):
    ann, bob = visit(locale="de-DE"), visit(locale="fr-CA")
    ann.page.evaluate("async () => (await pageModule('session.js')).changeName('Ann')")
    table = stage(server, ann.cookie, bob.cookie, levels=[])
    ann.sit_at(table)
    bob.go(f"table/{table}")
    bob.until(lambda: bob.table)
    ann.press(ann.button("Stock"))
    drew = in_language("fr", "{name} drew from the stock.").format(name="Ann")
    expect(bob.page.locator("body")).to_contain_text(drew)
    expect(ann.page.locator("body")).to_contain_text("You drew")
    assert fetched_catalogues(ann.page) == set()
