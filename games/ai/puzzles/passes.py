"""Passes that someone might make, from which a passing puzzle's wrong choices are drawn."""

from collections.abc import Iterator, Sequence

from games.engine import PASS_SIZE, Cards, SeatView, Suit, of_suit

from ..equivalents import representative
from ..position import by_rank

PASSES_OFFERED = 4


def habitual_passes(view: SeatView) -> Iterator[Cards]:
    """The top of a suit, a short suit made void, or the highest cards but for one suit's."""
    for suit in Suit:
        own = sorted(of_suit(view.cards, suit), reverse=True)
        rest = sorted(view.cards.difference(own), key=by_rank, reverse=True)
        for order in (own + rest, rest + own):
            yield frozenset(order[:PASS_SIZE])


def passes_beside(view: SeatView, known: Sequence[Cards]) -> list[Cards]:
    """These passes, and habitual ones to make up the number. No two are equivalent."""
    distinct: dict[Cards, Cards] = {}
    for each in (*known, *habitual_passes(view)):
        distinct.setdefault(representative(view, each), each)
    return list(distinct.values())[:PASSES_OFFERED]
