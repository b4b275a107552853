import re

import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from hearts_site.moderation.models import LoggedAction
from tests.support.accounts import log_in, player_behind, tables_holding
from tests.support.factories import MemberFactory, PlayerFactory
from tests.support.moderating import AdministratorFactory, ModeratorFactory, confirm, page_of

NEW = {"password1": "a newer staple", "password2": "a newer staple"}


def test_a_member_with_no_email_gets_back_in_through_a_logged_link(head_desk, client):
    ann = MemberFactory(user__email="")
    page = head_desk.get(confirm(head_desk, "password-link", ann, reason="She rang").url)
    link, key = re.search(r"http://testserver/accounts/[\w/]+/([\w-]+)/", page.text).group(0, 1)
    entry = LoggedAction.objects.get()
    assert (entry.action, entry.player, entry.reason) == ("Made a password link", ann, "She rang")
    assert tables_holding(key) == set()
    client.post(client.get(link).url, NEW)
    assert player_behind(client) == ann
    assert log_in(Client(), ann.name, NEW["password1"]).status_code == 302
    assert "no longer works" in Client().get(link).text


@pytest.mark.parametrize("someone", [ModeratorFactory, AdministratorFactory, PlayerFactory])
def test_none_is_made_for_staff_or_a_guest(head_desk, someone):
    player = someone()
    assert "password link" not in head_desk.get(page_of(player)).text
    assert confirm(head_desk, "password-link", player).status_code == 409
    assert not LoggedAction.objects.exists()


def test_only_an_administrator_makes_one(desk, moderator):
    assert confirm(desk, "password-link", MemberFactory()).status_code == 403
    moderator.user.user_permissions.add(Permission.objects.get(codename="change_group"))
    assert confirm(desk, "password-link", MemberFactory()).status_code == 403


@pytest.mark.parametrize("sends_mail", [True, False])
def test_the_reset_page_tells_of_it(client, db, settings, sends_mail):
    settings.SENDS_MAIL = sends_mail
    assert "one-time link" in client.get("/accounts/password/reset/").text
