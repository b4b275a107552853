"""A computer's try at a puzzle."""

from collections.abc import Sequence
from random import Random

from games.engine import Cards, SeatView, cards_of

from ..computer import Computer, decide
from ..equivalents import nearest_equivalent


def choice_among(
    computer: Computer, view: SeatView, choices: Sequence[Cards], rng: Random
) -> Cards:
    """The choice most like the computer's own, whose pass may not be on offer."""
    own = cards_of(decide(computer, view, rng))
    shuffled = rng.sample(choices, len(choices))
    return max(shuffled, key=lambda choice: len(nearest_equivalent(view, choice, to=own) & own))
