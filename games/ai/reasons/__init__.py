"""Why one choice is better than another, from playing both out in the same imagined deals.

Importing this package compiles nothing: only `advice` and what it imports load the kernels.
"""

from random import Random

from games.engine import Action, SeatView, cards_of

from .claims import Claim
from .reason import NOISE, Cause, Reason, reason_from

__all__ = ["NOISE", "Cause", "Claim", "Reason", "reason_for", "reason_from"]


def reason_for(view: SeatView, action: Action) -> str:
    """How this pass or card compares with its most natural alternative, in English."""
    from .advice import advise

    return advise(view, cards_of(action), Random(0)).reason.worded()
