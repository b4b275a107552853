"""The moments in a hand when a seat had a real choice."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine import Cards, Hand, Seat, SeatView, is_foregone, seat_view

from ..equivalents import runs_of


class Decision(NamedTuple):
    at: int | None
    """How many cards had been played; none for the pass."""
    view: SeatView
    chosen: Cards


def decisions_of(hand: Hand, seat: Seat) -> Iterator[Decision]:
    """All but forced cards, and cards played when nothing could change the score."""
    position = Hand.start(hand.rules, hand.deal, hand.direction, hand.totals_before)
    if hand.passes[seat]:
        yield Decision(None, seat_view(position, seat), hand.passes[seat])
    position = position.with_passes(hand.passes)
    for at, play in enumerate(hand.plays):
        if play.seat is seat:
            view = seat_view(position, seat)
            if len(runs_of(view)) > 1 and not is_foregone(view):
                yield Decision(at, view, frozenset({play.card}))
        position = position.apply(play)
