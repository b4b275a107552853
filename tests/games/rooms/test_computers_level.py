"""Who chooses the level of a room's computers."""

import pytest
from django.utils import timezone

from games.models import Game
from games.rooms import seating
from tests.support.clients import client_of
from tests.support.forms import fill
from tests.support.live import (
    people,
    room_of,
)
from tests.support.playing import table_of

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("page", "form"), [("/rooms/", "new-private-room"), ("/rooms/public/", "new-public-room")]
)
@pytest.mark.parametrize(("typed", "level"), [({}, "expert"), ({"level": "easy"}, "easy")])
def test_the_host_chooses_the_level_on_opening_a_room(seated, page, form, typed, level):
    room = fill(seated, page, form, **typed).send(seated).url
    fill(seated, room, "fill-room").send(seated)
    assert Game.objects.get(status="playing").level == level


@pytest.mark.parametrize(("by", "level"), [(0, "easy"), (1, "medium")])
def test_only_the_host_chooses_the_level_on_adding_computers(by, level):
    game = room_of(*(two := people(2)), public=True)
    Game.objects.update(created_at=timezone.now() - seating.WAIT_FOR_PEOPLE)
    client, url = client_of(two[by]), f"/games/{game}/fill/"
    assert client.post(url, {"level": "perfect"}).status_code == 400
    assert client.post(url, {"level": "easy"}).status_code == 302
    assert table_of(game).level == level
