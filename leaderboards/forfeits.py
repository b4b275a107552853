"""Resigning games for players whose time has run out."""

from datetime import datetime

from django.db.models import QuerySet

from games.kinds import Leaving
from games.models import Seat
from games.table.actions import leave
from games.table.sweeper import set_aside_if_broken


def resign_all(seats: QuerySet[Seat], now: datetime, because: Leaving) -> None:
    unfinished = seats.filter(place=None, player__isnull=False, game__set_aside_at=None)
    for game_id, code, player_id in unfinished.values_list("game", "game__code", "player"):
        with set_aside_if_broken(game_id, now):
            leave(code, player_id, because)
