from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event

import pytest
from django.db import connection, transaction
from django.template import Context, Template
from django.test import Client

from hearts_site.common import right_of_way as traffic
from profiles.models import Player

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def elsewhere(monkeypatch):
    """Runs work on another thread. No claim runs out meanwhile."""
    monkeypatch.setattr(traffic, "LONGEST_CLAIM_SECONDS", 3600)
    with ThreadPoolExecutor(1) as thread:
        yield thread.submit
        thread.submit(lambda: connection.close()).result()


def draw():
    return Template("{% translate 'Hint' %}").render(Context())


@pytest.mark.parametrize("work", [Player.objects.count, draw])
def test_work_under_way_stops_for_a_round_and_then_goes_on(elsewhere, work):
    has_begun, is_claimed = Event(), Event()

    @traffic.giving_way()
    def page():
        has_begun.set()
        is_claimed.wait()
        return work()

    answer = elsewhere(page)
    has_begun.wait()
    with traffic.right_of_way():
        is_claimed.set()
        assert not wait([answer], 0.2).done
    assert answer.result() == work()


def test_every_page_gives_way(elsewhere):
    client = Client()
    client.get("/about/")
    with traffic.right_of_way():
        page = elsewhere(client.get, "/about/")
        assert not wait([page], 0.5).done
    assert page.result().status_code == 200


def test_the_round_itself_and_a_transaction_never_wait(elsewhere):
    in_transaction = transaction.atomic(traffic.giving_way()(Player.objects.count))
    with traffic.right_of_way():
        assert elsewhere(draw).result(60) == "Hint"
        assert elsewhere(in_transaction).result(60) == 0


def test_nothing_waits_for_a_round_that_is_stuck():
    with traffic.right_of_way(), traffic.giving_way():
        assert Player.objects.count() == 0
