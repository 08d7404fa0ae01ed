"""Browser profiles. Loading the page is half of a short test, so a profile is wiped and lent again."""

from collections import defaultdict
from contextlib import contextmanager

PATIENCE_MS = 30_000
PHONE = {"width": 390, "height": 844}

# Playwright cannot see a WebSocket's frames in Firefox, so they come by way of the console.
_EAVESDROP = """window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => console.debug(data));
  }
};
window.workers = [];
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    workers.push(this);
    this.addEventListener("message", ({ data: { message } }) => {
      if (message) console.debug(JSON.stringify(message));
    });
  }
}"""
# Without a graphics card, painting is half of a test's time. Layout and hit testing need neither that
# nor the drawings, of which every card gets a copy.
_UNPAINTED = """document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
new MutationObserver((_, observer) => {
  for (const drawing of document.querySelectorAll(".art-sprite defs > *")) {
    drawing.replaceChildren();
    observer.disconnect();
  }
}).observe(document, { childList: true, subtree: true });"""
# Gives a test the page's own copy of a module, whose address holds the build's name.
_PAGE_MODULE = (
    """window.pageModule = (name) => import(new URL(name, document.querySelector("[src$='start.js']").src))"""
)


def new_profile(browser, touch=False, locale="en-US", painted=True):
    """Its one tab."""
    context = browser.new_context(viewport=PHONE, has_touch=touch, locale=locale, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(_PAGE_MODULE)
    if not painted:
        context.add_init_script(_UNPAINTED)
    page = context.new_page()
    page.add_init_script(_EAVESDROP)
    return page


class Profiles:
    def __init__(self, browser):
        self._browser, self._idle = browser, defaultdict(list)
        self.in_chromium = browser.browser_type.name == "chromium"

    @contextmanager
    def lent(self, host, own, **options):
        """A test needs its `own` if it adds a script or a route, sets the clock or goes offline."""
        idle = self._idle[host.url, *options.values()]
        page = idle.pop() if idle and not own else new_profile(self._browser, **options)
        yield page
        if own or not self.in_chromium or page.is_closed():
            page.context.close()
        else:
            _wipe(page, host)
            idle.append(page)


def _wipe(page, host):
    """All but the caches."""
    for other in set(page.context.pages) - {page}:
        other.close()
    page.mouse.move(0, 0)
    page.evaluate("() => { try { sessionStorage.clear(); } catch {} }")
    page.goto("about:blank")
    tools = page.context.new_cdp_session(page)
    tools.send("Page.resetNavigationHistory")
    origin = "/".join(host.url.split("/")[:3])
    tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb,local_storage"})
    tools.detach()
    page.context.clear_cookies()
