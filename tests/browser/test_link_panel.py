import pytest
from playwright.sync_api import expect

from rummy500.hosts.server.starting.addresses import qr_rows


@pytest.mark.server_only
@pytest.mark.own_profiles
def test_a_link_on_the_home_network_is_also_offered_by_name(visit):
    url, named = (f"http://{host}:8500/#/carry/{'x' * 22}" for host in ("10.0.0.7", "anns-laptop.local"))
    link = {"url": url, "named": {"url": named, "qr": qr_rows(named)}, "qr": qr_rows(url), "command": None}
    ann = visit(size=(360, 640))
    ann.page.route("**/api/player/link", lambda route: route.fulfill(json=link))
    ann.press(ann.button("Menu"), ann.button("Settings"), ann.button("Play on another device"))
    expect(ann.page.get_by_label("Private link")).to_have_value(url)
    code = ann.page.get_by_label("QR code").locator("path")
    first = code.get_attribute("d")
    ann.page.get_by_label("Use the computer’s name").check()
    expect(ann.page.get_by_label("Private link")).to_have_value(named)
    expect(code).not_to_have_attribute("d", first)
