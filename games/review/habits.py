"""What a player's reviews say of them over time."""

from collections import Counter, defaultdict
from datetime import datetime
from statistics import fmean
from typing import NamedTuple

from games.ai.grading import Fault, GradedHand
from games.kinds import kinds_with
from games.models import Seat
from hearts_site.common.moments import Moment
from profiles.models import Player

from .models import Review

RECENT_HANDS = 300


class Habits(NamedTuple):
    hands: int
    points_lost: float
    commonest: Fault | None
    times: int
    by_game: list[tuple[Moment, float]]
    """Each game's day, and its points lost a hand."""


def habits_of(player: Player) -> Habits | None:
    games = _reviewed_games(player)
    if not (hands := [hand for graded in games.values() for hand in graded]):
        return None
    faults = Counter(
        grade.fault
        for hand in hands
        for grade in hand.grades
        if grade.verdict.is_flagged and grade.fault is not Fault.OTHER
    )
    commonest, times = faults.most_common(1)[0] if faults else (None, 0)
    by_game = [(Moment(started), _lost(graded)) for started, graded in games.items()]
    return Habits(len(hands), _lost(hands), commonest, times, by_game)


def _reviewed_games(player: Player) -> dict[datetime, list[GradedHand]]:
    """Oldest first. Known cards say nothing of a player, nor does a computer's play for them."""
    walked_out = Seat.objects.filter(player=player, walked_out_at__isnull=False).values("game")
    reviews = (
        player.reviews.filter(status=Review.Status.DONE, hand__game__voided_at=None)
        .filter(hand__game__kind__in=kinds_with("pays"))
        .exclude(hand__game__in=walked_out)
        .order_by("-hand")
    )
    games = defaultdict(list)
    for started, result in reviews.values_list("hand__game__created_at", "result")[:RECENT_HANDS]:
        games[started].append(GradedHand.from_data(result or {}))
    return dict(sorted(games.items()))


def _lost(hands: list[GradedHand]) -> float:
    return fmean(hand.points_lost for hand in hands)
