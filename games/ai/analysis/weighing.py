"""Playing every option out in the same imagined deals."""

from functools import cache
from random import Random

from games.engine import QUEEN_OF_SPADES, Cards, IllegalActionError, SeatView
from games.engine.errors import Illegal

from ..equivalents import nearest_equivalent, representative, runs_of
from ..grading.verdicts import Verdict, proven, verdict_for, weight_of
from ..master import PASS_CANDIDATES, Master
from ..reasons import Cause, Reason
from ..reasons.advice import reason_among
from ..reasons.explaining import explain, holders
from ..reasons.gap import Gap
from ..reasons.prospect import Prospect, play_out
from ..sampling import Z_95, standard_error
from .options import Analysis, Option

DEALS = 768

_master = cache(Master)


def weigh(view: SeatView, also: Cards) -> Analysis:
    if not view.legal:
        raise IllegalActionError(Illegal.NOT_YOUR_TURN)
    equals = _cards(view) if view.trick else _passes(view, also)
    prospects = play_out(_master().expert.weights, view, list(equals), DEALS, Random("analysis"))
    best, *others = sorted(prospects, key=lambda prospect: -prospect.value.mean())
    judged = [(other, *_judged(Gap(best, other))) for other in others]
    options = [
        Option(each.cards, equals[each.cards], verdict, *_figures(each), reason and reason.in_brief)
        for each, verdict, reason in [(best, Verdict.BEST, reason_among(best, others)), *judged]
    ]
    options.sort(key=lambda option: list(Verdict).index(option.verdict))
    return Analysis(tuple(options), holders(best).get(QUEEN_OF_SPADES), DEALS)


def _cards(view: SeatView) -> dict[Cards, Cards]:
    return {frozenset(run[:1]): frozenset(run) for run in runs_of(view)}


def _passes(view: SeatView, also: Cards) -> dict[Cards, Cards]:
    likely = _master().expert.likely_passes(view, PASS_CANDIDATES)
    distinct = {representative(view, each): each for each in ([also] if also else []) + [*likely]}
    nearest = [nearest_equivalent(view, each, to=also) for each in distinct]
    return {each: each for each in nearest[:PASS_CANDIDATES]}


def _judged(gap: Gap) -> tuple[Verdict, Reason | None]:
    """On grading's scale. A gap that may be luck counts as nothing."""
    if not gap.is_real:
        return Verdict.FINE, None
    best, other = gap
    losses = other.points - best.points, best.win_chance - other.win_chance
    points, chance = (proven(float(each.mean()), standard_error(each)) for each in losses)
    verdict = verdict_for(weight_of(points, chance))
    reason = explain(gap)
    return verdict, None if reason.cause is Cause.LEVEL else reason


def _figures(prospect: Prospect) -> tuple[float, float, float, float]:
    points, wins = prospect.points, prospect.win_chance
    points_margin, wins_margin = Z_95 * standard_error(points), Z_95 * standard_error(wins)
    return float(points.mean()), points_margin, float(wins.mean()), wins_margin
