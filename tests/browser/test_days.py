import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE
from tests.support.driving import assert_accessible, start_game

pytestmark = pytest.mark.browser

BACKDATE = """
from games.models import Game
Game.objects.filter(code="{}").update(created_at="2026-12-25T15:46Z")
"""


def test_a_visitor_in_tokyo_reads_their_own_dates_and_times(site, new_page):
    page = new_page(site, timezone_id="Asia/Tokyo", **PHONE)
    start_game(page)
    site.python(BACKDATE.format(page.url.split("/")[-2]))
    page.goto("/history/")
    expect(page.locator("time")).to_have_text("26 Dec 2026")
    page.goto("/daily/")
    expect(page.locator("#streak")).to_contain_text("Next deal at 09:00, in")


def test_saving_settings_is_confirmed_over_the_table_and_then_clears(site, new_page):
    page = new_page(site, reduced_motion="reduce", **PHONE)
    start_game(page)
    page.get_by_role("link", name="Settings").tap()
    page.locator("#settings button").first.tap()
    note = page.locator("#notices .note")
    expect(note).to_have_text("Your settings are saved.")
    assert_accessible(page)
    page.evaluate("document.getAnimations().forEach(each => each.finish())")
    expect(note).to_be_hidden()
