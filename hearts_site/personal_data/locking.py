"""Locking players, for a change that spans the apps.

Every transaction takes its locks in one order: the lobby, games, players by id, wallets, the
boards. A game that is ending holds its own row and then wants its players, so anything that
locked a player first and their game second could deadlock with it.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from games.lifecycle import lock_games, open_games
from games.models import Seat
from games.rooms.lobby import changing_lobby
from games.table.settling import settle
from profiles.models import Player


@contextmanager
def players_locked(*players: Player) -> Iterator[None]:
    """A transaction in which nobody else can seat these players, or end a game of theirs."""
    with changing_lobby():
        lock_games(*players)
        # Taking a player from a table can end its game, which pays everyone who sat there.
        games = open_games(*players)
        neighbours = Seat.objects.filter(game__in=games).values_list("player", flat=True)
        Player.lock_all({*neighbours, *(each.pk for each in players)})
        settle(games)
        yield
