"""What a finished game offers each of its seats, as its rematch comes and goes."""

import pytest
from django.utils import timezone

from games.models import Game
from games.rooms import seating
from tests.support.clients import client_of
from tests.support.live import blue, people, room_of
from tests.support.pages import Page

pytestmark = pytest.mark.django_db


def end(game):
    Game.objects.filter(pk=game.pk).update(status="finished", finished_at=timezone.now())
    game.seats.update(place=1)


@pytest.fixture
def four():
    return people()


@pytest.fixture
def game(four):
    end(game := room_of(*four))
    return game


def offer(game, player):
    page = Page(client_of(player).get(game.get_absolute_url()))
    return page.one(id="table-status").get("data-rematch", "open")


def press(game, player, **fields):
    url = client_of(player).post(f"/games/{game}/rematch/", fields).url
    return Game.objects.get(code=url.split("/")[2])


def test_the_first_to_ask_opens_a_room_that_the_others_may_join_until_it_closes(game, four):
    ann, bob = four[:2]
    assert offer(game, bob) == "open"
    again = press(game, ann)
    assert (offer(game, ann), offer(game, bob)) == ("return", "join")
    seating.leave_room(again, ann)
    assert (offer(game, ann), offer(game, bob)) == ("open", "open")


def test_someone_whom_the_rematch_started_without_can_ask_for_another(game, four):
    ann, bob = four[:2]
    seating.fill_with_computers(again := press(game, ann), ann, timezone.now())
    assert (offer(game, ann), offer(game, bob)) == ("return", "open")
    assert press(game, ann) == again
    assert press(game, bob).is_waiting


def test_once_the_rematch_is_over_an_old_page_leads_to_the_next_one(game, four):
    ann, bob, cy, _ = four
    (second,) = {press(game, each) for each in four}
    end(second)
    assert offer(game, ann) == "open"
    third = press(game, ann)
    assert third.is_waiting
    assert offer(game, bob) == offer(second, bob) == "join"
    assert press(game, bob) == press(second, cy) == third


def test_joining_a_rematch_that_has_gone_opens_no_room_and_costs_no_coin(game, four):
    ann, bob = four[:2]
    seating.leave_room(press(game, ann), ann)
    response = client_of(bob).post(f"/games/{game}/rematch/", {"join": ""})
    assert (response.status_code, blue(bob)) == (409, 10)
    assert "filled up or closed" in response.text


def test_someone_whom_its_host_removed_is_offered_nothing(game, four):
    ann, bob = four[:2]
    again = press(game, ann)
    press(game, bob)
    seating.remove(again, ann, bob.pk)
    assert offer(game, bob) == "none"
    assert client_of(bob).post(f"/games/{game}/rematch/").status_code == 403
