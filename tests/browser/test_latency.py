"""The served page over a slow line."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_controls import position

pytestmark = pytest.mark.server_only

# Keeps what the page sends to its table, until the test lets it go.
HOLD = """() => {
  const [send, held] = [WebSocket.prototype.send, []];
  WebSocket.prototype.send = function (text) { held.push([this, text]); };
  window.letGo = () => {
    WebSocket.prototype.send = send;
    for (const [socket, text] of held) socket.send(text);
  };
}"""


def test_a_card_sets_off_before_the_host_answers_and_returns_if_refused(visit):
    visitor = visit(motion=True).stage(position=position("9C 9D KS 2C", pile="JH 9S 4D"))
    page, sent = visitor.page, visitor.page.locator(".slot.lifted")

    def slowly(*taps):
        page.evaluate(HOLD)
        visitor.press(*taps)
        expect(page.locator(".ghost")).not_to_have_count(0)
        labels = sent.evaluate_all("slots => slots.map(slot => slot.dataset.label)")
        page.evaluate("letGo()")
        expect(page.locator(".ghost, .lifted")).to_have_count(0)
        return labels

    assert slowly(visitor.in_pile("9S"), visitor.in_pile("9S")) == ["9S", "4D"]
    assert slowly(visitor.held("KS"), visitor.button("Discard")) == ["KS"]
    expect(visitor.bubble).to_contain_text("before you discard")
    assert "KS" in visitor.hand_order()
    visitor.press(visitor.button("Undo"))
    expect(visitor.in_pile("9S")).to_be_visible()
    assert slowly(visitor.button("Stock")) == []
    expect(visitor.held("6C")).to_be_visible()


@pytest.mark.chromium_only
def test_a_return_visit_asks_for_no_script_or_style(visit):
    visitor = visit()
    page = visitor.new_tab()
    page.goto(visitor.server.url)
    expect(page.locator(".level").first).to_be_visible()
    files = page.evaluate(
        "performance.getEntriesByType('resource').map(file => [file.name, file.transferSize])"
    )
    fetched = {name.rpartition("/")[2]: size for name, size in files}
    assert (fetched["main.js"], fetched["home.js"], fetched["base.css"]) == (0, 0, 0)
    assert fetched["session"] > 0
