import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from profiles.models import Player
from profiles.sanctions.models import Sanction
from profiles.signals import player_changed
from tests.leaderboards.games import counted, members
from tests.support.clients import client_of
from tests.support.factories import MemberFactory
from tests.support.pages import Page

pytestmark = pytest.mark.django_db


def names(client, query=""):
    response = client.get(f"/leaderboards/{query}")
    assert response.status_code == 200
    return re.findall(r"<bdi>(.*?)</bdi>\s*</a>", response.text)


@pytest.fixture
def ann():
    ann = MemberFactory(name="Ann Lee", shares_statistics=True)
    counted(ann)
    return ann


def test_anyone_sees_the_boards_and_how_to_join_and_nothing_is_stored(client, ann):
    response = client.get("/leaderboards/")
    assert Page(response).all(href=ann.get_absolute_url())
    assert Page(response).all(href="/accounts/signup/?next=/leaderboards/")
    assert set(response.cookies) <= {"csrftoken"}
    assert Player.objects.count() == 1
    assert client.post("/leaderboards/").status_code == 405


def test_a_guest_sees_where_they_would_stand_and_nobody_else_sees_them(ann, player, seated, client):
    counted(None, player)
    assert "You would be 2nd" in Page(seated.get("/leaderboards/")).text
    assert Page(seated.get("/leaderboards/?around=me")).all(id="own-row")
    assert names(client) == ["Ann Lee"]


def test_a_member_joins_and_leaves_at_once(client):
    bob = MemberFactory(name="Bob")
    counted(bob)
    own = client_of(bob)
    assert names(client) == []
    for form, share, listed in (("join-boards", "on", ["Bob"]), ("leave-boards", "off", [])):
        own.post(Page(own.get("/leaderboards/")).one(id=form)["action"], {"share": share})
        assert names(client) == listed


def test_banned_and_deleted_players_vanish_and_the_rest_move_up(client, ann):
    bob, cy = members(2)
    counted(None, bob)
    counted(None, None, cy)
    Sanction.objects.create(player=ann, kind=Sanction.Kind.BAN, reason="Sample")
    player_changed.send(Player, player=ann)
    bob.user.delete()
    assert names(client) == [cy.name]
    assert "You are 1st of 1" in Page(client_of(cy).get("/leaderboards/")).text


def test_filters_choose_the_board_and_htmx_gets_it_alone(client, ann):
    assert names(client, "?board=wins&period=month&mode=computers&preset=classic") == ["Ann Lee"]
    for query in ("?mode=live", "?preset=omnibus", "?board=moons", "?board=RATING+"):
        assert names(client, query) == []
    fragment = Page(client.get("/leaderboards/?period=month", headers={"HX-Request": "true"}))
    assert fragment.elements[0]["id"] == "boards"
    assert fragment.one(selected="", value="month")
    assert fragment.one(id="tab-wins")["href"] == "?period=month&board=wins"


def test_an_empty_ladder_says_what_it_takes_and_how_far_a_member_has_to_go(ann):
    counted(ann, rated=True)
    shown = Page(client_of(ann).get("/leaderboards/?board=rating")).text
    assert "It takes 20 rated games" in shown
    assert "Listed after 19 more rated games" in shown


def test_a_listed_player_can_be_reported_by_anyone_but_themselves(client, ann):
    report = f"/report/player/{ann.pk}/"
    assert Page(client.get("/leaderboards/")).all(href=report)
    assert not Page(client_of(ann).get("/leaderboards/")).all(href=report)


def test_search_ignores_case_and_spaces_and_keeps_the_rank(client, ann):
    counted(None, MemberFactory(name="Zoë", shares_statistics=True))
    assert names(client, "?q=+ZOË+") == ["Zoë"]
    assert "2 Zoë 2" in Page(client.get("/leaderboards/?q=zoë")).text
    assert names(client, "?q=%25") == []
    assert "<b>" not in client.get("/leaderboards/?q=<b>").text
    assert "at most 40 characters" in client.get("/leaderboards/", {"q": "a" * 41}).text


@pytest.mark.parametrize(
    "query",
    [
        "board=nonsense&period=decade&mode=%00&preset=",
        "page=99999",
        "after=0_0",
        "before=999999999_1",
        f"after={'9' * 40}_1",
        "q=%00",
        "around=me",
    ],
)
def test_bad_input_gets_a_sensible_page(client, ann, query):
    assert names(client, f"?{query}") == ["Ann Lee"]


def test_next_leads_on_and_queries_do_not_grow_with_the_rows(client, ann):
    with CaptureQueriesContext(connection) as few:
        names(client)
    expected = len(few)
    for each in (others := members(25)):
        counted(None, each)
    with CaptureQueriesContext(connection) as many:
        first = Page(client.get("/leaderboards/"))
    assert len(many) == expected
    assert names(client, first.one(rel="next")["href"]) == [others[-1].name]
