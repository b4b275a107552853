"""What the field passed and scored on each hand, for when the day is over."""

from typing import Any, NamedTuple

from django.core.cache import caches
from django.db.models import Avg, Count

from games import engine
from games.table.computers import hand_seed

from ..models import DailyDeal, HandResult
from .matchpoints import HANDS, SEAT
from .playing import RULES
from .scores import HandScore, Score

PASSES_SHOWN = 5


class PassTaken(NamedTuple):
    cards: list[str]
    players: int
    mean_points: float


class HandReport(NamedTuple):
    number: int
    direction: engine.Direction
    suits: list[list[engine.Card]]
    """South's cards as dealt."""
    passes: list[PassTaken]
    """The commonest."""
    points: list[tuple[int, int]]
    """Each score that was made, and by how many players."""
    players: int
    own: HandScore | None
    par: HandScore | None


def hand_reports(
    deal: DailyDeal, revision: int, own: Score | None, par: Score | None
) -> list[HandReport]:
    """Counting reads the whole field, so it is done once for each revision of it."""
    counts = caches["daily"].get_or_set(
        f"hands:{deal.pk}:{revision}",
        lambda: [_count(deal, number) for number in range(1, HANDS + 1)],
    )
    return [
        HandReport(
            number,
            RULES.direction(number),
            _suits(deal, number),
            [PassTaken(cards.split(), players, mean) for cards, players, mean in passes],
            points,
            sum(players for _, players in points),
            own.hands[number - 1] if own else None,
            par.hands[number - 1] if par else None,
        )
        for number, (passes, points) in enumerate(counts or (), 1)
    ]


def _count(deal: DailyDeal, number: int) -> tuple[list[Any], list[Any]]:
    results = HandResult.objects.filter(
        attempt__deal=deal, attempt__ranked=True, attempt__is_par=False, number=number
    ).exclude(points=None)
    passes = results.exclude(passed="").values_list("passed")
    commonest = passes.annotate(n=Count("pk"), mean=Avg("points")).order_by("-n", "mean")
    points = results.values_list("points").annotate(n=Count("pk")).order_by("points")
    return list(commonest[:PASSES_SHOWN]), list(points)


def _suits(deal: DailyDeal, number: int) -> list[list[engine.Card]]:
    cards = engine.deal_from_seed(hand_seed(deal.deal_key, number))[SEAT]
    return [sorted(held) for suit in engine.Suit if (held := engine.of_suit(cards, suit))]
