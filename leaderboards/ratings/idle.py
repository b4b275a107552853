"""Ending rated games that a player has walked away from."""

from datetime import datetime, timedelta

from django.utils import timezone

from games.kinds import Leaving
from games.models import Game, Seat

from ..forfeits import resign_all

LONGEST_ABSENCE = timedelta(days=7)


def resign_idle_games(now: datetime | None = None) -> None:
    now = now or timezone.now()
    idle = Game.objects.filter(
        status=Game.Status.PLAYING,
        rated=True,
        moved_at__lte=now - LONGEST_ABSENCE,
    )
    resign_all(Seat.objects.filter(game__in=idle), now, Leaving.OUT_OF_TIME)
