"""`master` as a judge. Like any computer, it is given a seat's view and nothing else."""

from random import Random

import numpy as np

from games.engine import Cards, Hand, Seat, SeatView, seat_view

from ..equivalents import nearest_equivalent, representative
from ..master import Master
from ..odds import Floats, win_chances
from ..reasons.explaining import explain
from ..reasons.gap import Gap
from ..reasons.prospect import play_out
from ..rollout_values import Rollouts
from ..sampling import standard_error
from .decisions import Decision, decisions_of
from .faults import fault_in
from .grades import Estimate, Grade, GradedHand
from .verdicts import Verdict, proven, verdict_for, weight_of

DEALS_TO_CHOOSE = 256
DEALS_TO_MEASURE = 512
DEALS_TO_EXPLAIN = 2048
"""The parts of a gap are smaller than the whole, so it takes more deals to rank them."""
NO_LOSS = Estimate(0.0, 0.0)


class Grader:
    def __init__(self, seed: int = 0) -> None:
        self.master, self.seed = Master(), seed
        self.weights = self.master.expert.weights

    def grade_hand(self, hand: Hand, seat: Seat) -> GradedHand:
        grades = tuple(map(self.grade, decisions_of(hand, seat)))
        if not hand.is_over:
            return GradedHand(grades, None)
        odds = win_chances(np.array(hand.totals), hand.rules, self.weights.odds[hand.rules.preset])
        return GradedHand(grades, round(float(odds[seat]), 3), self.worth_of_deal(hand, seat))

    def worth_of_deal(self, hand: Hand, seat: Seat) -> Estimate:
        """From the seat's view at its first turn, so it knows nothing of how the hand went."""
        if hand.passes[seat]:
            first_turn = hand.before_pass(seat)
        else:
            first_turn = hand.rewound([play.seat for play in hand.plays].index(seat))
        view = seat_view(first_turn, seat)
        favourite, *_ = self.master.candidates(view)
        rollouts = Rollouts(self.weights, view, Random(f"dealt:{self.seed}").getrandbits(64))
        outcomes = rollouts.run([favourite], DEALS_TO_MEASURE)
        return _estimate(outcomes.points - outcomes.scores.mean(axis=-1))

    def grade(self, decision: Decision) -> Grade:
        at, view, chosen = decision
        rng, played = Random(f"grading:{self.seed}:{at}"), representative(view, chosen)
        appraisals = self.master.appraise(view, rng, DEALS_TO_CHOOSE, also=[played])
        own = next(appraisal for appraisal in appraisals if appraisal.cards == played)
        best, win_chance = representative(view, appraisals[0].cards), round(own.win_chance, 3)
        if own.cost == 0 or best == played:
            return Grade(at, chosen, Verdict.BEST, win_chance)
        (cost, cost_error), chance_lost = self._losses(view, played, best, rng)
        if not (weight := weight_of(cost, chance_lost)):
            return Grade(at, chosen, Verdict.FINE, win_chance)
        # A better pass should differ from the player's only in the cards that matter.
        better = nearest_equivalent(view, best, to=chosen)
        reason = explain(
            Gap(*play_out(self.weights, view, [better, chosen], DEALS_TO_EXPLAIN, rng))
        )
        why = (cost, chance_lost, better, fault_in(reason), reason, cost_error)
        return Grade(at, chosen, verdict_for(weight), win_chance, *why)

    def _losses(
        self, view: SeatView, played: Cards, best: Cards, rng: Random
    ) -> tuple[Estimate, float]:
        """The points and the chance of winning that the played cards give away."""
        # Fresh deals: in those that chose it, the best of several was partly just the luckiest.
        rollouts = Rollouts(self.weights, view, rng.getrandbits(64))
        points, win_chance, value, *_ = rollouts.run([best, played], DEALS_TO_MEASURE)
        if not _lead(value):  # Points taken in order to win the game are not lost.
            return NO_LOSS, 0.0
        cost = _estimate(points[:, 1] - points[:, 0]) if _lead(-points) else NO_LOSS
        return cost, round(_lead(win_chance), 3)


def _estimate(samples: Floats) -> Estimate:
    return Estimate(round(float(samples.mean()), 2), round(standard_error(samples), 2))


def _lead(samples: Floats) -> float:
    """How far the first column is ahead of the second, if that is more than noise."""
    gaps = samples[:, 0] - samples[:, 1]
    return proven(float(gaps.mean()), standard_error(gaps))
