"""Starting a try at the daily deal, and ending those that the day has outrun."""

from datetime import date, datetime

from django.db import transaction
from django.utils import timezone

from games import engine
from games.ai import Level
from games.kinds import Leaving
from games.models import Game, Seat
from games.table.starting import start_game
from profiles.models import Player

from ..forfeits import resign_all
from ..models import Attempt, DailyDeal
from ..periods import DAY, day_of, end_of
from .matchpoints import HANDS

RULES = engine.Rules()
LEVEL = Level.EXPERT


def day_for(player: Player | None, now: datetime) -> date:
    """A guest gets yesterday's deal, or a private window would be a rehearsal of today's."""
    return day_of(now) if player and player.user_id else day_of(now) - DAY


@transaction.atomic
def start_attempt(player: Player, now: datetime) -> Game:
    """The player's one game on their deal of the day, begun now or earlier."""
    day, today = day_for(player, now), day_of(now)
    deal, _ = DailyDeal.objects.get_or_create(day=day)
    terms = {"ranked": day == today, "closes_at": end_of(today)}
    attempt, _ = Attempt.objects.get_or_create(deal=deal, player=player, defaults=terms)
    if attempt.game is None:
        attempt.game = start_game(
            player,
            RULES,
            LEVEL,
            kind=Game.Kind.DAILY,
            hand_count=HANDS,
            deal_key=deal.deal_key,
            computers_key=deal.computers_key,
            sealed_until=end_of(day) if attempt.ranked else None,
        )
        attempt.save(update_fields=["game"])
    return attempt.game


def close_attempts(now: datetime | None = None) -> None:
    now = now or timezone.now()
    overdue = Attempt.objects.filter(closes_at__lte=now).values("game")
    resign_all(Seat.objects.filter(game__in=overdue), now, Leaving.DEAL_CLOSED)
