"""A profile's "Challenge", and what the header says awaits a player."""

import re

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from games.reports.models import Report
from games.table.actions import leave
from hearts_site.moderation.player_actions import impose
from leaderboards.challenges import playing
from leaderboards.models import Challenge
from profiles.header import Awaiting
from profiles.sanctions.restrictions import block
from tests.support.challenges import WEEK, begun, challenge_by
from tests.support.clients import client_of
from tests.support.factories import MemberFactory, PlayerFactory
from tests.support.forms import browser, fill
from tests.support.moderating import AdministratorFactory, report_from
from tests.support.pages import Page

pytestmark = pytest.mark.django_db
TO_ANN = "/challenges/?to=Ann%20Lee"


@pytest.fixture
def ann():
    return MemberFactory(name="Ann Lee", shares_statistics=True)


@pytest.fixture
def bob():
    return MemberFactory(name="Bob O'Neil")


def awaiting(player):
    """The links in the header's list."""
    found = re.search(r'<div id="awaiting".*?</div>', client_of(player).get("/rules/").text, re.S)
    return [link["href"] for link in Page(found[0]).all(tag="a")] if found else []


def bar(player):
    impose(AdministratorFactory().user, player, kind="live", reason="Rude")


def test_a_public_profile_leads_to_a_challenge_that_awaits_its_owner_until_they_finish(ann):
    visitor = browser()
    link = Page(visitor.get(ann.get_absolute_url())).one(id="challenge-player")["href"]
    url = fill(visitor, link, "new-challenge").send(visitor).url
    assert "Sent to Ann Lee" in Page(visitor.get(url)).text
    assert awaiting(ann) == [url]
    game = begun(Challenge.objects.get(), ann)
    assert awaiting(ann) == [url]
    leave(game.code, ann.pk)
    assert awaiting(ann) == []


def test_the_header_names_the_challenger_as_text(ann, bob):
    challenge_by(bob, to=ann)
    assert "Bob O&#x27;Neil has challenged you." in client_of(ann).get("/").text
    assert awaiting(bob) == []


def test_nobody_is_offered_a_challenge_of_themselves(ann):
    assert not Page(client_of(ann).get(ann.get_absolute_url())).all(id="challenge-player")
    client_of(ann).post(TO_ANN)
    assert awaiting(ann) == []


@pytest.mark.parametrize("name", ["Bob O'Neil", "Nobody", "\0", "x" * 999])
def test_a_private_profile_is_as_unknown_as_none(client, bob, name):
    assert client.post("/challenges/", query_params={"to": name}).status_code == 404


def test_declining_clears_the_header_and_does_not_invite_another(ann, bob, outsider):
    url = client_of(bob).post(TO_ANN).url
    assert outsider.post(f"{url}decline/").status_code == 404
    assert client_of(ann).post(f"{url}decline/").url == "/challenges/"
    assert client_of(bob).post(TO_ANN).status_code == 422
    assert awaiting(ann) == []
    begun(Challenge.objects.get(), ann)
    assert client_of(bob).post(TO_ANN).status_code == 302


@pytest.mark.parametrize(
    "hinder", [block, lambda ann, bob: block(bob, ann), lambda ann, bob: bar(bob)]
)
def test_a_block_or_a_sanction_withdraws_one_and_stops_the_next(ann, bob, hinder):
    challenge = challenge_by(bob, to=ann)
    assert client_of(ann).get(f"/report/player/{bob.pk}/").status_code == 200
    hinder(ann, bob)
    assert awaiting(ann) == []
    assert challenge.code not in client_of(ann).get("/challenges/").text
    challenge.deal.delete()
    assert client_of(bob).post(TO_ANN).status_code == 422
    assert not Challenge.objects.exists()


def test_only_so_many_wait_for_one_player(ann, monkeypatch):
    monkeypatch.setattr(playing, "MOST_WAITING_INVITATIONS", 2)
    assert [Client().post(TO_ANN).status_code for _ in range(3)] == [302, 302, 422]


def test_a_closed_challenge_awaits_nobody(ann, bob):
    challenge = challenge_by(bob, to=ann)
    with time_machine.travel(challenge.closes_at):
        assert awaiting(ann) == []


def resign(challenge, player):
    leave(begun(challenge, player).code, player.pk)


def test_a_maker_is_told_that_it_is_their_turn(ann, bob):
    resign(challenge := challenge_by(ann), bob)
    assert awaiting(ann) == [challenge.get_absolute_url()]
    assert "Neil" not in client_of(ann).get("/").text


def test_new_results_await_until_they_are_seen_or_a_week_after_the_close(ann, bob):
    resign(challenge := challenge_by(ann), ann)
    url = challenge.get_absolute_url()
    assert awaiting(ann) == []
    resign(challenge, bob)
    assert awaiting(ann) == [url]
    assert "New results" in client_of(ann).get("/challenges/").text
    assert 'id="bell"' not in client_of(ann).get(url).text
    resign(challenge, PlayerFactory())
    with time_machine.travel(challenge.closes_at):
        assert awaiting(ann) == [url]
    with time_machine.travel(challenge.closes_at + WEEK):
        assert awaiting(ann) == []


def test_a_moderators_reply_awaits_until_it_is_read(ann, bob):
    report, challenge = report_from(ann), challenge_by(bob, to=ann)
    Report.objects.update(reply="Mended", replied_at=timezone.now())
    assert awaiting(ann) == [report.get_absolute_url(), challenge.get_absolute_url()]
    client_of(ann).get(report.get_absolute_url())
    assert awaiting(ann) == [challenge.get_absolute_url()]


def test_an_app_costs_one_query_when_nothing_awaits_and_none_for_a_visitor(
    django_assert_num_queries,
):
    resign(challenge_by(player := PlayerFactory()), player)
    own = Awaiting(player, timezone.now())
    with django_assert_num_queries(2):
        assert own["leaderboards"] == own["reports"] == own["reports"] == []
        assert Awaiting(None, timezone.now()).all == []
