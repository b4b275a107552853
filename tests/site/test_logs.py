import logging
import logging.config

import pytest
from django.conf import settings
from django.test import Client

from games.models.game import new_code, new_secret
from games.rooms.models import new_invitation
from hearts_site.common.logs import HIDDEN


@pytest.fixture
def log(caplog):
    """What the site's own handler would write."""
    configurator = logging.config.DictConfigurator(settings.LOGGING)
    caplog.handler.setFormatter(
        configurator.configure_formatter({**settings.LOGGING["formatters"]["line"]})
    )
    return caplog


def test_a_failed_request_is_logged_without_the_games_code(log, seated, game, monkeypatch):
    monkeypatch.setattr("games.views.rules.render", lambda *args: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        seated.get(f"/games/{game.code}/rules/")
    assert f"Internal Server Error: /games/{HIDDEN}/rules/" in log.text
    assert "ZeroDivisionError" in log.text
    assert game.code not in log.text


def test_a_refused_form_is_logged_without_the_reset_link(log, db):
    Client(enforce_csrf_checks=True).post("/accounts/password/reset/key/1-abc-def/")
    assert f"/accounts/password/reset/key/{HIDDEN}/" in log.text


@pytest.mark.parametrize(
    ("before", "secret"),
    [
        ("path=/games/", new_code()),
        ("/?invitation=", new_invitation()),
        ("seed ", new_secret()),
        ("DETAIL:  ", "Key (email)=(ann@example.org) already exists."),
        ("", "N:AKJ.A.AKQ.765432 Q.KQJT9876543..A"),
        ("", "QS"),
        ("You do not hold the ", "queen of spades"),
        ("You must ", "follow clubs"),
    ],
    ids=["code", "invitation", "seed", "row", "deal", "card", "card in words", "suit"],
)
def test_an_exception_is_logged_without_what_it_quotes(log, before, secret):
    logging.getLogger("games").error("Game 12 is broken", exc_info=ValueError(before + secret))
    assert log.text.endswith(f"games: Game 12 is broken\nValueError: {before}{HIDDEN}\n")
