"""Who is at a live table. An open socket or a recent request holds a lease on being there.

Neither writes anything: each process stores what it has seen, all at once, every second.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Game, Presence, Seat

from .status import announce_status

LEASE = timedelta(minutes=2)
"""Longer than a turn, because a page without scripts sends nothing while its player thinks."""
GRACE = timedelta(seconds=8)
"""After a socket closes: time to reload, or for another process to vouch for a second tab."""

_sockets: Counter[int] = Counter()
"""How many this process holds, by seat id."""
_unsaved: dict[int, timedelta] = {}
"""The lease that each seat has earned since they were last stored."""


def note_present(seat_id: int) -> None:
    _unsaved[seat_id] = LEASE


@contextmanager
def holding_lease(seat_id: int) -> Iterator[None]:
    _sockets[seat_id] += 1
    note_present(seat_id)
    try:
        yield
    finally:
        _sockets[seat_id] -= 1
        if not _sockets[seat_id]:
            del _sockets[seat_id]
            _unsaved[seat_id] = GRACE


def renew_leases(now: datetime | None = None) -> None:
    now = now or timezone.now()
    news = dict(_unsaved.popitem() for _ in range(len(_unsaved)))
    unknown = Seat.objects.filter(pk__in=news, presence=None) if news else ()
    rows = [Presence(seat=seat, is_connected=False, lapses_at=now) for seat in unknown]
    Presence.objects.bulk_create(rows, ignore_conflicts=True)
    short = Presence.objects.filter(lapses_at__lt=now + LEASE / 2).values_list("pk", flat=True)
    news |= {seat_id: LEASE for seat_id in short if seat_id in _sockets}
    for lease in set(news.values()):
        seats = [seat_id for seat_id in news if news[seat_id] == lease]
        renewed = Presence.objects.filter(seat__in=seats)
        renewed.update(lapses_at=now + lease)
        _set_and_announce(renewed.filter(is_connected=False), is_connected=True)


def end_lapsed_leases(now: datetime) -> None:
    lapsed = Presence.objects.filter(is_connected=True, lapses_at__lte=now)
    _set_and_announce(lapsed, is_connected=False)


def absent_for(period: timedelta, now: datetime) -> QuerySet[Seat]:
    gone = Seat.objects.filter(presence__is_connected=False, presence__lapses_at__lte=now - period)
    return gone.select_related("game", "player")


def forget_finished_games() -> None:
    over = Presence.objects.filter(is_connected=False, seat__game__status=Game.Status.FINISHED)
    over.delete()


def _set_and_announce(rows: QuerySet[Presence], *, is_connected: bool) -> None:
    if found := dict(rows.values_list("pk", "seat__game__code")):
        rows.filter(pk__in=found).update(is_connected=is_connected)
        for code in set(found.values()):
            announce_status(code)
