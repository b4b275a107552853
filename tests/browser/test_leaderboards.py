import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE
from tests.support.driving import (
    assert_accessible,
    assert_fits_the_screen,
    bring_to_last_hand,
    choose_settings,
    play_until,
)

pytestmark = pytest.mark.browser

NAME = "Sample Climber"
HAS_PAR = """() => {
  fetch("/daily/").then(page => page.text()).then(text => window.hasPar = text.includes("Par is"));
  return window.hasPar;
}"""


def assert_usable(page):
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_a_member_joins_plays_finds_themselves_on_the_boards_and_leaves(site, new_page):
    page, stranger = new_page(site, **PHONE, reduced_motion="reduce"), new_page(site)
    page.goto("/accounts/signup/")
    page.fill("[name=username]", NAME)
    page.fill("[name=email]", "climber@example.org")
    for field in ("password1", "password2"):
        page.fill(f"[name={field}]", "correct horse battery")
    with page.expect_navigation():
        page.press("[name=password2]", "Enter")
    choose_settings(page, "finish_early", "play_forced_cards")
    page.goto("/leaderboards/")
    page.click("#join-boards button")
    expect(page.locator("#leave-boards")).to_be_visible()

    page.goto("/")
    page.click("summary:has-text('Game options')")
    page.check("[name=limit][value='50']")
    page.check("[name=rated]")
    page.locator("#new-game button").first.click()
    page.wait_for_url("**/games/*/")
    bring_to_last_hand(site, page)
    play_until(page, "game-over")
    expect(page.locator("#rating-change")).to_contain_text("Rating 1")
    assert_fits_the_screen(page)

    page.goto("/daily/")
    assert_usable(page)
    page.click("#play-daily button")
    play_until(page, "game-over")
    assert_fits_the_screen(page)
    page.click("#daily-result")
    expect(page.locator("#standings #own-row")).to_contain_text(NAME)
    page.wait_for_function(HAS_PAR, polling=500)
    page.reload()
    expect(page.locator("#standings .par")).to_contain_text("Master")
    assert_usable(page)

    page.goto("/leaderboards/")
    page.evaluate("window.isSamePage = true")
    page.select_option("[name=period]", "all")
    page.wait_for_url("**period=all**")
    page.click("#around-me")
    page.wait_for_url("**period=all**around=me")
    expect(page.locator("#own-row")).to_contain_text(NAME)
    assert_usable(page)
    page.click("#tab-rating")
    expect(page.locator("#you")).to_contain_text("Listed after 19 more rated games")
    assert page.evaluate("window.isSamePage")

    stranger.goto("/leaderboards/")
    stranger.click(f".ranking a:has-text('{NAME}')")
    expect(stranger.locator("#ratings")).to_contain_text("1 game, provisional")
    assert_usable(stranger)

    page.click("#leave-boards button")
    expect(page.locator("#join-boards")).to_be_visible()
    stranger.goto("/leaderboards/")
    expect(stranger.locator("#boards")).not_to_contain_text(NAME)
    page.goto("/daily/")
    expect(page.locator("#standings")).not_to_contain_text(NAME)
