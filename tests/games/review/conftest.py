import pytest

from games.models import Game
from tests.support.playing import play_hand

from .analysing import analysing_here


@pytest.fixture
def hand(game, player):
    """The game's first hand, played to its end."""
    return play_hand(game, player).hand


@pytest.fixture
def finished(game, hand):
    Game.objects.filter(pk=game.pk).update(status=Game.Status.FINISHED)
    game.refresh_from_db()
    return game


@pytest.fixture
def url(game):
    return f"/games/{game}/review/"


@pytest.fixture
def searches():
    with analysing_here() as run:
        yield run
