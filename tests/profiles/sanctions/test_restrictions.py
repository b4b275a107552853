import re
from datetime import timedelta

import pytest
from django.test import RequestFactory
from django.urls import resolve, reverse
from django.utils import timezone

from games.models import Game
from profiles.sanctions import lifecycle
from profiles.sanctions.middleware import OPEN_TO_THE_BANNED, SanctionMiddleware
from profiles.sanctions.models import Block, Sanction
from profiles.sanctions.restrictions import block, sanction_barring
from tests.support.clients import client_of
from tests.support.factories import MemberFactory, PlayerFactory


def give(player, kind, **fields):
    return Sanction.objects.create(player=player, kind=kind, reason="Stalling", **fields)


@pytest.mark.parametrize("factory", [PlayerFactory, MemberFactory])
def test_a_banned_player_can_only_read_why_appeal_and_leave(db, factory):
    player = factory()
    client = client_of(player)
    client.post(reverse("sanctions-read"), {"sanction": give(player, "ban").pk})
    for refused in (client.get("/"), client.post("/games/new/"), client.get("/accounts/signup/")):
        assert refused.status_code == 403
        assert "You are banned." in refused.text
    assert not Game.objects.exists()

    appeal = client.post("/report/", {"kind": "appeal", "message": "Not me"}, follow=True)
    assert "Appeal a sanction" in appeal.text
    for name in OPEN_TO_THE_BANNED - {"report-sent"}:
        assert client.get(reverse(name)).status_code != 403, name


def test_a_suspension_ends_by_the_clock(seated, player):
    give(player, "ban", ends_at=timezone.now() + timedelta(hours=1))
    assert "You are suspended until" in seated.get("/").text
    player.sanctions.update(ends_at=timezone.now())
    assert seated.get("/").status_code == 200


def test_the_longest_bar_is_the_one_given_as_the_reason(player):
    give(player, "live")
    give(player, "live", ends_at=timezone.now() + timedelta(hours=1))
    assert (
        sanction_barring(player).explanation == "You are barred from live tables. Reason: Stalling"
    )


@pytest.mark.parametrize(("back", "to"), [("/rules/", "/rules/"), ("//example.org/", "/")])
def test_a_notice_stays_until_it_is_read(client, seated, outsider, player, back, to):
    sent = {"sanction": give(player, "warning").pk, "next": back}
    for other in (client, outsider):
        other.post(reverse("sanctions-read"), sent)
        assert "Stalling" not in other.get(reverse("sanctions")).text
    assert "Stalling" in seated.get("/rules/").text
    assert seated.post(reverse("sanctions-read"), sent)["Location"] == to
    assert "Stalling" not in seated.get("/rules/").text
    assert "Stalling" in seated.get(reverse("sanctions")).text


def test_a_sanction_given_after_the_page_was_drawn_stays_unread(seated, player):
    give(player, "warning")
    shown = re.findall(r'name="sanction" value="(\d+)"', seated.get("/rules/").text)
    later = give(player, "live")
    seated.post(reverse("sanctions-read"), {"sanction": [*shown, "nonsense", "9" * 30]})
    assert player.sanctions.get(read_at=None) == later


def test_the_middleware_costs_a_player_one_query_and_a_visitor_none(
    seated, django_assert_num_queries
):
    request = RequestFactory().get("/")
    request.resolver_match = resolve("/")
    for request.session, queries in (({}, 0), (dict(seated.session.items()), 1)):
        with django_assert_num_queries(queries):
            assert SanctionMiddleware(print).process_view(request) is None


def test_logging_in_sheds_no_sanction_and_escapes_no_block(player):
    member, both, enemy = MemberFactory(), PlayerFactory(), PlayerFactory()
    give(player, "ban")
    for blocker, blocked in ((player, both), (member, both), (enemy, player), (player, member)):
        block(blocker, blocked)
    lifecycle.merge(player, member)
    assert sanction_barring(member).kind == "ban"
    assert set(Block.objects.values_list("blocker", "blocked")) == {
        (member.pk, both.pk),
        (enemy.pk, member.pk),
    }
    assert lifecycle.export(member)["blocked"] == [both.name]
