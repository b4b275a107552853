"""The chance of winning a game from the four totals between hands."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.engine import HouseRule, Rules

Floats = NDArray[np.float64]


def spread(totals: NDArray[Any], limit: int, terms: Floats) -> Floats:
    """How many points' lead makes a seat e times as likely to win.

    It grows with the play that is left, judged by how far the two highest totals have to go.
    """
    to_go = np.sqrt(np.maximum(limit - np.sort(totals, axis=-1)[..., 2:], 0))
    result: Floats = terms[0] + to_go @ terms[1:]
    return result


def is_over(totals: NDArray[Any], rules: Rules) -> NDArray[np.bool_]:
    """Whether the game has ended, for totals along the last axis."""
    over: NDArray[np.bool_] = totals.max(axis=-1) >= rules.limit
    if rules.has(HouseRule.TIE_PLAYS_ON):
        over &= (totals == totals.min(axis=-1, keepdims=True)).sum(axis=-1) == 1
    return over


def win_chances(totals: NDArray[Any], rules: Rules, terms: Floats) -> Floats:
    """Each seat's chance of first place, for totals along the last axis. A shared first counts."""
    behind = totals - totals.min(axis=-1, keepdims=True)
    weights = np.exp(-behind / spread(totals, rules.limit, terms)[..., None])
    shares = weights / weights.sum(axis=-1, keepdims=True)
    chances: Floats = np.where(is_over(totals, rules)[..., None], behind == 0, shares)
    return chances
