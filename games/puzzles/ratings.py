"""How an answer moves two ratings. On Elo's scale, the player has played the puzzle."""

import math
from typing import NamedTuple

from openskill.models import BradleyTerryFull

ODDS_SCALE = 400 / math.log(10)


class Skill(NamedTuple):
    mu: float
    """The rating."""
    sigma: float
    """How unsure it is, and so how fast it moves."""


NEW_PLAYER = Skill(1100.0, 200.0)
NEW_PUZZLE_SIGMA = 120.0

_MODEL = BradleyTerryFull(*NEW_PLAYER, beta=ODDS_SCALE / math.sqrt(2), tau=8.0)


def rate(player: Skill, puzzle: Skill, *, solved: bool) -> tuple[Skill, Skill]:
    teams = [[_MODEL.rating(*player)], [_MODEL.rating(*puzzle)]]
    (one,), (other,) = _MODEL.rate(teams, ranks=[1, 2] if solved else [2, 1])
    return Skill(one.mu, one.sigma), Skill(other.mu, other.sigma)
