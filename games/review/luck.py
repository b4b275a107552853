"""How much of a seat's result came from its cards, and how much from its play."""

from collections.abc import Iterable, Mapping
from math import hypot
from statistics import fmean
from typing import NamedTuple

from games import engine
from games.ai.grading import Estimate, GradedHand
from games.ai.sampling import Z_95
from games.models import Hand


class Share(NamedTuple):
    points: float
    margin: float
    """Of 95%."""


class Luck(NamedTuple):
    """In points over the table's average, so less is better."""

    hands: int
    result: float
    cards: Share
    play: Share

    @property
    def rest(self) -> Share:
        points = self.result - self.cards.points - self.play.points
        return Share(points, hypot(self.cards.margin, self.play.margin))


def luck_in(
    hands: Iterable[Hand], graded: Mapping[int, GradedHand], seat: engine.Seat
) -> Luck | None:
    """Over the finished hands whose review weighed the deal. `graded` is by hand number."""
    results, deals, costs = [], [], list[Estimate]()
    for hand in hands:
        if (review := graded.get(hand.number)) and review.dealt and hand.scores:
            results.append(hand.scores[seat] - fmean(hand.scores))
            deals.append(review.dealt)
            costs += [Estimate(grade.cost, grade.cost_error) for grade in review.grades]
    return Luck(len(results), sum(results), _total(deals), _total(costs)) if results else None


def _total(estimates: list[Estimate]) -> Share:
    error = hypot(*(each.error for each in estimates))
    return Share(sum(each.points for each in estimates), Z_95 * error)
