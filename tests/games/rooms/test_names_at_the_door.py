"""The name that a guest may give on joining a room or taking a seat."""

import pytest

from games.table import actions
from tests.support.accounts import player_behind
from tests.support.clients import client_of
from tests.support.factories import MemberFactory
from tests.support.forms import browser, fill
from tests.support.live import (
    blue,
    open_table,
    room_of,
)
from tests.support.pages import Page

pytestmark = pytest.mark.django_db


@pytest.fixture(params=["join-room", "take-seat"])
def door(request, player):
    """A page, and the form on it that lets people in."""
    if request.param == "take-seat":
        return open_table(player).watching_url, request.param
    return room_of(player, public=True).get_absolute_url(), request.param


def test_a_guest_may_give_a_name_at_the_door(door):
    fill(client := browser(), *door, name="  Aunt   Mae ").send(client)
    assert player_behind(client).name == "Aunt Mae"


def test_the_table_is_first_told_of_a_latecomer_by_the_name_that_they_gave(player, monkeypatch):
    table, told = open_table(player), []
    monkeypatch.setattr(actions, "post_entries", lambda change: told.extend(change.events))
    fill(client := browser(), table.watching_url, "take-seat", name="Mae").send(client)
    assert told[0].latecomer.name == "Mae"


def test_without_scripts_a_watching_page_never_reloads_under_a_name_being_typed(client, player):
    def reloads_and_asks(page):
        return bool(page.all(**{"http-equiv": "refresh"})), bool(page.all(id="id_name"))

    first = Page(client.get((table := open_table(player)).watching_url))
    following = Page(client.get(first.one(id="follow")["href"]))
    assert (reloads_and_asks(first), reloads_and_asks(following)) == ((False, True), (True, False))
    assert following.one(id="take-seat")
    member = client_of(MemberFactory())
    assert reloads_and_asks(Page(member.get(table.watching_url))) == (True, False)


def test_a_name_is_optional(door):
    assert fill(client := browser(), *door, name=" ").send(client).status_code == 302
    assert player_behind(client).name.startswith("Guest")


@pytest.mark.parametrize("name", ["Taken", "x" * 31, "<b>\x00"])
def test_a_refused_name_takes_no_seat_and_no_coin(door, late, name):
    MemberFactory(name="Taken")
    refused = fill(client := client_of(late), *door, name=name).send(client)
    assert (refused.status_code, blue(late)) == (400, 10)
    assert "field-error" in refused.text


def test_a_member_is_not_asked_for_a_name_and_cannot_be_renamed_there(door):
    client = client_of(MemberFactory(name="Ann"))
    assert "name" not in fill(client, *door).fields
    fill(client, *door, name="Bob").send(client)
    assert player_behind(client).name == "Ann"
