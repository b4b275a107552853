from datetime import timedelta
from functools import cache

from django.utils import timezone

from .table import presence, pulse
from .table.sweeper import sweep, sweep_absent


@cache
def heartbeat() -> pulse.Heartbeat:
    return pulse.Heartbeat(started_at=timezone.now())


def beat() -> None:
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
