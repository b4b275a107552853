import pytest
from django.test import Client

from profiles.models import Player
from tests.support.accounts import log_in, player_behind
from tests.support.clients import client_of
from tests.support.factories import MemberFactory
from tests.support.sockets import is_admitted


@pytest.fixture
def zoe(db):
    return MemberFactory(name="Zoë Lee", user__email="zoe@example.org")


@pytest.mark.parametrize("login", ["Zoë Lee", " ZOË  lee ", "zoe\u0308 lee", " Zoe@Example.ORG"])
def test_a_login_in_any_case_or_form_works(client, zoe, login):
    assert log_in(client, login).url == "/"
    assert player_behind(client) == zoe


@pytest.mark.parametrize("login", ["Zoë Lee", "Nobody", "a\0b", "x" * 5000, "\u200d"])
def test_a_wrong_login_is_refused(client, zoe, login):
    assert 'role="alert"' in log_in(client, login, "not the password").text
    assert player_behind(client) is None


def test_five_wrong_passwords_lock_the_account_however_it_is_spelt(client, zoe):
    for number, login in enumerate(["Zoë Lee", "ZOË LEE", "Z0ë Lee", "zoe@example.org", "zoë lee"]):
        origin = {"REMOTE_ADDR": f"127.0.0.{number + 2}", "HTTP_HOST": f"testserver:{number + 1}"}
        assert "do not match" in log_in(client, login, "wrong", **origin).text
    assert "Too many wrong passwords" in log_in(client, "Zoë Lee").text
    assert log_in(client, MemberFactory().name).status_code == 302


def test_one_address_gets_sixty_wrong_logins_a_minute(client, db):
    refused = ["Too many" in log_in(client, f"Nobody {n}").text for n in range(61)]
    assert refused == [False] * 60 + [True]


def test_right_passwords_do_not_use_up_the_tries(zoe):
    assert {log_in(Client(), zoe.name).status_code for _ in range(8)} == {302}


def test_logging_out_takes_a_post(zoe):
    client = client_of(zoe)
    client.get("/accounts/logout/")
    assert player_behind(client) == zoe
    client.post("/accounts/logout/")
    assert player_behind(client) is None


@pytest.mark.django_db
@pytest.mark.parametrize(
    "path",
    [
        *("/accounts/signup/", "/accounts/login/", "/accounts/password/reset/", "/settings/name/"),
        *("/settings/data/", "/settings/delete/", "/about/", "/privacy/"),
    ],
)
def test_a_visit_stores_nothing(client, path):
    response = client.get(path)
    assert response.status_code == 200
    assert set(response.cookies) <= {"csrftoken"}
    assert not Player.objects.exists()


@pytest.mark.parametrize("path", ["/accounts/email/", "/accounts/password/change/"])
def test_a_guest_is_sent_to_log_in(seated, path):
    assert seated.post(path).url == f"/accounts/login/?next={path}"


def test_logging_out_closes_the_members_sockets(zoe, monkeypatch):
    closed = []
    monkeypatch.setattr("hearts_site.personal_data.logins.disconnect", closed.append)
    client_of(zoe).post("/accounts/logout/")
    assert closed == [zoe]


class Killed(BaseException):
    """Like a kill, it lets nothing more be saved or sent."""


@pytest.mark.parametrize("moment", ["profiles.lifecycle.merge", "django.contrib.auth.rotate_token"])
def test_a_kill_during_a_guests_login_loses_no_game(game, seated, monkeypatch, moment):
    def kill(*unused):
        raise Killed

    member = MemberFactory()
    with monkeypatch.context() as patch:
        patch.setattr(moment, kill)
        with pytest.raises(Killed):
            log_in(seated, member.name)
    log_in(seated, member.name)
    assert player_behind(seated) == member
    assert seated.get(game.get_absolute_url()).status_code == 200


@pytest.mark.django_db(transaction=True)
def test_a_session_cookie_with_a_nul_is_no_session(client, game):
    client.cookies["sessionid"] = "abcdefgh\0"
    assert not is_admitted(f"/games/{game.code}/socket/", client)
    assert client.get("/").status_code == 200
