import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE
from tests.support.driving import assert_accessible, choose_settings, held, phase, take_turn

from .test_live import (
    SMALL_WINDOW,
    UNHURRIED_LAST_HAND,
    arrive,
    assert_fits_a_phone,
    change_game,
    play,
)

pytestmark = pytest.mark.browser

# An hour a turn, so that a slow machine times nobody out.
UNHURRIED = "games.update(clock_seconds=3600)"
QUICK = {"viewport": SMALL_WINDOW, "reduced_motion": "reduce"}


def play_out_the_hand(page):
    """Until the results, or the next hand if a slow machine has let the pause run out."""
    while page.get_attribute("#table", "data-hand") == "1" and phase(page) != "hand-over":
        take_turn(page)


def deal_the_next_hand(*pages):
    for page in pages:
        page.wait_for_selector("#stage[data-connected]:not([data-watching])")
        page.evaluate("document.querySelector('#next-hand button')?.click()")
    for page in pages:
        page.wait_for_selector("#table[data-hand='2'][data-phase=pass]")


def test_a_second_visitor_finds_a_lone_player_from_the_home_page_and_joins(own_site, new_page):
    first = arrive(own_site, new_page, **QUICK)
    first.click("#quick-play button")
    first.check("#fill-room [value=easy]")
    assert_accessible(first)
    first.click("#fill-room button")
    first.wait_for_selector("[data-connected]")
    change_game(own_site, first, UNHURRIED)
    take_turn(first)
    expect(first.locator(".clock")).to_have_count(0)

    second = new_page(own_site, **PHONE)
    choose_settings(second)
    second.goto("/")
    assert_accessible(second)
    second.get_by_role("link", name="1 person playing: join").click()
    expect(second.locator("#seat-offered")).to_contain_text("who has 0 points")
    expect(first.locator("#watchers b")).to_have_text("1")
    take_turn(first)
    for mark in ("version", "played"):
        now = first.get_attribute("#table", f"data-{mark}")
        expect(second.locator("#table")).to_have_attribute(f"data-{mark}", now)
    assert held(second) == []
    assert_fits_a_phone(second)

    second.fill("#take-seat [name=name]", "Wren")
    second.click("#take-seat button")
    expect(second.locator("#offer")).to_contain_text("Your seat is reserved")
    assert_fits_a_phone(second)
    expect(first.locator("#arrivals")).to_contain_text("Wren takes over")
    expect(first.locator("#sitter-bottom .clock")).to_be_visible()
    assert_accessible(first)

    play_out_the_hand(first)
    deal_the_next_hand(second, first)
    assert len({*held(first), *held(second)}) == 26
    expect(first.locator("#watchers")).to_be_hidden()
    change_game(own_site, first, UNHURRIED_LAST_HAND)
    play([first, second])
    expect(second.locator("#reward")).to_contain_text("50")  # 750, 350, 150 or 50.
    assert_fits_a_phone(second)


def test_a_late_invitee_takes_a_seat_while_another_watches(site, new_page):
    host = arrive(site, new_page, **QUICK)
    host.click("#new-private-room button")
    link = host.input_value("#invitation")
    host.click("#fill-room button")
    host.wait_for_selector("[data-connected]")
    change_game(site, host, UNHURRIED)
    host.click("#open-invite")
    expect(host.locator("#sheet #invitation")).to_have_value(link)
    assert_accessible(host)
    host.click("#sheet [data-copy]")
    assert host.evaluate("getSelection().toString()") == link
    host.keyboard.press("Escape")

    late, watcher = new_page(site, **QUICK), new_page(site, reduced_motion="reduce")
    for page in (late, watcher):
        choose_settings(page)
    assert late.goto(host.url).status == 404
    for page in (late, watcher):
        page.goto(link)
        page.wait_for_selector("[data-connected]")
    assert_accessible(watcher)
    offered = watcher.inner_text("#seat-offered")
    late.click("#take-seat button")
    expect(watcher.locator("#seat-offered")).not_to_have_text(offered)

    play_out_the_hand(host)
    assert_accessible(watcher)
    deal_the_next_hand(late, host)
    assert (late.url, len(held(late))) == (host.url, 13)
    expect(watcher.locator(".badge:visible")).to_have_text(["computer"] * 2)


def test_a_refresh_under_way_does_not_undo_the_hosts_choice_of_level(site, new_page):
    host = arrive(site, new_page, **QUICK)
    host.click("#new-private-room button")
    update = f"**{host.get_attribute('#room', 'hx-get')}*"
    asked = []
    host.route(update, lambda route: asked.append(route))
    with host.expect_request(update):
        host.evaluate("htmx.trigger('#room', 'changed')")
    host.check("#fill-room [value=easy]")
    with host.expect_request(update) as following:
        asked[0].continue_()
    expect(host.locator("#fill-room [value=easy]")).to_be_checked()
    assert following.value.url.endswith("level=easy")
