"""A night that is near, and a weekly challenge that is yet to be finished, for the header."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _

from leaderboards.models.challenges import last_minute
from profiles.header import MOST_OF_A_KIND, Awaited
from profiles.models import Player

from .models import Club, Night, Week
from .weeks import closing_time

NOTICE = timedelta(days=3)
"""Less than a week, or a weekly night would never leave the header."""


def awaiting(player: Player, now: datetime) -> Iterator[Awaited]:
    closes_at = closing_time(now)
    week = Week.objects.filter(club=OuterRef("pk"), closes_at=closes_at)
    ended = week.filter(
        challenge__deal__attempts__player=player, challenge__deal__attempts__closes_at=None
    )
    is_due = (Q(has_weekly_challenge=True) | Exists(week)) & ~Exists(ended)
    own = Club.objects.filter(memberships__player=player).annotate(is_due=is_due)
    if not (clubs := list(own.order_by("pk"))):
        return
    nights = Night.objects.to_come(now).filter(club__in=clubs, starts_at__lte=now + NOTICE)
    for night in nights.select_related("club")[:MOST_OF_A_KIND]:
        words = _("Club night at %(club)s") % {"club": night.club}
        when = _("Starts {at}") if now < night.starts_at else _("Started {at}")
        yield Awaited(words, night.get_absolute_url(), "calendar", night.starts_at, when)
    for club in [each for each in clubs if each.is_due][:MOST_OF_A_KIND]:
        words = _("This week’s challenge at %(club)s") % {"club": club}
        url = f"{club.get_absolute_url()}#weekly"
        yield Awaited(words, url, "cards", last_minute(closes_at), _("Closes {at}"))
