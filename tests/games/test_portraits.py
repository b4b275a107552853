from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from tests.support.clients import client_of
from tests.support.live import people, room_of
from tests.support.pages import Page

pytestmark = pytest.mark.django_db


def portraits(player, game):
    """From the player's own seat, clockwise."""
    page = Page(client_of(player).get(game.get_absolute_url()))
    return [image["src"] for image in page.all(tag="img") if image.get("class") == "avatar"]


def test_guests_and_computers_all_look_different(player, game):
    guests = people()
    shown = {*portraits(guests[0], room_of(*guests)), *portraits(player, game)}
    pictures = {Path(finders.find(url.removeprefix("/static/"))).read_text() for url in shown}
    assert len(pictures) == 4 + 3


def test_everyone_sees_the_same_portraits_and_a_chosen_avatar_is_kept():
    north, east, *others = people()
    east.avatar = "fox"
    east.save()
    game = room_of(north, east, *others)
    stored = [seat.avatar_url for seat in game.seats.order_by("position")]
    assert stored[1] == "/static/avatars/fox.svg"
    assert portraits(north, game) == stored
    assert portraits(east, game) == stored[1:] + stored[:1]
