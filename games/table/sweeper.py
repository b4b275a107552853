"""Finding overdue games and moving them on."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.models import Game
from hearts_site.common.refusals import NoSeatError, StaleError

from .changes import changing
from .leaving import call_time, vacate
from .presence import absent_for, end_lapsed_leases

logger = logging.getLogger(__name__)

GAMES_A_SWEEP = 200
LONGEST_ABSENCE = timedelta(minutes=5)
"""At a table with no clock, being disconnected for this long is running out of time."""


def sweep(now: datetime | None = None) -> None:
    now = now or timezone.now()
    overdue = Game.objects.filter(due_at__lte=now).order_by("due_at")
    for game_id, code in overdue.values_list("pk", "code")[:GAMES_A_SWEEP]:
        with set_aside_if_broken(game_id, now), changing(code) as table:
            if table.game.due_at is None or table.game.due_at > now:
                raise StaleError  # A card, or another process, got there first.
            call_time(table, now)


def sweep_absent(now: datetime) -> None:
    end_lapsed_leases(now)
    absent = absent_for(LONGEST_ABSENCE, now).filter(
        is_away=False, game__status=Game.Status.PLAYING, game__clock_seconds=None
    )
    for game in {seat.game for seat in absent.filter(game__set_aside_at=None)[:GAMES_A_SWEEP]}:
        with set_aside_if_broken(game.pk, now), changing(game.code) as table:
            still_absent = set(absent.filter(game=game))
            if not still_absent:
                raise StaleError
            vacate(table, [seat for seat in table.seats if seat in still_absent], now)


@contextmanager
def set_aside_if_broken(game_id: int, now: datetime) -> Iterator[None]:
    """Around a change to one game of many, so that a broken one never stops the rest."""
    try:
        yield
    except (StaleError, NoSeatError):
        pass
    except (InterfaceError, OperationalError):
        raise  # The database is at fault, not this game.
    except Exception:
        logger.exception("Game %s is broken and has been set aside", game_id)
        Game.objects.filter(pk=game_id).update(due_at=None, set_aside_at=now)
