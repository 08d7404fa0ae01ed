"""The home screen, the forms, the settings, and coming back to a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Tapping
from tests.support.stage import deck_with, stage


@pytest.mark.chromium_only
def test_each_mode_starts_with_one_tap_and_back_and_forward_work(visit):
    visitor = visit()
    for mode, levels, preset in (
        ("Easy", ["easy"], "standard"),
        ("3 players", ["medium", "medium"], "standard"),
        ("Medium", ["medium"], "standard"),
    ):
        visitor.table = None
        visitor.press(visitor.button(mode))
        visitor.wait_for_turn()
        assert ([seat["level"] for seat in visitor.table["seats"][1:]], visitor.table["preset"]) == (
            levels,
            preset,
        )
        visitor.page.go_back()
    visitor.page.go_forward()
    expect(visitor.group("Your hand").get_by_role("button")).to_have_count(7)

    visitor.press(visitor.link("Home"), visitor.link("Continue · Medium"))
    visitor.press(visitor.table_menu, visitor.button("Resign"))
    expect(visitor.dialog).to_contain_text("Resign this game?")
    visitor.press(visitor.resign_for_sure)
    expect(visitor.dialog).to_contain_text("You resigned")
    visitor.press(visitor.dialog.get_by_role("link", name="Home"))
    expect(visitor.link("Continue · 3 players")).to_be_visible()


def test_a_custom_game_is_checked_before_it_starts_and_remembered(visit):
    visitor = visit()
    page = visitor.page
    visitor.press(visitor.link("Custom game"))
    page.get_by_label("Rules").select_option("home")
    page.get_by_text("The game", exact=True).click()
    page.get_by_label("Partners").check()
    expect(page.locator(".submit").get_by_role("alert")).to_contain_text("four")
    page.get_by_label("Seats").select_option("4")
    page.get_by_label("Player 3").select_option("easy")
    page.get_by_label("Play to").press("ControlOrMeta+a")
    page.keyboard.type("300")
    visitor.press(visitor.button("Start"))
    visitor.wait_for_turn()
    assert [seat["level"] for seat in visitor.table["seats"]] == [None, "medium", "easy", "medium"]
    assert visitor.table["rules"].items() >= {"target": 300, "partners": True, "fives": True}.items()

    visitor.press(visitor.link("Home"), visitor.link("Custom game"))
    page.reload()
    expect(page.get_by_label("Player 3")).to_have_value("easy")
    expect(page.get_by_label("Partners")).to_be_checked()


@pytest.mark.chromium_only
def test_settings_last_and_letter_keys_do_nothing_while_typing(visit):
    visitor = visit().stage(deck=deck_with("2D KS 9C 4S", ""))
    order = visitor.hand_order()
    visitor.press(visitor.button("Menu"), visitor.button("Settings"))
    visitor.page.get_by_label("Your name").press_sequentially("Mads")
    visitor.page.get_by_label("Four-colour deck").check()
    visitor.page.evaluate("async () => (await pageModule('session.js')).loadSession()")  # it waits for saving
    assert visitor.hand_order() == order
    visitor.page.reload()
    expect(visitor.held("2D").locator("svg")).to_have_css("color", "rgb(15, 95, 208)")
    visitor.press(visitor.button("Menu"), visitor.button("Settings"))
    expect(visitor.page.get_by_label("Your name")).to_have_value("Mads")


@pytest.mark.server_only
def test_two_tabs_stay_in_step_through_a_killed_server(visit, server):
    visitor = visit().stage(deck=deck_with("2D KS 9C 4S", "", stock="QH"))
    other = visitor.new_tab()
    other.goto(visitor.page.url)
    expect(other.get_by_role("button", name="King of spades")).to_be_visible()
    server.kill()
    expect(visitor.prompt).to_contain_text("Connection lost")
    visitor.press(visitor.button("Stock"))
    expect(visitor.bubble).to_contain_text("Nothing was played")
    server.start()
    expect(visitor.prompt).to_have_text(re.compile("Your turn: draw"))
    visitor.press(visitor.button("Stock"))
    expect(other.get_by_role("button", name="Queen of hearts")).to_be_visible()
    expect(visitor.held("QH")).to_be_visible()
    Tapping(visitor).play("discard KS")
    expect(other.locator(".hand").get_by_role("button", name="King of spades")).to_have_count(0)
    with server.stored() as (database, _):
        moves = [event.data["move"] for event in database.news(visitor.table["id"]).events[1:3]]
    assert moves == ["draw", "discard KS"]


@pytest.mark.server_only
@pytest.mark.own_profiles
def test_a_move_whose_answer_is_lost_is_sent_again_and_played_once(visit):
    visitor, sent = visit(), []

    def relay(socket):
        real = socket.connect_to_server()

        def pass_on(message):
            real.send(message)
            if '"move"' in message:
                sent.append(message)
                if len(sent) == 1:
                    socket.close()

        socket.on_message(pass_on)

    visitor.page.route_web_socket(re.compile("/live$"), relay)
    table = stage(visitor.server, visitor.cookie, deck=deck_with("", "", stock="QH"))
    visitor.go(f"table/{table}")
    visitor.page.reload()
    visitor.wait_for_turn()
    visitor.press(visitor.button("Stock"))
    visitor.until(lambda: len(sent) == 2)
    assert sent[0] == sent[1]
    expect(visitor.held("QH")).to_be_visible()
    visitor.press(visitor.button("Moves"))
    expect(visitor.dialog.get_by_role("listitem")).to_have_text("You drew from the stock.")
    expect(visitor.bubble).to_have_count(0)


@pytest.mark.server_only
def test_a_table_that_is_not_yours_says_so(visit):
    owner, stranger = visit().stage(), visit()
    for address, heading in (
        (f"table/{owner.table['id']}", "Not your seat"),
        ("table/nothing", "No such table"),
        ("join/nothing", "No such table"),
        ("nowhere", "No such page"),
    ):
        stranger.go(address)
        expect(stranger.page.get_by_role("heading", level=1)).to_have_text(heading)
    assert stranger.table is None


@pytest.mark.server_only
def test_a_private_link_carries_a_game_to_another_device(visit):
    first, second = visit().stage(), visit()
    first.page.bring_to_front()  # Firefox gives a window at the back no focus to lose
    first.press(first.button("Menu"), first.button("Settings"))
    first.page.get_by_label("Your name").press_sequentially("Ann")
    first.press(first.button("Play on another device"))
    second.page.goto(first.page.get_by_label("Private link").input_value())
    expect(second.page.get_by_role("heading", name="Ann")).to_be_visible()
    second.press(second.button("Continue on this device"), second.link("Continue"))
    expect(second.page).to_have_url(re.compile(first.table["id"]))
    second.wait_for_turn()
    assert second.hand_order() == first.hand_order()

    first.page.keyboard.press("Escape")
    first.press(first.button("Sign out other devices"), first.button("Sign them out"))
    expect(first.bubble.last).to_have_text("Only this device is signed in now.")
    expect(second.page.get_by_role("heading", level=1)).to_have_text("Not signed in")
    first.page.keyboard.press("Escape")
    Tapping(first).play("draw")


def test_unfinished_games_are_dated_and_can_be_removed(visit, server):
    visitor = visit()
    for _ in range(2):
        stage(server, visitor.cookie)
    visitor.page.reload()
    visitor.press(visitor.button("1 more"))
    visitor.check_accessibility()
    for left in (2, 1):
        expect(visitor.page.get_by_text(re.compile(r"^Last played \w+ \d+, \d+:\d\d"))).to_have_count(left)
        visitor.press(
            visitor.button("Remove ").first, visitor.page.get_by_role("button", name="Remove", exact=True)
        )
    expect(visitor.page.locator("dialog")).to_have_count(0)
    expect(visitor.link("Continue")).to_have_count(0)


def test_a_number_that_the_form_cannot_take_is_explained_at_its_field(visit):
    visitor = visit()
    visitor.press(visitor.link("Custom game"))
    visitor.page.get_by_text("The game", exact=True).click()
    box = visitor.page.get_by_label("Play to")
    words = f"Type a whole number from {box.get_attribute('min')} to {box.get_attribute('max')}."
    for typed in ("100.5", "7", ""):
        box.fill(typed)
        box.press("Enter")
        expect(visitor.page.locator(".problem:not(:empty)")).to_have_text([words])
    box.fill("500")
    box.select_text()
    box.press_sequentially("150")
    # Before the box is left, or the form would shift under the tap that leaves it.
    expect(visitor.page.locator("summary").first).to_contain_text("150")
    visitor.press(visitor.button("Start"))
    visitor.wait_for_turn()
    assert visitor.table["rules"]["target"] == 150


@pytest.mark.own_profiles
def test_an_old_browser_plays_and_an_older_one_is_told(visit):
    visitor = visit()
    visitor.page.add_init_script(
        "for (const name of ['toSorted', 'toSpliced', 'toReversed', 'with']) delete Array.prototype[name]"
    )
    visitor.page.reload()
    visitor.stage(deck=deck_with("KS", "", stock="QH"))
    Tapping(visitor).play("draw")
    expect(visitor.held("QH")).to_be_visible()

    visitor.page.add_init_script("delete window.structuredClone")
    visitor.page.reload()
    expect(visitor.page.get_by_role("alert")).to_contain_text("too old")


def test_a_fault_in_the_page_is_not_silent(visit):
    visitor = visit().stage()
    visitor.page.evaluate("() => { HTMLDialogElement.prototype.showModal = undefined }")
    visitor.press(visitor.button("Menu"))
    expect(visitor.bubble).to_contain_text("Something went wrong")
    visitor.errors.pop()
