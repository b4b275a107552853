"""What an analysis gives."""

from typing import NamedTuple

from games.engine import BySeat, Cards

from ..grading import Verdict
from ..reasons import Reason


class Option(NamedTuple):
    cards: Cards
    equals: Cards
    """Those cards, and any others that come to the same."""
    verdict: Verdict
    points: float
    """The seat's mean score for the whole hand."""
    points_margin: float
    """Each margin is half of a 95% interval."""
    win_chance: float
    win_margin: float
    reason: Reason | None
    """For the best option, why. For another, why not, if it is proven worse."""


class Analysis(NamedTuple):
    options: tuple[Option, ...]
    """The best first."""
    queen: BySeat[float] | None
    """Each seat's chance of holding the queen of spades, if it is hidden and play has begun."""
    deals: int
