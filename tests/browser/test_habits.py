"""The settings that change how the table waits, and what it shows."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import DESKTOP, PHONE
from tests.support.driving import (
    ALLOWED,
    CARDS,
    assert_accessible,
    assert_fits_the_screen,
    held,
    next_version,
    phase,
    take_turn,
)
from tests.support.lines import seated

pytestmark = pytest.mark.browser


def send_pass(page):
    for index in range(3):
        page.click(f"{CARDS} >> nth={index}")
    page.click("#pass")


def test_no_card_is_played_until_the_pass_is_accepted(site, new_page):
    page = seated(site, new_page, switches=["accept_pass"], **PHONE)[0].page
    send_pass(page)
    accept = page.get_by_role("button", name="Accept")
    expect(accept).to_be_visible()
    expect(page.locator("#prompt")).to_contain_text("passed you the")
    assert (page.locator(".received").count(), page.locator(".laid").count()) == (3, 0)
    assert_fits_the_screen(page)
    assert_accessible(page)
    accept.tap()
    assert (phase(page), len(held(page)), accept.count()) == ("play", 13, 0)


def test_each_trick_lies_until_it_is_cleared_by_button_felt_or_key(site, new_page):
    page = seated(site, new_page, switches=["clear_tricks"])[0].page
    take_turn(page)
    clear = page.get_by_role("button", name="Clear the trick")
    ways = [clear.click, lambda: page.click("#felt"), lambda: page.keyboard.press("Enter")]
    for number in range(13):
        assert phase(page) == "play"
        page.locator(ALLOWED).first.click()
        expect(clear).to_be_visible()
        assert page.locator(".laid").count() == 4
        assert sum(map(int, page.locator(".pile b").all_text_contents())) == number
        ways[number % 3]()
    assert phase(page) == "hand-over"


def test_undo_does_not_wait_for_the_trick_to_be_cleared(site, new_page):
    page = seated(site, new_page, switches=["clear_tricks"])[0].page
    take_turn(page)
    before = held(page)
    page.locator(ALLOWED).first.click()
    page.wait_for_selector("#carry-on")
    page.click("#undo button")
    expect(page.locator(CARDS)).to_have_count(13)
    assert (phase(page), held(page), page.locator("#carry-on").count()) == ("play", before, 0)


def test_at_a_live_table_waiting_holds_up_nobody(site, new_page):
    lines = seated(site, new_page, people=2, switches=["accept_pass", "clear_tricks"])
    pages = [line.page for line in lines]
    for page in pages:
        send_pass(page)
        expect(page.locator("#pass")).to_have_count(0)
    # Neither player ever accepts or clears, and yet whoever is awaited can play.
    for turn in range(6):
        (acting,) = (page for page in pages if 'phase="play"' in page.request.get(page.url).text())
        assert phase(acting) == "play"
        if not turn:
            expect(pages[1 - pages.index(acting)].locator("#carry-on")).to_have_text("Accept")
        card = acting.locator(ALLOWED).first.get_attribute("id")
        acting.click(f"#{card}")
        expect(acting.locator(f"#{card}")).to_have_count(0)
    assert [len(held(page)) for page in pages] == [10, 10]


def test_the_running_points_can_be_hidden_until_the_hand_ends(site, new_page):
    page = seated(site, new_page, switches=["hide_points"])[0].page
    while not page.locator(".scoring b").count():
        take_turn(page)
    assert page.locator(".taken:visible, .scoring b:visible").count() == 0
    assert page.locator(".total:visible").count() == 4
    page.evaluate("delete document.querySelector('#stage').dataset.hidePoints")
    assert page.locator(".taken:visible, .scoring b:visible").count() >= 2


@pytest.mark.parametrize("device", [PHONE, DESKTOP])
def test_each_card_size_is_larger_than_the_last_and_still_fits(site, new_page, device):
    page, widths = seated(site, new_page, **device)[0].page, []
    with next_version(page):
        send_pass(page)
    for size in ("small", "normal", "large"):
        page.click("[aria-label=Settings]")
        page.check(f"[name=card_size][value={size}]")
        with page.expect_navigation():
            page.click("#settings button")
        assert_fits_the_screen(page)
        widths.append(page.locator("#hand .face").first.bounding_box()["width"])
    assert widths[0] * 1.1 < widths[1] < widths[2] / 1.1
