import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.accounts import PASSWORD
from tests.support.browsers import PHONE
from tests.support.driving import (
    assert_accessible,
    bring_to_last_hand,
    choose_settings,
    play_until,
    start_game,
)

pytestmark = pytest.mark.browser

ADDRESS = "wren@example.org"
DECK_PRICE = 1500
TOP_UP = f"""
from profiles.names import find_member
from profiles.rewards.wallet import Currency, post
post(find_member("Wren Zoë"), Currency.GOLD, {DECK_PRICE}, reason="Test", key="test")
"""
SEARCH = """
from django.db import connection
cursor = connection.cursor()
for table in connection.introspection.table_names():
    if "wren" in repr(cursor.execute(f"SELECT * FROM {table}").fetchall()).lower():
        print(table)
"""


def check(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)


def follow(page, name):
    with page.expect_navigation():
        page.locator("main").get_by_role("link", name=name).click()
    check(page)


def submit(page, form, **fields):
    for name, value in fields.items():
        page.fill(f"#{form} [name={name}]", value)
    with page.expect_navigation():
        page.locator(f"#{form} button").first.click()
    check(page)


def test_from_guest_to_member_to_deletion(site, new_page):
    page = new_page(site, **PHONE, reduced_motion="reduce")
    choose_settings(page, "play_forced_cards", "finish_early")
    start_game(page, limit=50)
    first_game = page.url
    bring_to_last_hand(site, page)
    play_until(page, "game-over")
    reward = int(re.search(r"\+\s*(\d+)", page.inner_text("#reward"))[1])
    assert reward in {50 * factor for factor in (15, 7, 3, 1)}
    check(page)

    page.goto("/settings/")
    check(page)
    follow(page, "Sign up")
    submit(page, "signup", username="Admin", email=ADDRESS, password1=PASSWORD, password2=PASSWORD)
    expect(page.get_by_role("alert")).to_contain_text("reserved")
    submit(page, "signup", username=" Wren  Zoë ", password1=PASSWORD, password2=PASSWORD)
    expect(page.get_by_role("status")).to_have_text("Welcome, Wren Zoë.")

    site.python(TOP_UP)  # One game never pays for a deck.
    page.goto("/store/")
    check(page)
    with page.expect_navigation():
        page.click("#item-bauhaus")
    check(page)
    submit(page, "buy")
    submit(page, "equip")
    start_game(page)
    expect(page.locator("#hand .deck-bauhaus")).to_have_count(13)
    check(page)

    page.goto("/settings/")
    follow(page, "Change your name")
    submit(page, "rename", name="Wren Ζωή")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download my data").click()
    data = json.loads(download.value.path().read_bytes())
    assert (data["profile"]["name"], data["profile"]["deck"]) == ("Wren Ζωή", "bauhaus")
    assert data["rewards"]["balances"]["gold"] == reward
    assert data["history"]["games"][0]["id"] in first_game
    assert "profiles_user" in site.python(SEARCH)

    follow(page, "Privacy")
    follow(page, "Disable and delete my data")
    page.check("[name=confirm]")
    submit(page, "delete-data", password=PASSWORD)
    expect(page.get_by_role("status")).to_have_text("Your data is deleted.")
    assert page.request.get(first_game).status == 404
    assert site.python(SEARCH) == ""
    for path in ("/accounts/login/", "/accounts/password/reset/", "/about/"):
        page.goto(path)
        check(page)
