"""An invitation that is opened after its game has started."""

import pytest
from django.test import Client
from django.utils import timezone

from games.rooms import opening, seating
from tests.support.clients import client_of
from tests.support.factories import PlayerFactory
from tests.support.forms import browser, fill
from tests.support.live import (
    blue,
    end_hand,
    finish,
    open_table,
    people,
    room_of,
)
from tests.support.pages import Page
from tests.support.playing import table_of

pytestmark = pytest.mark.django_db


def test_a_late_invitation_leads_to_a_computers_seat_for_nothing(player, late):
    room = room_of(player)
    link, client = room.room.invitation_url, client_of(late)
    seating.fill_with_computers(room, player, timezone.now())
    fill(client, link, "take-seat").send(client)
    assert end_hand(room).seat_of(late.pk).first_hand == 2
    assert (Page(client.get(link)).phase, blue(late)) == ("hand-over", 10)


@pytest.mark.parametrize("is_full", [False, True])
def test_a_player_can_find_the_invitation_after_the_start(seated, client, player, is_full):
    game = room_of(player, *people(3)) if is_full else open_table(player, public=False)
    sheet = Page(seated.get(Page(seated.get(f"/games/{game}/")).one(id="open-invite")["href"]))
    page = Page(client.get(sheet.one(id="invitation")["value"], follow=True))
    assert page.one(id="offer")
    assert bool(page.all(id="take-seat")) == ("take over" in sheet.text) == (not is_full)


def test_a_late_invitation_to_a_full_table_leads_to_watching(client):
    page = Page(client.get(room_of(*people()).invitation_url, follow=True))
    assert "You are watching" in page.text
    assert not page.all(id="take-seat")


def test_a_join_form_sent_after_the_start_leads_to_the_table(player):
    room = room_of(player)
    form = fill(client := browser(), room.room.invitation_url, "join-room")
    seating.fill_with_computers(room, player, timezone.now())
    assert Page(client.get(form.send(client).url)).one(id="take-seat")


def test_an_invitation_follows_the_players_to_their_rematch(client, player):
    finish(game := open_table(player, public=False))
    again = opening.take_rematch(game.seats.get(player=player), player)
    page = client.get(game.invitation_url, follow=True)
    assert page.context["game"] == again
    assert Page(page).one(id="take-seat")


def test_someone_too_late_for_a_private_game_gets_a_computers_place_in_its_rematch(player, late):
    finish(game := open_table(player, friend := PlayerFactory(), public=False))
    again = opening.take_rematch(game.seats.get(player=player), player)
    fill(client := client_of(late), game.invitation_url, "next-game").send(client)
    opening.take_rematch(game.seats.get(player=friend), friend)
    assert {seat.player_id for seat in table_of(again).people} == {player.pk, friend.pk, late.pk}


def test_an_invitation_does_not_readmit_someone_whom_the_host_removed(player, late):
    room = room_of(player, late)
    link = room.room.invitation_url
    seating.remove(room, player, late.pk)
    seating.fill_with_computers(room, player, timezone.now())
    assert client_of(late).get(link).status_code == 404
    assert Client().get(link).status_code == 302
