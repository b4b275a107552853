"""Resigning games for players whose time has run out."""

import logging
from contextlib import suppress
from datetime import datetime

from django.db import InterfaceError, OperationalError
from django.db.models import QuerySet

from games.models import Game, Seat
from games.table.actions import resign
from games.table.errors import NoSeatError, StaleError

logger = logging.getLogger(__name__)


def resign_all(seats: QuerySet[Seat], now: datetime) -> None:
    unfinished = seats.filter(place=None, player__isnull=False, game__set_aside_at=None)
    for game_id, code, player_id in unfinished.values_list("game", "game__code", "player"):
        try:
            with suppress(StaleError, NoSeatError):  # It ended meanwhile.
                resign(code, player_id)
        except (InterfaceError, OperationalError):
            raise  # The database is at fault, not this game.
        except Exception:
            logger.exception("Game %s cannot be resigned and has been set aside", game_id)
            Game.objects.filter(pk=game_id).update(due_at=None, set_aside_at=now)
