"""Everyone in a deal's field, as one array.

Each finish moves every other score, so no score is stored. The array is cached instead, and a
visit reads from the database only the attempts that have been revised since.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from django.core.cache import caches
from numpy.typing import NDArray

from ..models import Attempt
from .matchpoints import HANDS, UNFINISHED, Field

NOBODY = 0
"""The player of par, and of an attempt whose player has deleted their data."""
ENTRANT = np.dtype(
    [
        ("attempt", "i8"),
        ("player", "i8"),
        ("listed", "?"),
        ("is_par", "?"),
        ("margins", "i2", HANDS),
    ]
)


class Entrants(NamedTuple):
    revision: int
    rows: NDArray[np.void]

    @property
    def field(self) -> Field:
        return Field(self.rows["margins"])

    @property
    def players(self) -> int:
        return int(np.count_nonzero(~self.rows["is_par"]))


def entrants_of(deal_id: int) -> Entrants:
    """Par, and every ranked attempt that has ended and is not void."""
    cache, key = caches["daily"], f"entrants:{deal_id}"
    known = cache.get(key) or Entrants(-1, np.empty(0, ENTRANT))
    revised = Attempt.objects.filter(deal=deal_id, ranked=True, revision__gt=known.revision)
    fields = ("pk", "player", "listed", "is_par", "hands__number", "hands__margin")
    if not (found := list(revised.values_list("revision", *fields))):
        return known
    margins = defaultdict[tuple[int, int, bool, bool], list[int]](lambda: [UNFINISHED] * HANDS)
    for _, pk, player, listed, is_par, number, margin in found:
        if number:
            entrant = pk, player or NOBODY, listed, is_par
            margins[entrant][number - 1] = UNFINISHED if margin is None else margin
    kept = known.rows[~np.isin(known.rows["attempt"], [row[1] for row in found])]
    new = np.array([(*entrant, hands) for entrant, hands in margins.items()], ENTRANT)
    entrants = Entrants(max(row[0] for row in found), np.concatenate([kept, new]))
    cache.set(key, entrants)
    return entrants
