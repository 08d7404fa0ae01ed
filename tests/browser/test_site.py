"""What only the static site must do. A first visit takes seconds, so each test covers several things."""

import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

from rummy500.hosts.site.build import build
from tests.browser.playing import Tapping
from tests.browser.visitor import starting
from tests.support.site import PATH, Site, built_once, copy_of_package

pytestmark = [pytest.mark.own_profiles, pytest.mark.chromium_only, pytest.mark.server_only]

_IMPORT_ALL = """python.runPython(`
import importlib, zipfile
paths = [path for path in zipfile.ZipFile("/game.zip").namelist() if path.endswith(".pyc")]
names = [path.removesuffix(".pyc").replace("/", ".").removesuffix(".__init__") for path in paths]
len([importlib.import_module(name) for name in names if "wasmtime" not in name])`)"""

_INSTALLED = """navigator.standalone = true;
const plain = matchMedia;
window.matchMedia = (query) => plain(query.includes("standalone") ? "all" : query);"""

_FILL = """async () => {
  const main = document.querySelector("[src$='start.js']").src;
  const { openStorage } = await import(new URL("site/storage.js", main));
  const storage = await openStorage(`rummy500 ${location.pathname}`, () => {});
  const noise = (size) => btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(size))));
  for (let size = 32768; size > 8; size /= 4)
    while ((await storage.commit({}, { [Math.random()]: noise(size) })).result);
}"""

_LANGUAGES_KEPT = """async () => {
  const kept = await (await caches.open((await caches.keys()).at(-1))).keys();
  return kept.flatMap(({ url }) => url.split("/languages/")[1] ?? []);
}"""
_KEEP_SPANISH = """async () => {
  const { catalogueAddress } = await pageModule("language-choice.js");
  await (await caches.open((await caches.keys())[0])).add(catalogueAddress("es"));
}"""


@pytest.fixture
def server(tmp_path, tmp_path_factory):
    """A site of the test's own, to stop or to update."""
    with Site(shutil.copytree(built_once(tmp_path_factory), tmp_path / "www")) as site:
        yield site


@pytest.fixture(scope="module")
def newer(tmp_path_factory):
    """The files of another version."""
    built_once(tmp_path_factory)  # which says what is missing to build one
    folder = tmp_path_factory.mktemp("newer")
    return build(folder / "www", "https://cards.example.org/play/", copy_of_package(folder))


def publish(files, site):
    for old in (site.folder / PATH).glob("static-*"):
        shutil.rmtree(old)
    for name, data in files.items():
        (path := site.folder / PATH / name).parent.mkdir(parents=True, exist_ok=True)
        if not name.startswith("pyodide-"):  # they are the same, and the page may be reading them
            path.write_bytes(data)


def wait_until_kept(page):
    page.evaluate("navigator.serviceWorker.ready")
    page.wait_for_function("() => navigator.serviceWorker.controller")


def start(visitor, mode):
    visitor.table = None
    visitor.press(visitor.button(mode))
    visitor.until(lambda: visitor.table)
    visitor.wait_for_turn()


def test_the_home_screen_comes_first_and_keeps_a_tap(browser, server):
    arrived = threading.Event()
    server.before = lambda path: path.endswith("wasm.bin") and arrived.wait(30)
    with browser.new_context() as context:
        page, asked = context.new_page(), []
        context.on("request", lambda request: asked.append(request.url))
        server.has_index = False
        page.goto(f"{server.url}/index.html")
        page.get_by_role("button", name=starting("Quick 250")).click()
        expect(page.get_by_role("status").filter(has_text="Getting the cards ready")).to_be_visible()
        expect(page.get_by_role("progressbar")).to_be_visible()
        arrived.set()
        expect(page.locator(".own-turn")).to_be_visible()
        expect(page.get_by_role("progressbar", name="Loading")).to_have_count(0)
        wait_until_kept(page)
        assert page.workers[0].evaluate(_IMPORT_ALL) > 50
        errors = context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        assert all(address.removeprefix("blob:").startswith(server.url[: -len(PATH)]) for address in asked)


def test_safari_is_led_to_install_and_the_installed_game_asks_for_the_games(browser, server):
    with browser.new_context(reduced_motion="reduce") as context:
        context.add_init_script("navigator.standalone = false")
        (page := context.new_page()).goto(server.url)
        page.get_by_role("button", name="Install it first").click()
        expect(page.get_by_role("dialog")).to_contain_text("Add to Home Screen")
        page.keyboard.press("Escape")
        page.get_by_role("button", name=starting("Easy")).click()
        expect(page.locator(".own-turn")).to_be_visible()
        page.get_by_role("link", name="Home").click()
        page.get_by_role("button", name="Games stay").click()
        with page.expect_download() as backup:
            page.get_by_role("listitem").get_by_role("button", name="Save a backup").click()
        saved = {
            "name": "games.zip",
            "mimeType": "application/zip",
            "buffer": backup.value.path().read_bytes(),
        }
    with browser.new_context(reduced_motion="reduce") as context:
        context.add_init_script(_INSTALLED)
        (page := context.new_page()).goto(server.url)
        page.get_by_role("button", name="Bring your games").click()
        page.locator("[type=file][multiple]").set_input_files(saved)
        page.get_by_role("button", name="Done").click()
        expect(page.get_by_role("link", name="Continue")).to_be_visible()


def test_a_page_takes_up_a_version_that_is_published_during_its_download(browser, server, newer):
    published = threading.Event()
    server.before = lambda path: path.endswith("game.bin") and published.wait(30)
    with browser.new_context() as context:
        (page := context.new_page()).goto(server.url)
        page.wait_for_selector(".home")
        publish(newer, server)
        with page.expect_event("load"):
            published.set()


def test_with_no_service_worker_an_open_page_takes_up_a_new_version(browser, server, newer):
    with browser.new_context(service_workers="block") as context:
        context.add_init_script("delete Navigator.prototype.serviceWorker")  # as on plain HTTP
        (page := context.new_page()).goto(server.url)
        page.wait_for_selector(".home")
        publish(newer, server)
        page.get_by_role("link", name="Score pad").click()
        expect(page.get_by_role("heading", name="Score pad")).to_be_visible()


def choose_english_offline(visitor):
    """From Spanish. French was never fetched."""
    page = visitor.page
    page.reload()
    visitor.press(visitor.button("Menú"), visitor.button("Ajustes"))
    page.get_by_label("Idioma").select_option("fr")
    expect(page.get_by_role("alert").filter(has_text="ese idioma")).to_be_visible()
    expect(page.get_by_label("Idioma")).to_have_value("auto")
    with page.expect_event("load"):
        page.get_by_label("Idioma").select_option("en")


def test_after_one_visit_it_plays_hard_offline_with_fresh_decks(visit, server):
    visitor, hands = visit(locale="es"), set()
    wait_until_kept(visitor.page)
    visitor.until(lambda: visitor.page.evaluate(_LANGUAGES_KEPT) == ["es.json"])
    visitor.page.evaluate("async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))")
    assert visitor.page.evaluate("async () => (await pageModule('site/offline.js')).isReadyOffline()")
    server.stop()
    visitor.page.context.set_offline(True)
    choose_english_offline(visitor)
    for _ in range(2):
        visitor.go("")
        visitor.page.reload()
        expect(visitor.button("Hard")).not_to_contain_text("As Medium")
        start(visitor, "Hard")
        hands.add(tuple(visitor.view["hand"]))
    assert len(hands) == 2
    Tapping(visitor).take_turn()
    visitor.until(lambda: visitor.table["options"])
    kernel = "python.runPython('from rummy500.bots.kernel import running; running.available()')"
    assert visitor.page.workers[-1].evaluate(kernel)
    visitor.go("")
    expect(visitor.link("Continue")).to_be_visible()
    visitor.press(visitor.button("Games stay in this browser"))
    expect(visitor.dialog).to_contain_text("is ready to play offline")
    expect(visitor.dialog).to_contain_text("private window")
    visitor.check_accessibility()
    with visitor.page.expect_download() as backup:
        visitor.press(visitor.button("Save a backup"))
    assert backup.value.suggested_filename == "rummy500-games.zip"
    visitor.page.evaluate("async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))")
    assert not visitor.page.evaluate("async () => (await pageModule('site/offline.js')).isReadyOffline()")
    visitor.go("friends")
    expect(visitor.page.get_by_text("rummy500 --share")).to_be_visible()


def test_with_no_room_a_move_is_refused_aloud(browser, server):
    with browser.new_context(reduced_motion="reduce") as context:
        page = context.new_page()
        # Too little for the snapshot or for offline play, which must not stop the game.
        room = {"origin": server.url.removesuffix(f"/{PATH}"), "quotaSize": 300_000}
        context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", room)
        page.goto(server.url)
        page.get_by_role("button", name=starting("Easy")).click()
        expect(page.locator(".own-turn")).to_be_visible()
        page.evaluate(_FILL)
        page.get_by_role("button", name="Stock").click()
        expect(page.locator(".bubble:visible")).to_contain_text("no room left")
        expect(page.locator(".hand .new")).to_have_count(0)


def test_nothing_is_lost_to_a_killed_worker_or_a_second_tab(visit):
    visitor = visit()
    start(visitor, "Easy")
    page, cards = visitor.page, visitor.group("Your hand").get_by_role("button")
    dealt = cards.count()
    page.evaluate("workers[0].terminate()")
    visitor.press(visitor.button("Stock"))
    expect(cards).to_have_count(dealt + 1)

    other = visitor.new_tab()
    other.goto(page.url)
    others = other.get_by_role("group", name="Your hand").get_by_role("button")
    expect(others).to_have_count(dealt + 1)
    page.bring_to_front()
    Tapping(visitor).play(f"discard {visitor.view['hand'][0]}")
    page.close()
    expect(others).to_have_count(dealt)
    expect(other.locator(".own-turn")).to_be_visible()


def test_an_update_waits_for_the_home_screen_and_half_of_one_is_ignored(visit, server, newer):
    visitor, folder = visit(), server.folder / PATH
    page = visitor.page
    start(visitor, "Hard")
    wait_until_kept(page)
    page.evaluate(_KEEP_SPANISH)
    old = visitor.table["build"]
    publish(files := newer, server)
    update = """async () => {
      const worker = (await (await navigator.serviceWorker.ready).update()).installing;
      while (!/activated|redundant/.test(worker.state)) await new Promise((go) => setTimeout(go, 20));
      return worker.state;
    }"""
    late = next(path for path in files if path.endswith("game.bin"))
    (folder / late).write_bytes(files[late][:1000])
    assert page.evaluate(update) == "redundant"
    (folder / late).write_bytes(files[late])
    assert page.evaluate(update) == "activated"
    assert page.evaluate(_LANGUAGES_KEPT) == ["es.json"]

    # A new tab gets the new version, while this one needs old files that the host no longer has.
    other = visitor.new_tab()
    other.goto(f"{server.url}/#/friends")
    expect(other.get_by_role("link", name="Go to")).to_have_attribute(
        "href", "https://cards.example.org/play/#/friends"
    )
    other.close()
    Tapping(visitor).take_turn()
    visitor.until(lambda: visitor.table["options"])
    assert visitor.table["build"] == old

    with page.expect_event("load"):
        page.evaluate("location.hash = '#/'")
    page.wait_for_selector(".home")
    assert visitor.link("Continue").count() == 1  # never a new player's home screen first
    visitor.press(visitor.link("Continue"))
    visitor.until(lambda: visitor.table["build"] != old)
    page.reload()
    visitor.until(lambda: len(page.evaluate("caches.keys()")) == 1)


def test_a_language_chosen_under_an_old_page_comes_with_the_new_version(visit, server, newer):
    visitor = visit()
    wait_until_kept(visitor.page)
    publish(newer, server)
    visitor.press(visitor.button("Menu"), visitor.button("Settings"))
    visitor.page.get_by_label("Language").select_option("fr")
    expect(visitor.link("Carnet de scores")).to_be_visible()


@pytest.mark.parametrize(
    ("script", "path", "sentence"),
    [("delete window.WebAssembly", "", "cannot run the game"), ("", "game.bin", "could not be downloaded")],
)
def test_it_says_why_it_cannot_start(browser, server, script, path, sentence):
    for file in server.folder.rglob(path) if path else ():
        file.unlink()
    with browser.new_context() as context:
        context.add_init_script(script)
        (page := context.new_page()).goto(server.url)
        expect(page.locator(".bubble")).to_contain_text(sentence)
        page.get_by_role("button", name=starting("Easy")).click()
        expect(page.get_by_role("alert").filter(has_text=re.compile(sentence))).to_be_visible()
