"""What Safari 16 and a phone with a notch need. `.ci/browser-support` checks the rest."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE
from tests.support.driving import settle, start_game

pytestmark = pytest.mark.browser

LIGHT_PAPER, DARK_PAPER = "rgb(246, 241, 231)", "rgb(17, 25, 22)"
NOTCH = {"top": 20, "left": 47, "right": 47, "bottom": 21}

UNDER_THE_NOTCH = """({ top, left, right }) => [...document.querySelectorAll("a, button, h1")]
  .filter(each => {
    const box = each.getBoundingClientRect();
    return box.width && (box.top < top || box.left < left || box.right > innerWidth - right);
  })
  .map(each => each.outerHTML.slice(0, 90))"""


def forget(page, feature):
    """Misspell a feature wherever it is used, so that Chromium does not know it either."""

    def misspell(route):
        response = route.fetch()
        route.fulfill(response=response, body=re.sub(f"(?<!js/){feature}", "x", response.text()))

    page.route(re.compile(r"/rules/$|\.(css|js)$"), misspell)


def test_the_colours_follow_the_device_unless_a_theme_is_chosen(site, new_page):
    page = new_page(site)
    forget(page, "light-dark")
    page.goto("/rules/")
    for device, theme, paper in [
        ("light", "auto", LIGHT_PAPER),
        ("dark", "auto", DARK_PAPER),
        ("dark", "light", LIGHT_PAPER),
        ("light", "dark", DARK_PAPER),
    ]:
        page.emulate_media(color_scheme=device)
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") == paper


def test_the_menu_opens_and_closes_without_popovers(site, new_page):
    page = new_page(site, **PHONE)
    forget(page, "popover")
    page.goto("/rules/")
    menu = page.locator("#menu")
    assert not menu.is_visible()
    for close in (
        lambda: page.tap(".menu-button"),
        lambda: page.touchscreen.tap(5, 400),
        lambda: page.keyboard.press("Escape"),
    ):
        page.tap(".menu-button")
        expect(menu).to_be_in_viewport(ratio=1)
        close()
        expect(menu).to_be_hidden()


def test_the_menu_stays_open_with_neither_popovers_nor_scripts(site, new_page):
    page = new_page(site, **PHONE, java_script_enabled=False)
    forget(page, "popover")
    page.goto("/rules/")
    expect(page.locator(".menu-button")).to_be_hidden()
    expect(page.locator("#menu")).to_be_in_viewport(ratio=1)


def test_nothing_lies_under_the_notch(site, new_page):
    page = new_page(site, **{**PHONE, "viewport": {"width": 844, "height": 390}})
    device = page.context.new_cdp_session(page)
    device.send("Emulation.setSafeAreaInsetsOverride", {"insets": NOTCH})
    page.goto("/")
    page.tap(".menu-button")
    assert page.evaluate(UNDER_THE_NOTCH, NOTCH) == []
    start_game(page)
    settle(page)
    assert page.evaluate(UNDER_THE_NOTCH, NOTCH) == []
