"""A player's own pages, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE
from tests.support.driving import assert_accessible, assert_fits_the_screen

pytestmark = pytest.mark.browser

PLAY = """
from games.engine import Rules
from games.models import Game
from profiles.rewards.models import SponsorMessage
from tests.support.factories import GameFactory
from tests.support.playing import play_game
player = Game.objects.get(code={code!r}).seats.get(is_computer=False).player
for number, preset in enumerate(["classic", "omnibus"] * 2):
    rules = Rules.parse(preset, 50)
    game = GameFactory(player=player, rules=rules, level="easy", deal_key=str(number))
    play_game(game, player)
SponsorMessage.objects.create(title="A sample sponsor", text="Buy sample biscuits.", seconds=2)
print(player.earnings.filter(sponsor_gold__gt=0).earliest("pk").game_code)
"""
COLOURS_IN_EACH_DECK = """[...document.querySelectorAll(".swatch")].map(swatch =>
    new Set([...swatch.querySelectorAll(".face")].map(face => getComputedStyle(face).fill)).size)"""


def check(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    assert_accessible(page)


def test_a_phone_collects_a_reward_spends_it_and_reads_its_record(site, new_page):
    page = new_page(site, **PHONE, reduced_motion="reduce")
    page.goto("/")
    page.locator("#new-game [type=submit]").first.click()
    page.wait_for_url("**/games/*/")
    page.goto(f"/games/{site.python(PLAY.format(code=page.url.split('/')[-2]))}/")
    check(page)
    for width, height in ((568, 320), (320, 568)):
        page.set_viewport_size({"width": width, "height": height})
        assert_fits_the_screen(page)

    page.click("#new-achievements")
    expect(page.locator("#sheet .exhibits")).to_be_visible()
    check(page)
    page.keyboard.press("Escape")
    before = page.inner_text("#reward")
    page.click("#watch-sponsor button")
    page.wait_for_url("**/sponsor/")
    check(page)
    page.click("#collect button")
    expect(page.locator("#reward")).not_to_have_text(before)

    page.goto("/store/")
    check(page)
    assert page.evaluate(COLOURS_IN_EACH_DECK) == [2] * 6
    page.evaluate("document.documentElement.classList.add('four-colours')")
    assert page.evaluate(COLOURS_IN_EACH_DECK) == [4] * 6
    page.click("#item-duck")
    page.click("#buy button")
    page.click("#equip button")
    expect(page.locator("[value=duck]")).to_have_attribute("aria-pressed", "true")
    check(page)

    page.emulate_media(color_scheme="dark")
    for path in ("/store/neon/", "/wallet/", "/achievements/", "/profile/", "/history/"):
        page.goto(path)
        check(page)
    page.select_option("[name=preset]", "omnibus")
    expect(page.locator("#finished > li")).to_have_count(2)
