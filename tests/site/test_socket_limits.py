from contextlib import ExitStack, contextmanager

import pytest

from hearts_site.server.socket_limits import MOST_FOR_AN_ADDRESS, counted_socket, open_table_sockets
from tests.support.sockets import is_admitted

pytestmark = pytest.mark.django_db(transaction=True)

LOBBY = "/rooms/socket/"


@contextmanager
def holding(count, kind, address):
    with ExitStack() as stack:
        for _ in range(count):
            stack.enter_context(counted_socket(kind, address))
        yield


def test_one_address_cannot_take_every_socket():
    with holding(MOST_FOR_AN_ADDRESS - 1, "table", "192.0.2.1"):
        assert is_admitted(LOBBY, address="192.0.2.1")
        with holding(1, "table", "192.0.2.1"):
            assert not is_admitted(LOBBY, address="192.0.2.1")
            assert is_admitted(LOBBY, address="192.0.2.2")


def test_this_machine_may_stand_for_everyone():
    with holding(MOST_FOR_AN_ADDRESS, "table", "127.0.0.1"):
        assert is_admitted(LOBBY)


def test_a_full_lobby_keeps_nobody_from_a_table(game, seated, settings):
    settings.MAX_SOCKETS = 2
    with holding(1, "lobby", "192.0.2.1"):
        assert is_admitted(LOBBY)
    with holding(2, "lobby", "192.0.2.1"):
        assert not is_admitted(LOBBY)
        assert open_table_sockets() == 0
        assert is_admitted(f"/games/{game}/socket/", seated)


def test_a_full_process_lets_its_players_back_in(game, seated, settings):
    settings.MAX_SOCKETS = 2
    with holding(2, "table", "192.0.2.1"):
        assert is_admitted(f"/games/{game}/socket/", seated)
