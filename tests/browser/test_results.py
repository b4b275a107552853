"""The end of a hand, and of a game, on small screens."""

import pytest
from playwright.sync_api import expect

from games import engine
from tests.support.driving import assert_accessible, assert_fits_the_screen
from tests.support.endings import play_a_moon
from tests.support.every_page import Viewer
from tests.support.factories import GameFactory
from tests.support.playing import play_game

pytestmark = pytest.mark.browser


@pytest.fixture
def endings(player, seated):
    moon, won, long = GameFactory.create_batch(3, player=player)
    play_a_moon(moon, player, engine.Seat.WEST)
    play_a_moon(won, player, engine.Seat.SOUTH, (80, 10, 5, 50))
    play_game(long, player)
    return [seated.get(game.get_absolute_url()).text for game in (moon, won, long)]


def test_a_short_phone_shows_what_each_seat_took(endings, new_page):
    viewer = Viewer(new_page, viewport={"width": 375, "height": 553})
    for html in endings:
        viewer.show(html)
        for seat in range(4):
            expect(viewer.page.locator(".haul").nth(seat)).to_be_in_viewport(ratio=0.99)
        assert_fits_the_screen(viewer.page)
        assert_accessible(viewer.page)


def test_the_smallest_phone_needs_no_scrolling_to_go_on(endings, new_page):
    viewer = Viewer(new_page)
    for html in endings:
        viewer.show(html)
        for width, height in ((320, 568), (568, 320)):
            viewer.page.set_viewport_size({"width": width, "height": height})
            assert_fits_the_screen(viewer.page)
