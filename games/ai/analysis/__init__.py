"""A position set out for study, from what one seat could know.

Importing this package compiles nothing: only `weighing` loads the kernels.
"""

from games.engine import NO_CARDS, Cards, SeatView

from .counting import chances_by_counting, voids_of
from .options import Analysis, Option

__all__ = ["Analysis", "Option", "analyse", "chances_by_counting", "voids_of"]


def analyse(view: SeatView, also: Cards = NO_CARDS) -> Analysis:
    """Every legal card, or eight passes with `also` among them. One view has one analysis."""
    from .weighing import weigh

    return weigh(view, also)
