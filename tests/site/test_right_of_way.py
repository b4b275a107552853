from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from threading import Event

import pytest
from django.db import connection, transaction
from django.template import Context, Template
from django.test import Client

from hearts_site.common import right_of_way as traffic
from hearts_site.common.transactions import impatient_transaction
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


@contextmanager
def stopped_by_a_round(elsewhere, work):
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
        yield answer
    answer.result(60)


@pytest.mark.parametrize("work", [Player.objects.count, draw])
def test_work_under_way_stops_for_a_round_and_then_goes_on(elsewhere, work):
    with stopped_by_a_round(elsewhere, work) as answer:
        assert not answer.done()
    assert answer.result() == work()


def test_every_page_gives_way(elsewhere):
    client = Client()
    client.get("/about/")
    with traffic.right_of_way():
        page = elsewhere(client.get, "/about/")
        assert not wait([page], 0.5).done
    assert page.result().status_code == 200


def test_other_threads_and_open_transactions_never_wait(elsewhere):
    in_transaction = transaction.atomic(traffic.giving_way()(Player.objects.count))
    with traffic.right_of_way():
        assert elsewhere(draw).result(60) == "Hint"
        assert elsewhere(in_transaction).result(60) == 0


@pytest.mark.skipif(connection.vendor != "sqlite", reason="needs SQLite")
@pytest.mark.parametrize(
    "write", [Player.objects.create, transaction.atomic(Player.objects.create)]
)
def test_a_page_that_stands_aside_holds_no_lock(elsewhere, write):
    with stopped_by_a_round(elsewhere, write), impatient_transaction(0.1):
        Player.objects.create()
    assert Player.objects.count() == 2


def test_nothing_waits_for_a_round_that_is_stuck():
    with ThreadPoolExecutor(1) as thread, traffic.right_of_way():
        assert thread.submit(traffic.giving_way()(draw)).result(60) == "Hint"
