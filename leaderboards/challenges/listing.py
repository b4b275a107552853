"""A player's own challenges, and what each asks of them. It reads no score."""

from datetime import datetime, timedelta
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from django.db.models import Count, OuterRef, Subquery

from games.models import Game
from profiles.models import Player
from profiles.sanctions.restrictions import blocked_ids

from ..models import Attempt, Challenge, Invitation
from .access import is_welcome

MOST_LISTED = 40
NEWS_LASTS = timedelta(days=7)
"""After the challenge has closed."""


class Stage(StrEnum):
    INVITED = "invited"
    UNPLAYED = "unplayed"
    BEGUN = "begun"
    NEW_RESULTS = "new results"
    RESULTS = "results"


class Listed(NamedTuple):
    challenge: Challenge
    stage: Stage
    finishers: int


def challenges_of(player: Player, now: datetime, *, only_recent: bool = False) -> list[Listed]:
    """Those that they made, began or were sent, the last to close first. A circle lists its own."""
    tries = Attempt.objects.filter(player=player, deal__day=None)
    invited = Invitation.objects.filter(player=player, is_answered=False)
    ids = player.challenges.values("pk").union(
        tries.values("deal__challenge"), invited.values("challenge")
    )
    own_try = Attempt.objects.filter(player=player, deal=OuterRef("deal"))
    ended = Attempt.objects.filter(deal=OuterRef("deal"), is_par=False, hands__number=1)
    found = Challenge.objects.filter(pk__in=ids, circle="").annotate(
        own_game=Subquery(own_try.values("game__status")),
        seen=Subquery(own_try.values("finishers_seen")),
        finishers=Subquery(ended.values("deal").annotate(n=Count("pk")).values("n")),
    )
    if only_recent:
        found = found.filter(closes_at__gt=now - NEWS_LASTS)
    blocked, listed = cache(lambda: blocked_ids(player)), []
    for each in found.select_related("deal", "maker").order_by("-closes_at", "-pk")[:MOST_LISTED]:
        finishers, is_own = each.finishers or 0, each.own_game or each.maker_id == player.pk
        if not (is_own or is_welcome(each, blocked())):
            continue
        if each.own_game == Game.Status.FINISHED:
            is_news = finishers > max(each.seen, 1)  # Their own finish is none.
            stage = Stage.NEW_RESULTS if is_news else Stage.RESULTS
        elif each.is_closed(now):
            stage = Stage.RESULTS
        elif each.own_game:
            stage = Stage.BEGUN
        else:
            stage = Stage.UNPLAYED if is_own else Stage.INVITED
        listed.append(Listed(each, stage, finishers))
    return listed
