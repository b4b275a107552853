"""Passes that someone might make, from which a passing puzzle's wrong choices are drawn."""

from collections.abc import Iterator

from games.engine import PASS_SIZE, Cards, SeatView, Suit, of_suit

from ..position import by_rank


def habitual_passes(view: SeatView) -> Iterator[Cards]:
    """The top of a suit, a short suit made void, or the highest cards but for one suit's."""
    for suit in Suit:
        own = sorted(of_suit(view.cards, suit), reverse=True)
        rest = sorted(view.cards.difference(own), key=by_rank, reverse=True)
        for order in (own + rest, rest + own):
            yield frozenset(order[:PASS_SIZE])
