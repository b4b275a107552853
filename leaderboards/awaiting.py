"""Challenges that a player has been sent, or has yet to finish."""

from collections.abc import Iterator
from datetime import datetime

from django.db.models import Q
from django.utils.translation import gettext as _

from profiles.header import MOST_OF_A_KIND, Awaited
from profiles.models import Player
from profiles.sanctions.restrictions import blocked_ids, sanction_barring

from .models import Attempt, Challenge, Invitation


def awaiting(player: Player, now: datetime) -> Iterator[Awaited]:
    """A circle tells of its own."""
    invited = Invitation.objects.filter(player=player, is_answered=False)
    begun = Attempt.objects.filter(player=player, closes_at__gt=now)
    own = Q(pk__in=invited.values("challenge")) | Q(deal__in=begun.values("deal"))
    found = Challenge.objects.filter(own, closes_at__gt=now, circle="").select_related("maker")
    if not (challenges := list(found.order_by("closes_at")[:MOST_OF_A_KIND])):
        return
    unfinished, blocked = set(begun.values_list("deal", flat=True)), blocked_ids(player)
    for each in challenges:
        if each.deal_id in unfinished:
            words = _("Finish your challenge.")
        elif each.maker and each.maker.pk not in blocked and not sanction_barring(each.maker):
            words = _("%(name)s has challenged you.") % {"name": each.maker.name}
        else:
            continue
        yield Awaited(words, each.get_absolute_url(), "cards", each.closes_at, _("Closes"))
