from datetime import timedelta
from functools import cache

from django.conf import settings
from django.utils import timezone

from .redis_check import redis_answers
from .table import presence, pulse
from .table.sweeper import sweep, sweep_absent


@cache
def heartbeat() -> pulse.Heartbeat:
    return pulse.Heartbeat(started_at=timezone.now())


def beat() -> None:
    """Without Redis nobody is told that it is their turn, so the site counts as down."""
    if not settings.REDIS_URL or redis_answers(settings.REDIS_URL):
        heartbeat().beat(timezone.now())


def keep_time() -> None:
    if heartbeat().is_steady(now := timezone.now()):
        sweep(now)
        sweep_absent(now)


CHORES = {
    beat: pulse.BEAT_INTERVAL,
    keep_time: timedelta(seconds=1),
    presence.renew_leases: presence.RENEWAL_INTERVAL,
    presence.forget_finished_games: timedelta(minutes=5),
}
