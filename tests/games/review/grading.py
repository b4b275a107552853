"""Grades made up for tests of what is done with them."""

from games.ai.grading import Estimate, Fault, Grade, GradedHand, decisions_of
from games.ai.grading.verdicts import verdict_for
from games.review.queue import grade_next


def rising_costs(hand, seat):
    """The first decision costs nothing, and each of the others a point more than the last."""
    grades = (
        Grade(at, chosen, verdict_for(cost), 0.25, cost, 0, view.legal - chosen, Fault.LED_HIGH)
        for cost, (at, view, chosen) in enumerate(decisions_of(hand, seat))
    )
    return GradedHand(tuple(grades), 0.5, Estimate(-1.5, 0.3))


def grade_all(grading=rising_costs):
    count = 0
    while grade_next(grading):
        count += 1
    return count
