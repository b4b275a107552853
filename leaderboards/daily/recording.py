"""Storing how an attempt went."""

from collections.abc import Sequence

from games import engine
from games.models import Game

from ..models import Attempt, HandResult
from ..standings import may_be_listed
from .matchpoints import HANDS, SEAT, margin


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
