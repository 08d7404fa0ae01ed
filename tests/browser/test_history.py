"""The statistics, the daily, the replay and the review."""

import datetime
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from rummy500 import Record
from rummy500.rules.model.game import hands_of
from tests.browser.visitor import SIZES, name_of
from tests.history.past import past_game

NAME = "<img src=x> & Ann"


def answer(visitor, path):
    return visitor.page.evaluate("async (path) => (await pageModule('host.js')).request('GET', path)", path)


def heading(visitor, name):
    return visitor.page.get_by_role("heading", name=name)


def saved(visitor, button):
    with visitor.page.expect_download() as download:
        visitor.page.get_by_role("button", name=button, exact=True).click()
    return download.value


def choose(visitor, button, file):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.page.get_by_role("button", name=button, exact=True).click()
    chooser.value.set_files(file)


def check_layout(visitor, axe_sizes=SIZES[:1]):
    """Nothing sticks out sideways at any size, and axe finds nothing."""
    for size in SIZES:
        visitor.page.set_viewport_size({"width": size[0], "height": size[1]})
        assert visitor.page.locator(".screen").evaluate("screen => screen.scrollWidth") <= size[0]
        if size in axe_sizes:
            visitor.check_accessibility()


@pytest.mark.chromium_only
@pytest.mark.both_hosts
def test_statistics_fill_up_and_can_be_exported_and_deleted(tmp_path, visit, server):
    ann = visit()
    ann.press(ann.button("Menu"), ann.link("Statistics"))
    expect(heading(ann, "No finished games yet")).to_be_visible()
    for seed, level in enumerate(["easy", "easy", "medium"]):
        past_game(server, ann.cookie, levels=[level], seed=seed)
    ann.page.reload()
    figures, rows = ann.page.locator(".past-figures"), ann.page.get_by_role("listitem")
    expect(figures).to_contain_text(f"{answer(ann, 'stats')['kinds'][0]['wins']} of 3 games")
    expect(ann.page.get_by_role("img", name="Your last 3 games")).to_be_visible()
    check_layout(ann)

    with ZipFile(backup := saved(ann, "Save a backup").path()) as archive:
        archive.extractall(tmp_path / "unpacked")
        phases = [Record.read(archive.read(name)).replay()[-1].phase for name in archive.namelist()[1:]]
    assert phases == ["game_over"] * 3
    expect(ann.dialog).to_contain_text("Finished: 3 games.")
    ann.button("Done").click()

    ann.page.get_by_label("Games to count").select_option("custom-medium")
    expect(rows).to_have_count(1)
    rows.get_by_role("button").click()
    for _ in ("the game's sheet", "the question"):
        ann.dialog.get_by_role("button", name="Delete").click()
    expect(figures).to_contain_text("of 2 games")
    ann.button("Delete all").click()
    ann.dialog.get_by_role("button", name="Delete 2 games").click()
    expect(heading(ann, "No finished games yet")).to_be_visible()

    for button, file, title in (
        ("Import a folder", tmp_path / "unpacked", "Imported 3 games"),
        ("Import", backup, "Nothing new"),
    ):
        choose(ann, button, file)
        expect(heading(ann, title)).to_be_visible()
        ann.button("Done").click()
        expect(figures).to_contain_text("of 3 games")
    ann.page.get_by_label("Games to count").select_option("custom-easy")
    ann.button("Delete these").click()
    ann.dialog.get_by_role("button", name="Delete 2 games").click()
    expect(figures).to_contain_text("of 1 game")


@pytest.mark.chromium_only
@pytest.mark.own_profiles
def test_the_daily_goes_by_the_devices_date_and_shares_no_card(visit, server):
    ann = visit()
    ann.page.clock.set_fixed_time(datetime.datetime(2028, 3, 1, 12))
    past_game(server, ann.cookie, mode="daily", date="2028-02-29")
    ann.go("daily")
    expect(ann.button("Play today")).to_be_visible()
    expect(heading(ann, "on trust")).to_be_visible()

    past_game(server, ann.cookie, mode="daily", date="2028-03-01", hinted=True)
    today = answer(ann, "daily/2028-03-01")["today"]
    result = f"{today['result'].title()} {today['total']} to {today['against']}".replace("-", "−")
    ann.page.reload()
    ann.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    expect(ann.page.locator(".par")).to_contain_text("Par: Hard")
    ann.button("Copy").click()
    expect(ann.button("Copied")).to_be_visible()
    title, score, marks, par, rest = ann.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (title, score) == ("Rummy 500 daily, 2028-03-01", f"{result} in {today['hands']} hands")
    assert re.fullmatch("[▲▼=]" * today["hands"] + r" \((▲ hand won|▼ hand lost|= hand tied|, )+\)", marks)
    assert (par, rest) == (ann.page.locator(".par b").inner_text(), "With hints · 2-day streak")
    expect(ann.page.locator("[aria-current=date]")).to_have_text(f"1: {result}, with hints")
    ann.button("Month before").click()
    expect(ann.link("29")).to_be_visible()
    check_layout(ann)

    ann.go("")
    tile = ann.button("Quick 250")
    expect(tile).to_contain_text(f"{result} with hints · 2-day streak")
    tile.click()
    ann.button("Play it again, not counted").click()
    expect(ann.page.get_by_text("Hand 1 · not counted")).to_be_visible()
    ann.go("")
    expect(tile).to_contain_text(result)
    expect(ann.link("Continue")).to_contain_text("again, not counted")
    ann.page.clock.set_fixed_time(datetime.datetime(2028, 3, 2, 7))
    ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(tile).to_contain_text("Daily, Mar 2")
    tile.click()
    ann.table_menu.click()
    ann.button("Resign").click()
    expect(ann.dialog.last).to_contain_text("will not count for your streak")


@pytest.mark.chromium_only
def test_a_game_resigned_in_its_first_hand_opens(visit):
    ann = visit()
    ann.go("stats")
    with ZipFile(Path(__file__).parents[1] / "fixtures" / "archive-1.0.0.zip") as archive:
        (name,) = (name for name in archive.namelist() if "-easy-" in name)
        choose(ann, "Open a record", {"name": name, "mimeType": "text/plain", "buffer": archive.read(name)})
    expect(heading(ann, "Resigned in the first hand")).to_be_visible()
    expect(ann.page.get_by_role("main")).to_contain_text("Zoë · resigned")


@pytest.mark.chromium_only
def test_a_game_is_downloaded_then_opened_and_stepped_through(visit, server, tmp_path):
    ann = visit()
    ann.page.evaluate("async (name) => (await pageModule('session.js')).changeName(name)", NAME)
    ann.go(f"record/{past_game(server, ann.cookie, target=250)}")
    download = saved(ann, "Download")
    text = download.path().read_text(encoding="utf-8")
    assert download.suggested_filename.endswith(".rummy")
    first = next(Record.read(text).positions())

    bob, file = visit(), tmp_path / "game.rummy"
    bob.go("stats")
    for content in (text.replace("hand 2", "hand 7"), text):
        file.write_text(content, encoding="utf-16")
        choose(bob, "Open a record", file)
        if content != text:
            expect(bob.page.get_by_text(re.compile(r"Line \d+: Hand 2 comes next"))).to_be_visible()
    table, slider = bob.group("The table"), bob.page.get_by_role("slider", name="Move")
    rivals_card = table.get_by_role("img", name=name_of(hands_of(first[0])[1][0]))
    expect(table).to_contain_text(NAME)
    expect(rivals_card).to_have_count(0)
    bob.page.get_by_label("Hands face up").check()
    expect(rivals_card).to_have_count(1)

    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        bob.page.keyboard.press(key)
    expect(table.get_by_role("button", name=f"Stock, {first[1].view(0).stock_size}")).to_be_visible()
    expect(bob.page).to_have_url(re.compile("#/record/file/1/1/0$"))
    bob.page.reload()
    expect(slider).to_have_value("1")
    slider.press("End")
    expect(slider).to_have_value(str(len(first) - 1))
    check_layout(bob, axe_sizes=SIZES[-1:])
    bob.button("Next hand").click()
    expect(bob.page.locator(".replay-caption")).to_have_text("Hand 2 is dealt")
    bob.page.get_by_role("button", name="Play", exact=True).click()
    bob.until(lambda: int(slider.input_value()) > 1)


def test_a_review_shows_the_mistakes_and_leads_back(visit, server):
    ann = visit()
    game = past_game(server, ann.cookie, levels=["easy"] * 4, skill="careless", hands=2, target=900)
    reviewed = ann.page.evaluate(
        "async (path) => (await pageModule('host.js')).requestSlowly('GET', path, undefined, () => {})",
        f"records/{game}/review",
    )
    ann.go(f"review/{game}")

    review, mistakes = reviewed["review"], ann.page.locator(".review-mistake")
    expect(ann.page.get_by_role("main")).to_contain_text(
        f"{review['mistake_count']} of {review['decisions']}"
    )
    expect(ann.page.get_by_role("img", name="The expected lead started")).to_be_visible()
    expect(mistakes).to_have_count(len(review["mistakes"]))
    expect(mistakes.locator(".suggested, .better")).to_have_count(0)
    for mistake in (mistakes.first, mistakes.last):
        mistake.get_by_text("Show the answer").click()
        expect(mistake.locator(".suggested").first).to_be_visible()
    check_layout(ann)

    worst = review["mistakes"][0]
    ann.page.get_by_label("Hands to review").select_option(str(worst["hand"]))
    expect(heading(ann, "Hand by hand")).to_have_count(0)
    mistakes.first.get_by_role("link").click()
    expect(ann.page.get_by_role("slider")).to_have_value(str(worst["move"]))
    ann.page.go_back()
    expect(ann.page.get_by_label("Hands to review")).to_have_value(str(worst["hand"]))
    ann.link("Table").last.click()
    expect(ann.group("Your hand")).to_be_visible()


@pytest.mark.parametrize("screen", ["record", "review"])
def test_a_game_that_cannot_be_shown_says_why(visit, server, screen):
    ann = visit()
    unplayed = past_game(server, ann.cookie, levels=["easy"] * 4, hands=0)
    for address, cause in (("0123", "no such table"), ("file", "Open one from"), (unplayed, "No hand")):
        ann.go(f"{screen}/{address}")
        expect(ann.page.get_by_role("alert")).to_contain_text(cause)
