"""Noticing that the whole site was down, so that nobody is blamed for that time.

Every process keeps one row fresh. A process that has just started cannot tell whether a fresh beat
came from a living neighbour or from its own last life, so it listens first: another beat means that
the site never stopped, and silence means that it did.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F

from games.models import Game, Presence, Pulse

from .deadlines import PAUSE
from .presence import LEASE
from .vitals import announce_vitals

BEAT_INTERVAL = timedelta(seconds=1)
SILENCE = timedelta(seconds=5)
"""No beat for this long means that no process was serving."""


class Heartbeat:
    """One process's part in the pulse."""

    def __init__(self, started_at: datetime) -> None:
        self.started_at = started_at

    def beat(self, now: datetime) -> None:
        last = Pulse.objects.get_or_create(pk=1, defaults={"beat_at": now - SILENCE})[0].beat_at
        unchanged = Pulse.objects.filter(beat_at=last)
        if now - last >= SILENCE:
            with transaction.atomic():
                if unchanged.update(beat_at=now):
                    restart_clocks(now)
        elif self.started_at <= last < now:
            unchanged.update(beat_at=now)

    def is_steady(self, now: datetime) -> bool:
        """Whether the clocks can be trusted. Until then, nobody runs out of time."""
        return Pulse.objects.filter(beat_at__gte=max(self.started_at, now - SILENCE)).exists()


def restart_clocks(now: datetime) -> None:
    playing = Game.objects.filter(status=Game.Status.PLAYING, due_at__isnull=False)
    timed, paused = playing.exclude(turn_ends_at=None), playing.exclude(pause_ends_at=None)
    paused.update(pause_ends_at=now + PAUSE, due_at=now + PAUSE)
    for seconds in set(timed.values_list("clock_seconds", flat=True)):
        games, ends_at = timed.filter(clock_seconds=seconds), now + timedelta(seconds=seconds or 0)
        games.filter(due_at=F("turn_ends_at")).update(due_at=ends_at)
        games.update(turn_ends_at=ends_at)
    Presence.objects.filter(is_connected=True).update(lapses_at=now + LEASE)
    Presence.objects.filter(is_connected=False).update(lapses_at=now)
    for code in (timed | paused).values_list("code", flat=True):
        announce_vitals(code)
