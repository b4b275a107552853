"""Challenges that a player has been sent, or has yet to finish."""

from collections.abc import Iterator
from datetime import datetime
from itertools import islice

from django.utils.translation import gettext as _

from profiles.header import MOST_OF_A_KIND, Awaited
from profiles.models import Player
from profiles.sanctions.restrictions import blocked_ids

from .challenges.access import is_welcome
from .models import Attempt, Challenge, Invitation


def awaiting(player: Player, now: datetime) -> Iterator[Awaited]:
    """A circle tells of its own."""
    invited = Invitation.objects.filter(player=player, is_answered=False)
    begun = Attempt.objects.filter(player=player, closes_at__gt=now)
    own = invited.values("challenge").union(begun.values("deal__challenge"))
    found = Challenge.objects.filter(pk__in=own, closes_at__gt=now, circle="")
    if not (challenges := list(found.select_related("maker").order_by("closes_at"))):
        return
    unfinished, blocked = set(begun.values_list("deal", flat=True)), blocked_ids(player)
    shown = (c for c in challenges if c.deal_id in unfinished or is_welcome(c, blocked))
    for each in islice(shown, MOST_OF_A_KIND):
        if each.deal_id in unfinished:
            words = _("You have a challenge to finish.")
        else:
            words = _("%(name)s has challenged you.") % {"name": each.maker}
        yield Awaited(words, each.get_absolute_url(), "challenge", each.closes_at, _("Closes"))
