"""Forgetting what the privacy page says is forgotten."""

from datetime import date, timedelta

from django.conf import settings
from django.utils import timezone

from profiles.models import Player
from profiles.models.session import SessionStore

from .personal_data import erase_first

GUEST_LIFETIME = timedelta(seconds=settings.SESSION_COOKIE_AGE)


def purge_idle_guests(today: date | None = None) -> None:
    """Each in a transaction of their own, so that no table waits long for the database."""
    oldest_kept = (today or timezone.localdate()) - GUEST_LIFETIME
    idle = Player.objects.filter(user=None, last_seen_on__lt=oldest_kept).order_by("last_seen_on")
    while erase_first(idle):
        pass


CHORES = {
    purge_idle_guests: timedelta(hours=6),
    SessionStore.clear_expired: timedelta(hours=6),
}
