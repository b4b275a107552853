import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_the_line_under_play_now_follows_the_options(site, new_page):
    page = new_page(site)
    page.goto("/")
    page.click(".options > summary")
    page.check("[name=preset][value=omnibus]")
    page.check("[name=level][value=master]")
    expect(page.locator("[data-summary]")).to_have_text("Omnibus to 100 against Master")
    page.click(".more > summary")
    page.locator("[name=house_rules]").first.check()
    expect(page.locator("[data-summary]")).to_contain_text("Master, with house rules")
