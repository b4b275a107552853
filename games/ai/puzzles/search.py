"""One search of a position: which choice is best, and whether plainly enough for a puzzle."""

from collections.abc import Sequence
from random import Random
from typing import Self

import numpy as np

from games.engine import Cards, SeatView

from ..reasons.prospect import Array, Prospect, play_out
from ..weights import Weights

LEAST_POINTS = 3.0
LEAST_WIN_CHANCE = 0.10
DEALS = 256
"""In each of the two searches that a puzzle must pass."""


class Search:
    """Every choice, played out in the same imagined deals."""

    def __init__(self, prospects: Sequence[Prospect]) -> None:
        self.best, *self.others = sorted(prospects, key=lambda each: -each.value.mean())

    @classmethod
    def run(
        cls, weights: Weights, view: SeatView, choices: Sequence[Cards], deals: int, rng: Random
    ) -> Self:
        return cls(play_out(weights, view, choices, deals, rng))

    def is_plain(self, share: float = 1.0, errors: float = 0.0) -> bool:
        """Whether the best leads all others by this share of the bar, and these errors more."""
        points = [other.points - self.best.points for other in self.others]
        wins = [self.best.win_chance - other.win_chance for other in self.others]
        if _least(wins, errors) >= share * LEAST_WIN_CHANCE:
            return True
        # Points saved make no answer if they cost the game.
        return _least(points, errors) >= share * LEAST_POINTS and _least(wins, errors) >= 0


def _least(leads: list[Array], errors: float) -> float:
    return min(float(lead.mean() - errors * lead.std() / np.sqrt(len(lead))) for lead in leads)
