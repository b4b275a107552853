"""The site while its database can be read but not written: locked by another, or full."""

import sqlite3
from contextlib import ExitStack, closing, contextmanager
from datetime import date

import pytest
from django.db import connection
from django.urls import reverse

from games.reports.models import Report
from hearts_site.common.transactions import impatient_transaction, write_if_possible
from hearts_site.views import health
from profiles.models import Player
from profiles.rewards.models import Wallet
from profiles.rewards.wallet import Currency, balance
from tests.site.test_every_route import arguments_for, reset_link_parts, routes
from tests.support.clients import client_of
from tests.support.factories import MemberFactory
from tests.support.pages import Page
from tests.support.summaries import give

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="needs SQLite"),
]
LONG_AGO = date(2020, 1, 1)


def pragma(text):
    with connection.cursor() as cursor:
        return cursor.execute(f"PRAGMA {text}").fetchone()[0]


@contextmanager
def locked():
    """A write that would wait its usual 20 seconds fails at once instead."""
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        other.execute("BEGIN IMMEDIATE")
        usual, _ = pragma("busy_timeout"), pragma("busy_timeout = 0")
        try:
            yield
        finally:
            pragma(f"busy_timeout = {usual}")


@contextmanager
def full():
    connection.cursor().execute("VACUUM")  # Or pages that other tests freed would still be room.
    usual, _ = pragma("max_page_count"), pragma("max_page_count = 1")
    try:
        yield
    finally:
        pragma(f"max_page_count = {usual}")


@pytest.fixture(params=[locked, full])
def unwritable(request):
    return request.param


def test_the_health_check_fails_until_the_database_saves_again(client, unwritable, monkeypatch):
    monkeypatch.setattr(health, "LOCK_PATIENCE_SECONDS", 0)
    with unwritable():
        response = client.get("/healthz")
    assert (response.status_code, response.text) == (503, "database down\n")
    assert client.get("/healthz").text == "ok\n"


def test_every_page_opens_for_a_returning_player(unwritable):
    player = MemberFactory()
    arguments, client = arguments_for(player), client_of(player)
    client.raise_request_exception = False
    Player.objects.update(last_seen_on=LONG_AGO)
    Wallet.objects.update(topped_up_on=LONG_AGO, blue=0)
    Report.objects.update(reply="Mended", replied_at=player.created_at)
    # A reset link moves its key into the session, and leads only to a form that needs to save.
    names = set(routes()) - {"health", "account_reset_password_from_key"}
    with unwritable():
        statuses = {n: client.get(reverse(n, args=arguments.get(n))).status_code for n in names}
    assert {name for name, status in statuses.items() if status == 400 or status >= 500} == set()


def test_a_page_opens_although_the_lock_is_taken_just_before_its_session_is_renewed(
    seated, monkeypatch
):
    def note_then_lock(*args, **options):
        is_noted = write_if_possible(*args, **options)
        held.enter_context(locked())
        return is_noted

    Player.objects.update(last_seen_on=LONG_AGO)
    monkeypatch.setattr("profiles.identity.write_if_possible", note_then_lock)
    with ExitStack() as held:
        assert seated.get("/").status_code == 200
    assert Player.objects.get().last_seen_on > LONG_AGO


def test_a_session_that_cannot_be_saved_is_not_blamed_on_the_request(seated):
    link = reverse("account_reset_password_from_key", args=reset_link_parts(MemberFactory().user))
    seated.raise_request_exception = False
    with locked():
        assert seated.get(link).status_code == 503
    assert "Choose a new password" in seated.get(link, follow=True).text


def test_coins_that_are_due_show_and_are_entered_later(player):
    with locked():
        assert balance(player, Currency.BLUE) == 10
    give(player, Currency.BLUE, -9)
    Wallet.objects.update(topped_up_on=LONG_AGO)
    with locked():
        assert balance(player, Currency.BLUE) == 5
    assert balance(player, Currency.BLUE) == 5
    assert [entry.amount for entry in player.ledger.order_by("pk")] == [10, -9, 4]


def test_a_form_that_cannot_be_saved_can_be_sent_again(seated, unwritable):
    seated.raise_request_exception, message = False, '"Froze" <b>\n' + "字" * 1900
    with unwritable():
        response = seated.post("/report/", {"message": message})
    assert (response.status_code, Report.objects.count()) == (503, 0)
    kept = {field["name"]: field["value"] for field in Page(response).all(tag="input")}
    assert seated.post("/report/", kept).status_code == 302
    assert Report.objects.get().message == message


def test_a_password_is_not_written_into_that_page(client):
    client.raise_request_exception, secret = False, "correct horse battery"
    fields = {"username": "Wren", "password1": secret, "password2": secret}
    with locked():
        response = client.post("/accounts/signup/", fields)
    assert response.status_code == 503
    assert secret not in response.text


def test_impatience_ends_with_its_transaction():
    with impatient_transaction(0.25):
        assert pragma("busy_timeout") == 250
    assert pragma("busy_timeout") == 20_000
