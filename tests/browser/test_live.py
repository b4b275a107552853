import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE
from tests.support.driving import (
    assert_accessible,
    assert_fits_the_screen,
    choose_settings,
    held,
    phase,
    take_turn,
    version,
)

pytestmark = pytest.mark.browser

UPRIGHT, SIDEWAYS = {"width": 320, "height": 568}, {"width": 568, "height": 320}
SMALL_WINDOW = {"width": 400, "height": 700}
"""Four pages at once are several times quicker to draw at this size than at a desktop's."""
PRELUDE = """
from datetime import timedelta
from django.utils import timezone
from games.models import Game, Hand, Seat
games, now = Game.objects.filter(code="{}"), timezone.now()
"""
# An hour a turn, so that a slow machine times nobody out.
UNHURRIED_LAST_HAND = """
Seat.objects.filter(game__in=games).update(total=49)
Hand.objects.filter(game__in=games).update(totals_before=[49] * 4)
games.update(clock_seconds=3600, turn_ends_at=(end := now + timedelta(hours=1)), due_at=end)
"""
TIME_UP = "games.update(turn_ends_at=now, due_at=now)"


def change_game(site, page, source):
    site.python(PRELUDE.format(page.url.split("/")[-2]) + source)


def arrive(site, new_page, **options):
    page = new_page(site, **options)
    choose_settings(page)
    page.goto("/rooms/")
    return page


def in_step(pages):
    """Wait for every page to show the newest table, and give the first that has something to do."""
    newest = max(map(version, pages))
    for page in pages:
        page.wait_for_selector(f"#table[data-version='{newest}']")
    return next(page for page in pages if page.get_attribute("#table", "data-phase") != "wait")


def play(pages, turns=None):
    while turns != 0 and phase(page := in_step(pages)) != "game-over":
        take_turn(page)
        turns = turns and turns - 1


@contextmanager
def clock_stopped(page, seconds_left):
    """Only the page's clock is wound on, and it is kept from hearing the server's."""
    page.clock.install()
    page.reload()
    page.wait_for_selector("[data-connected]")
    page.context.set_offline(True)
    face = page.locator("#sitter-bottom .clock")
    end = face.evaluate("face => Date.now() / 1000 + Number(face.textContent)")
    page.clock.pause_at(end - seconds_left)
    yield
    page.clock.resume()
    page.context.set_offline(False)
    page.reload()


def assert_fits_a_phone(page):
    for size in (SIDEWAYS, UPRIGHT):
        page.set_viewport_size(size)
        assert_fits_the_screen(page)
    assert_accessible(page)


def test_four_friends_play_to_the_end_through_a_reload_an_outage_and_a_time_out(site, new_page):
    host, invited, *by_password = pages = [
        arrive(site, new_page, viewport=SMALL_WINDOW, reduced_motion="reduce") for _ in range(4)
    ]
    host.fill("#new-private-room [name=name]", "Friday night")
    host.fill("#new-private-room [name=password]", "sesame")
    host.click("#new-private-room button")
    invited.goto(host.input_value("#invitation"))
    invited.click("#join-room button")
    expect(host.locator("#waiting")).to_contain_text("2 more")
    for page in by_password:  # Their lobby was open before the room was.
        page.get_by_role("link", name="Join Friday night").click()
        page.fill("#join-room [name=password]", "sesame")
        page.click("#join-room button")
    for page in pages:
        page.wait_for_selector("[data-connected]")
    change_game(site, host, UNHURRIED_LAST_HAND)
    assert len({card for page in pages for card in held(page)}) == 52

    host.click("#open-phrases")
    host.click("text=Good luck")
    expect(invited.locator(".bubble[data-side=right]")).to_have_text("Good luck")
    play(pages, turns=6)

    in_step(pages)
    before = held(invited)
    invited.reload()
    assert held(invited) == before

    acting = in_step(pages)
    dropped = next(page for page in pages if page is not acting)
    dropped.context.set_offline(True)
    expect(dropped.locator("#offline")).to_contain_text("Reconnecting")
    take_turn(acting)
    assert version(dropped) < version(acting)
    dropped.context.set_offline(False)
    dropped.wait_for_selector("[data-connected]")

    late = in_step(pages)
    expect(late.locator("#forfeit")).to_have_count(0)
    change_game(site, late, TIME_UP)
    expect(late.locator("#reclaim")).to_be_visible()
    expect(in_step(pages).locator("#forfeit")).to_contain_text("No rewards")
    late.click("#reclaim button")
    expect(late.locator("#reclaim")).to_have_count(0)

    play(pages)
    expect(late.locator(".standings .bottom .place")).to_have_text("4th")
    for page in pages:
        expect(page.locator(".standings .place")).to_have_count(4)
    host.click("#rematch .open")
    invited.get_by_role("button", name="Join the rematch").click()
    expect(host.locator("#waiting")).to_contain_text("2 more")


def test_a_newcomers_double_tap_takes_one_seat(site, new_page):
    host, newcomer = arrive(site, new_page), new_page(site)
    host.click("#new-private-room button")
    newcomer.goto(host.input_value("#invitation"))
    # The browser never sees the first tap's answer, and so gets none of its cookies.
    cookies = newcomer.context.cookies()
    newcomer.locator("#join-room").evaluate(
        "form => fetch(form.action, { method: 'POST', body: new FormData(form) }).then(() => {})"
    )
    expect(host.locator("#waiting")).to_contain_text("2 more")
    newcomer.context.clear_cookies()
    newcomer.context.add_cookies(cookies)
    newcomer.click("#join-room button")
    expect(newcomer.locator("#waiting")).to_contain_text("2 more")


def test_two_strangers_and_two_computers_play_in_a_public_room(site, new_page):
    phone, desktop = pages = [arrive(site, new_page, **PHONE), arrive(site, new_page)]
    assert_accessible(phone)
    phone.click("#quick-play button")
    desktop.get_by_role("link", name="Join Public room").click()
    assert_accessible(desktop)
    desktop.click("#join-room button")
    expect(phone.locator("#waiting")).to_contain_text("2 more")
    assert_accessible(phone)
    assert phone.evaluate("document.documentElement.scrollWidth") == 320
    phone.click("#fill-room button")
    for page in pages:
        page.wait_for_selector("[data-connected]")
        expect(page.locator(".badge:visible")).to_have_text(["computer"] * 2)
    change_game(site, phone, UNHURRIED_LAST_HAND)
    assert_fits_a_phone(phone)

    with clock_stopped(desktop, seconds_left=10):
        expect(desktop.locator("#notice")).to_contain_text("seconds left")
        expect(desktop.locator("#sitter-bottom .clock")).to_have_class("clock late")
    desktop.evaluate(
        """() => { Object.defineProperty(document, "hidden", { value: true });
             dispatchEvent(new Event("visibilitychange")) }"""
    )
    expect(desktop).to_have_title(re.compile("^● Your pass"))

    play(pages)
    expect(phone.locator(".standings li > small")).to_have_text(["computer"] * 2)
    expect(phone.locator("#reward")).to_contain_text(re.compile(r"\+(750|350|150|50)\b"))
    assert_fits_a_phone(phone)
