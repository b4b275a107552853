"""Reset links and moderators' replies, through real mail servers."""

import re

import pytest
from django.core.exceptions import ImproperlyConfigured

from hearts_site.settings.accounts import mail_settings, sender
from tests.support.clients import client_of
from tests.support.factories import MemberFactory
from tests.support.forms import fill
from tests.support.mail import mail_server, silent_mail_server
from tests.support.moderating import ModeratorFactory, admin_url, page_of, report_from

ADDRESS = "ann@example.org"


@pytest.fixture
def ask_for_link(client, db):
    MemberFactory(user__email=ADDRESS)
    return lambda: client.post("/accounts/password/reset/", {"email": ADDRESS}, follow=True)


@pytest.mark.parametrize(
    ("url", "port"),
    [("smtp://a", 25), ("smtp+tls://a", 587), ("smtp+ssl://a", 465), ("smtp+ssl://a:25", 25)],
)
def test_each_scheme_has_its_usual_port(url, port):
    assert mail_settings(url)["EMAIL_PORT"] == port


@pytest.mark.parametrize("scheme", ["smtp+tls", "smtp+ssl"])
def test_a_link_is_sent_over_tls_with_a_login(ask_for_link, client, settings, monkeypatch, scheme):
    with mail_server(settings, monkeypatch, scheme) as mailbox:
        assert "on its way" in ask_for_link().text
    (message,) = mailbox.messages
    assert message["To"] == ADDRESS
    assert "Hearts at testserver," in message.get_content()
    link = re.search(r"http://\S+", message.get_content())[0]
    assert "Choose a new password</h1>" in client.get(link, follow=True).text


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Hearts, Leeds <h@example.org>", "Hearts, Leeds"),
        ('"Hearts, Leeds" <h@example.org>', "Hearts, Leeds"),
        ("Cœurs, S.A.<h@example.org>", "Cœurs, S.A."),
        ("h@example.org", ""),
    ],
)
def test_a_sender_arrives_as_typed(ask_for_link, settings, monkeypatch, typed, name):
    settings.DEFAULT_FROM_EMAIL = sender(typed)
    with mail_server(settings, monkeypatch) as mailbox:
        ask_for_link()
    (address,) = mailbox.messages[0]["From"].addresses
    assert (address.display_name, address.addr_spec) == (name, "h@example.org")


def test_two_senders_are_refused_at_the_start():
    with pytest.raises(ImproperlyConfigured, match="HEARTS_MAIL_FROM must be like"):
        sender("a@example.org, b@example.org")


@pytest.mark.parametrize("fault", [{"login": "ann:wrong"}, {"trusted": False}])
def test_a_wrong_login_or_certificate_is_admitted(ask_for_link, settings, monkeypatch, fault):
    with mail_server(settings, monkeypatch, **fault) as mailbox:
        assert "could not be sent" in ask_for_link().text
    assert mailbox.messages == []


def test_sends_that_fail_do_not_use_up_the_limit(ask_for_link, settings, monkeypatch, caplog):
    with silent_mail_server(settings):
        assert "could not be sent" in ask_for_link().text
    settings.EMAIL_TIMEOUT = 30
    with mail_server(settings, monkeypatch) as mailbox:
        mailbox.refuses = True
        assert all("could not be sent" in ask_for_link().text for _ in range(3))
        mailbox.refuses = False
        assert [ask_for_link().status_code for _ in range(4)] == [200, 200, 200, 429]
    assert len(mailbox.messages) == 3
    assert ADDRESS not in caplog.text


@pytest.mark.django_db(transaction=True)
def test_a_refused_reply_is_saved_and_shown_as_unsent_until_it_goes(settings, monkeypatch):
    desk, report = client_of(ModeratorFactory()), report_from(contact=ADDRESS)

    def save(**typed):
        form = fill(desk, page_of(report), "report_form", reason="Answered", **typed)
        return desk.get(form.send(desk).url).text

    def is_shown_as_unsent():
        listed = desk.get(admin_url(report), {"reply_unsent__exact": 1}).context["cl"].result_count
        assert bool(listed) == ("has not been emailed" in desk.get(page_of(report)).text)
        return bool(listed)

    with mail_server(settings, monkeypatch) as mailbox:
        mailbox.refuses = True
        assert "could not be emailed" in save(reply="Try now")
        assert "could not be emailed" in save()
        report.refresh_from_db()
        assert (report.reply, is_shown_as_unsent()) == ("Try now", True)
        mailbox.refuses = False
        assert "could not be emailed" not in save()
        assert not is_shown_as_unsent()
        save()
    assert ["Try now" in message.get_content() for message in mailbox.messages] == [True]
