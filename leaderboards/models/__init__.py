from .counted import Entry, Mode, RatingChange, Result
from .daily import Attempt, DailyDeal, HandResult
from .standing import ScoreCount, Standing

__all__ = [
    "Attempt",
    "DailyDeal",
    "Entry",
    "HandResult",
    "Mode",
    "RatingChange",
    "Result",
    "ScoreCount",
    "Standing",
]
