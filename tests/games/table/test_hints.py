from threading import BoundedSemaphore

import pytest

from games.ai.reasons import Reason
from games.engine import Seat
from games.models.seat import COMPUTER_NAMES
from games.table import hints
from tests.support.pages import Page
from tests.support.playing import step, table_of


@pytest.fixture
def ask(game, seated):
    return lambda: seated.post(f"/games/{game}/hint/", {"turn": table_of(game).turn}).status_code


def test_searches_are_limited_but_the_same_hint_again_is_free(game, player, ask, monkeypatch):
    monkeypatch.setattr(hints, "HINTS", hints.HINTS._replace(most=1))
    assert [ask(), ask()] == [302, 302]
    step(game, player)
    assert ask() == 429


def test_a_hint_is_refused_while_every_searcher_is_busy(game, ask, monkeypatch):
    monkeypatch.setattr(hints.SEARCHES, "_places", places := BoundedSemaphore(1))
    with places:
        assert ask() == 503
    assert not table_of(game).assisted
    assert ask() == 302


def test_a_hint_is_stored_as_codes_and_worded_on_the_page(game, seated, ask, compiled):
    ask()
    reason = Reason.from_data(table_of(game).seats[Seat.SOUTH].hint.reason)
    assert reason.other
    assert reason.worded(COMPUTER_NAMES) in Page(seated.get(game.get_absolute_url())).text
