"""A try at the daily deal: starting it, ending it when its day is over, and storing it."""

from collections.abc import Sequence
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
from ..models import Attempt, DailyDeal, HandResult
from ..periods import DAY, day_of, end_of
from ..standings import may_be_listed
from .matchpoints import HANDS, SEAT, margin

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


def record_attempt(game: Game) -> None:
    """Store the hands of a finished daily game, in place of any stored before."""
    if (attempt := Attempt.objects.filter(game=game).first()) is None:
        return
    hands = [row.replay(game.rules) for row in game.hands.order_by("number") if row.scores]
    if game.sealed_until and game.finished_at and game.finished_at >= game.sealed_until:
        # A last card that slipped in after midnight was played with the deal open to all.
        hands = hands[: HANDS - 1]
    attempt.hands.all().delete()
    if not game.voided_at:
        store_hands(attempt, hands)
    Attempt.objects.filter(pk=attempt.pk).revise(
        closes_at=None,
        completed=len(hands) == HANDS and not game.voided_at,
        listed=may_be_listed(attempt.player_id or 0),
    )


def store_hands(attempt: Attempt, finished: Sequence[engine.Hand]) -> None:
    results = [HandResult(attempt=attempt, number=number) for number in range(1, HANDS + 1)]
    for result, hand in zip(results, finished, strict=False):
        result.passed = engine.codes(sorted(hand.passes[SEAT]))
        result.points, result.margin = hand.scores[SEAT], margin(hand.scores)
    HandResult.objects.bulk_create(results)
