"""What a receipt does, and for whom. `test_every_form.py` tries it on each form."""

from datetime import timedelta
from functools import partial

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError
from django.db.models import F, QuerySet
from django.test import RequestFactory

from games.models import Game
from hearts_site.receipts import middleware
from hearts_site.receipts.chores import forget_receipts
from hearts_site.receipts.models import KEPT_FOR, PRESUMED_DEAD, Receipt
from profiles.models import Player, User
from tests.site.test_every_route import reset_link_parts
from tests.support.accounts import PASSWORD, player_behind, tables_holding
from tests.support.factories import MemberFactory
from tests.support.forms import Filled, browser, copy_of, fill
from tests.support.races import at_once

NEW_PASSWORD = {"password1": "a newer staple", "password2": "a newer staple"}


@pytest.fixture
def visitor(db):
    return browser()


def play_now(client):
    return fill(client, "/", "new-game")


def sign_up(client):
    typed = {"username": "Ann", "password1": PASSWORD, "password2": PASSWORD}
    return fill(client, "/accounts/signup/", "signup", **typed)


def save_and_log_in(client, member):
    link = "/accounts/password/reset/key/{}-{}/".format(*reset_link_parts(member.user))
    return fill(client, link, "new-password", **NEW_PASSWORD)


def changed(form, **fields):
    return Filled(form.url, form.fields | fields)


def let_pass(time):
    Receipt.objects.update(expires_at=F("expires_at") - time)


@pytest.mark.parametrize("first_tap", [Filled.send, Filled.send_and_drop])
def test_a_guest_who_signs_up_twice_is_logged_in_with_their_games(visitor, first_tap):
    table = play_now(visitor).send(visitor).url
    form = sign_up(visitor)
    first_tap(form, visitor)
    assert "Welcome, Ann." in visitor.get(form.send(visitor).url).text
    assert player_behind(visitor).user == User.objects.get()
    assert visitor.get(table).status_code == 200
    assert tables_holding(PASSWORD) == set()


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("page", "which"), [("/", "new-game"), ("/rooms/", "quick-play")])
def test_a_newcomers_taps_at_the_same_moment_make_one_guest_and_one_game(page, which):
    form = fill(visitor := browser(), page, which)
    tabs = [copy_of(visitor) for _ in range(4)]
    answers = at_once(*(partial(form.send, tab) for tab in tabs))
    assert {answer.url for answer in answers} == {Game.objects.get().get_absolute_url()}
    assert {player_behind(tab) for tab in tabs} == {Player.objects.get()}


def test_a_reset_link_logs_in_on_its_second_tap(visitor):
    form = save_and_log_in(visitor, ann := MemberFactory())
    form.send_and_drop(visitor)
    assert form.send(visitor).url == "/"
    assert player_behind(visitor) == ann


@pytest.mark.parametrize("unlike", ["sessionid", "csrftoken", "password", "page", "minute"])
def test_but_only_from_that_browser_with_that_password_within_a_minute(visitor, unlike):
    form = save_and_log_in(visitor, MemberFactory())
    token_of_another_page = play_now(visitor).fields["csrfmiddlewaretoken"]
    form.send_and_drop(visitor)
    if unlike == "password":
        form = changed(form, password1="another staple", password2="another staple")
    elif unlike == "page":
        form = changed(form, csrfmiddlewaretoken=token_of_another_page)
    elif unlike == "minute":
        let_pass(KEPT_FOR)
    else:
        visitor.cookies[unlike] = "a" * 32
    assert form.send(visitor).status_code in (200, 403)
    assert player_behind(visitor) is None


def test_going_back_after_logging_out_does_not_log_in_again(visitor):
    form = sign_up(visitor)
    form.send(visitor)
    fill(visitor, "/accounts/logout/", "logout").send(visitor)
    assert form.send(visitor).status_code == 403
    assert player_behind(visitor) is None


def test_a_form_is_meant_again_from_a_new_page_after_a_minute_or_after_another_form(visitor):
    tables = {play_now(visitor).send(visitor).url}
    tables.add((form := play_now(visitor)).send(visitor).url)
    let_pass(KEPT_FOR - timedelta(seconds=20))
    assert form.send(visitor).url in tables
    let_pass(timedelta(seconds=20))
    tables.add(form.send(visitor).url)
    fill(visitor, "/settings/", "settings").send(visitor)
    tables.add(form.send(visitor).url)
    assert len(tables) == Game.objects.count() == 4


def test_a_script_that_posts_the_released_fields_starts_a_game_each_time(visitor):
    form = play_now(visitor)
    with_the_cookie = changed(form, csrfmiddlewaretoken=visitor.cookies["csrftoken"].value)
    del form.fields["once"]
    assert len({each.send(visitor).url for each in (form, with_the_cookie) * 2}) == 4


def test_a_refused_form_may_be_sent_again(visitor):
    form, ann = sign_up(visitor), MemberFactory(name="Ann")
    assert "taken" in form.send(visitor).text
    ann.user.delete()
    Player.objects.all().delete()
    assert form.send(visitor).status_code == 302


def test_a_form_whose_process_died_is_waited_for_and_then_done_again(visitor, monkeypatch):
    form = play_now(visitor)
    form.send_and_drop(visitor)
    Game.objects.all().delete()
    Receipt.objects.update(location="", expires_at=F("expires_at") - KEPT_FOR + PRESUMED_DEAD)
    waits = []
    monkeypatch.setattr(middleware.REPEATS, "run", lambda *_: waits.append(let_pass(KEPT_FOR / 4)))
    assert form.send(visitor).url == Game.objects.get().get_absolute_url()
    assert len(waits) == 2


def test_a_receipt_that_cannot_be_kept_does_not_hide_the_success(visitor, monkeypatch, caplog):
    def update(rows, **fields):
        if rows.model is Receipt:
            raise OperationalError("database or disk is full")
        return real_update(rows, **fields)

    real_update, form = QuerySet.update, play_now(visitor)
    monkeypatch.setattr(QuerySet, "update", update)
    assert form.send(visitor).url == Game.objects.get().get_absolute_url()
    assert "receipt was not kept" in caplog.text


def test_files_count_by_their_contents_and_are_left_for_the_view():
    def digest(content):
        request = RequestFactory().post("/import/", {"file": SimpleUploadedFile("a", content)})
        found = middleware._form_of(request)
        assert request.FILES["file"].read() == content
        return found

    assert digest(b"one") == digest(b"one") != digest(b"two")


def test_a_quiet_site_forgets_its_receipts(visitor):
    play_now(visitor).send(visitor)
    forget_receipts()
    assert Receipt.objects.exists()
    let_pass(KEPT_FOR)
    forget_receipts()
    assert not Receipt.objects.exists()
