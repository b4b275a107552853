import re
from threading import Semaphore, current_thread

import pytest
from django.contrib.auth.hashers import Argon2PasswordHasher, get_hasher, make_password
from django.core import mail
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from hearts_site.settings.accounts import mail_settings
from profiles.accounts.backend import HASHING
from profiles.models import Session
from tests.support.accounts import PASSWORD, log_in, player_behind, sign_up
from tests.support.clients import client_of
from tests.support.factories import MemberFactory
from tests.support.races import at_once

RESET = "/accounts/password/reset/"
NEW = {"password1": "a newer staple", "password2": "a newer staple"}


@pytest.fixture
def ann(db):
    return MemberFactory(name="Ann O'Neil", user__email="ann@example.org")


@pytest.fixture
def with_mail(settings):
    settings.SENDS_MAIL = True


def test_a_new_password_logs_out_the_other_devices(ann):
    here, there = client_of(ann), client_of(ann)
    assert here.post("/accounts/password/change/", {"oldpassword": "no", **NEW}).status_code == 200
    here.post("/accounts/password/change/", {"oldpassword": PASSWORD, **NEW})
    assert Session.objects.count() == 1
    assert (player_behind(here), player_behind(there)) == (ann, None)
    assert log_in(there, ann.name, NEW["password1"]).status_code == 302


def test_the_sixth_try_at_a_change_in_a_minute_is_refused(ann):
    client = client_of(ann)
    answers = [client.post("/accounts/password/change/").status_code for _ in range(6)]
    assert answers == [200] * 5 + [429]


def test_without_mail_the_site_says_so(client, ann):
    for response in (
        client.get(RESET),
        client.post(RESET, {"email": ann.user.email}),
        client.get(f"{RESET}done/", follow=True),
    ):
        assert "not set up to send email" in response.text
    assert mail.outbox == []


def test_no_link_is_sent_while_a_stranger_could_choose_its_host(client, ann, with_mail, settings):
    settings.ALLOWED_HOSTS = ["*"]
    assert "not set up" in client.post(RESET, {"email": ann.user.email}).text
    assert mail.outbox == []


def test_a_reset_link_works_once(client, ann, with_mail):
    assert "on its way" in client.post(RESET, {"email": " ANN@example.org"}, follow=True).text
    (message,) = mail.outbox
    assert "Hello Ann O'Neil," in message.body
    link = re.search(r"http://\S+", message.body)[0]
    assert client.post(client.get(link).url, NEW).url == "/"
    assert player_behind(client) == ann
    assert log_in(Client(), ann.name, NEW["password1"]).status_code == 302
    assert "no longer works" in Client().get(link).text


@pytest.mark.parametrize("key", ["1-abc", "zzzzzzzzzzzz-abc", "1-set-password"])
def test_a_made_up_link_does_not(client, ann, key):
    assert "no longer works" in client.get(f"{RESET}key/{key}/").text


def test_an_unknown_address_gets_the_same_answer_and_no_mail(client, db, with_mail):
    assert client.post(RESET, {"email": "nobody@example.org"}).url == f"{RESET}done/"
    assert mail.outbox == []


def test_an_address_is_sent_three_links_an_hour(client, ann, with_mail):
    answers = [client.post(RESET, {"email": ann.user.email}).status_code for _ in range(4)]
    assert (answers, len(mail.outbox)) == ([302, 302, 302, 429], 3)


def test_passwords_are_hashed_on_two_threads_however_many_ask(settings, monkeypatch):
    settings.PASSWORD_HASHERS, threads = ["profiles.accounts.backend.Argon2Hasher"], set()
    for name in ("encode", "verify"):
        monkeypatch.setattr(Argon2PasswordHasher, name, lambda *_: threads.add(current_thread()))
    at_once(*[lambda: make_password(PASSWORD), lambda: get_hasher().verify(PASSWORD, "")] * 4)
    assert 1 <= len(threads) <= 2


def test_a_sign_up_that_finds_the_queue_full_is_asked_to_wait(client, db, settings, monkeypatch):
    settings.PASSWORD_HASHERS = ["profiles.accounts.backend.Argon2Hasher"]
    with monkeypatch.context() as patch:
        patch.setattr(HASHING, "_places", Semaphore(0))
        refused = sign_up(client)
    assert (refused.status_code, "The site is busy" in refused.text) == (503, True)
    assert sign_up(client).status_code == 302


def test_a_changed_address_replaces_the_old_one(client, ann, with_mail):
    def change(address, password=PASSWORD):
        return client.post("/accounts/email/", {"email": address, "password": password}).status_code

    sign_up(client, "Bob", "old@example.org")
    assert change("new@example.org", "wrong") == change(ann.user.email) == 400
    assert change("New@example.org") == 302
    for address in ("old@example.org", "new@example.org"):
        Client().post(RESET, {"email": address})
    assert [message.to for message in mail.outbox] == [["new@example.org"]]


@pytest.mark.parametrize("url", ["mail.example.org", "smtp://ann:secret@localhost:port"])
def test_a_wrong_mail_url_is_refused_without_being_quoted(url):
    with pytest.raises(ImproperlyConfigured, match="EMAIL_URL must be like") as refusal:
        mail_settings(url)
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(
    ("path", "most"), [("/accounts/login/", 300), (RESET, 20), (f"{RESET}key/1-abc/", 20)]
)
def test_one_address_has_so_many_tries_a_minute(client, db, with_mail, path, most):
    answers = [client.post(path, {"email": f"{n}@example.org"}) for n in range(most + 1)]
    assert [answer.status_code == 429 for answer in answers] == [False] * most + [True]
