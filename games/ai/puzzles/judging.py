"""Judging a choice that nobody has searched before."""

from functools import cache
from random import Random

from games.engine import Cards, SeatView

from ..grading.verdicts import verdict_for, weight_of
from ..reasons import Reason
from ..reasons.explaining import explain
from ..reasons.gap import Gap
from ..reasons.prospect import play_out
from ..weights import load_weights

DEALS = 512

_weights = cache(load_weights)


def why_worse(view: SeatView, best: Cards, chosen: Cards, rng: Random) -> Reason | None:
    """None if a review would not flag the choice."""
    better, own = gap = Gap(*play_out(_weights(), view, [best, chosen], DEALS, rng))
    points, chance = own.points - better.points, better.win_chance - own.win_chance
    is_flagged = verdict_for(weight_of(points.mean(), chance.mean())).is_flagged
    return explain(gap).in_brief if gap.is_real and is_flagged else None
