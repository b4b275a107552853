"""From what a decision cost to what it is called."""

from enum import StrEnum

from ..reasons import NOISE

POINTS_A_WIN = 25
"""Late in a game a card can cost the win and no points, so 4% of a win weighs as a point."""


class Verdict(StrEnum):
    BEST = "best"
    FINE = "fine"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_flagged(self) -> bool:
        return self in LEAST_WEIGHT

    @property
    def mark(self) -> str:
        """As in a chess annotation."""
        return _MARKS[self]


LEAST_WEIGHT = {Verdict.BLUNDER: 5.0, Verdict.MISTAKE: 2.0, Verdict.INACCURACY: 0.75}
_MARKS = dict(zip(Verdict, ("★", "✓", "?!", "?", "??"), strict=True))


def proven(gap: float, error: float) -> float:
    return gap if gap > NOISE * error else 0.0


def weight_of(points: float, chance_lost: float) -> float:
    return max(points, POINTS_A_WIN * chance_lost)


def verdict_for(weight: float) -> Verdict:
    """The verdict on a choice that was not the computer's own."""
    return next((each for each, least in LEAST_WEIGHT.items() if weight >= least), Verdict.FINE)
