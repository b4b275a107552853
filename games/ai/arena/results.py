"""From rounds to a margin and its interval."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

from ..sampling import Z_95
from .match import A, B, Match, Round


@dataclass(frozen=True)
class Summary:
    a: str
    b: str
    rules: str
    limit: int
    seed: int
    rounds: int
    margin: float
    """B's points a hand less A's, so positive means that A is better."""
    interval: tuple[float, float] | None
    """The margin's 95% interval; a single round has none."""
    seconds_a_decision: dict[str, float]
    """Processor time, over passes and over cards that were not forced."""
    win_rate: float | None = None
    win_interval: tuple[float, float] | None = None


def summarise(match: Match, rounds: Sequence[Round]) -> Summary:
    margins = [each.points[B] - each.points[A] for each in rounds]
    win_rate = fmean(each.win for each in rounds) if match.whole_games else None
    return Summary(
        a=match.players[A],
        b=match.players[B],
        rules=str(match.rules),
        limit=match.rules.limit,
        seed=match.seed,
        rounds=len(rounds),
        margin=fmean(margins),
        interval=_mean_interval(margins),
        seconds_a_decision={"a": _pace(rounds, A), "b": _pace(rounds, B)},
        win_rate=win_rate,
        win_interval=None if win_rate is None else _wilson_interval(win_rate, len(rounds)),
    )


def _pace(rounds: Sequence[Round], side: int) -> float:
    decisions = sum(each.decisions[side] for each in rounds)
    return sum(each.seconds[side] for each in rounds) / max(decisions, 1)


def _mean_interval(samples: Sequence[float]) -> tuple[float, float] | None:
    if len(samples) < 2:
        return None
    half = _student_95(len(samples) - 1) * stdev(samples) / math.sqrt(len(samples))
    return fmean(samples) - half, fmean(samples) + half


def _student_95(freedom: int) -> float:
    """Student's t: tabled for the fewest degrees of freedom, then by its series."""
    tabled = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}
    return tabled.get(freedom, Z_95 + 2.372 / freedom + 2.823 / freedom**2 + 2.56 / freedom**3)


def _wilson_interval(rate: float, trials: int) -> tuple[float, float]:
    pull = Z_95**2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    half = Z_95 * math.sqrt(rate * (1 - rate) / trials + pull / 4 / trials) / (1 + pull)
    return centre - half, centre + half
