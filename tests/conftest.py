from importlib.util import find_spec

import pytest
from django.core.cache import caches
from django.db import connections
from hypothesis import settings

from games.table import compiling
from games.table.presence import audience, leases
from hearts_site.common.languages import Reader, write_for
from hearts_site.moderation import game_actions
from hearts_site.server import database

from .support.clients import client_of
from .support.factories import GameFactory, PlayerFactory

pytest_plugins = ["tests.support.browsers"]
if not find_spec("pyspiel"):  # It has no wheel for Intel Macs.
    collect_ignore = ["ai/test_arena.py", "engine/test_against_openspiel.py"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _voids_run_to_their_end(monkeypatch):
    """However slow the machine: no server is there to finish them."""
    monkeypatch.setattr(game_actions, "MODERATORS_WAIT_SECONDS", float("inf"))


@pytest.fixture(autouse=True)
def _empty_caches():
    yield
    for cache in caches.all(initialized_only=True):
        if "locmem" in type(cache).__module__:
            cache.clear()


@pytest.fixture(autouse=True)
def _back_to_english():
    """The test client leaves its last request's language behind."""
    yield
    write_for(Reader("en-gb"))


@pytest.fixture(autouse=True)
def no_visits_left_over():
    leases._unsaved.clear()
    audience._glances.clear()
    audience._stored.clear()


@pytest.fixture(autouse=True)
def writer_lets_go_of_the_database():
    yield
    database._writer.submit(connections.close_all).result()
    database._long_work.clear()


@pytest.fixture
def player(db):
    return PlayerFactory()


@pytest.fixture
def game(player):
    """Classic against medium, on fixed cards, waiting for the player's pass."""
    return GameFactory(player=player)


@pytest.fixture
def seated(player):
    """A client that speaks for `player`."""
    return client_of(player)


@pytest.fixture
def outsider(db):
    return client_of(PlayerFactory())


@pytest.fixture
def compiled():
    """Let expert and master play, as they do once the server has warmed up."""
    compiling.compiled.set()
    yield
    compiling.compiled.clear()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """So that `-m django_db` also picks the tests that reach the database through a fixture."""
    for item in items:
        uses_database = {"db", "transactional_db"} & set(item.fixturenames)
        if uses_database and not item.get_closest_marker("django_db"):
            item.add_marker(pytest.mark.django_db)
