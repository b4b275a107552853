"""Noticing that the whole site was down, so that nobody is blamed for that time.

Every process keeps one row fresh. One that has just started cannot tell whether a fresh mark came
from another process or from its own last run, so it watches first: a new mark means that the site
never stopped, and none means that it did.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F

from games.models import Game, Presence, Uptime

from ..step import PAUSE
from .leases import LEASE
from .status import announce_status

OUTAGE = timedelta(seconds=5)
"""A mark this old means that no process was serving. One this far ahead means that the system's
clock was set back."""


class Watch:
    """One process's part in it."""

    first_mark: datetime | None = None
    has_joined = False

    def mark(self, now: datetime) -> None:
        last = Uptime.objects.get_or_create(pk=1, defaults={"up_at": now - OUTAGE})[0].up_at
        unchanged = Uptime.objects.filter(up_at=last)
        self.first_mark = self.first_mark or last
        if abs(now - last) >= OUTAGE:
            with transaction.atomic():
                if unchanged.update(up_at=now):
                    restart_clocks(now)
        elif last != self.first_mark:
            unchanged.update(up_at=now)
        else:
            return
        self.has_joined = True

    def is_steady(self, now: datetime) -> bool:
        """Whether the clocks can be trusted. Until then, nobody runs out of time."""
        fresh = Uptime.objects.filter(up_at__gt=now - OUTAGE, up_at__lt=now + OUTAGE)
        return self.has_joined and fresh.exists()


def restart_clocks(now: datetime) -> None:
    due = Game.objects.filter(due_at__isnull=False)
    timed, paused = due.exclude(turn_ends_at=None), due.exclude(pause_ends_at=None)
    due.exclude(due_at=F("turn_ends_at")).update(due_at=now)
    paused.update(pause_ends_at=now + PAUSE, due_at=now + PAUSE)
    for seconds in set(timed.values_list("clock_seconds", flat=True)):
        games, ends_at = timed.filter(clock_seconds=seconds), now + timedelta(seconds=seconds or 0)
        games.exclude(due_at=now).update(due_at=ends_at)
        games.update(turn_ends_at=ends_at)
    Presence.objects.filter(is_connected=True).update(lapses_at=now + LEASE)
    Presence.objects.filter(is_connected=False).update(lapses_at=now)
    for code in (timed | paused).values_list("code", flat=True):
        announce_status(code)
