"""What a seat can work out about the hidden cards by counting alone."""

from collections import Counter

from games.engine import BySeat, Card, Seat, SeatView, Suit, by_seat, of_suit
from games.engine.following import cards_left


def voids_of(view: SeatView, seat: Seat) -> list[Suit]:
    """Of the suits that are still out, those that this other seat cannot hold."""
    return [
        suit
        for suit in Suit
        if of_suit(view.outstanding, suit) and not of_suit(view.possible[seat], suit)
    ]


def chances_by_counting(view: SeatView, card: Card) -> BySeat[float]:
    """Of all the deals that fit the view, the share in which each seat holds this hidden card."""
    first, second, third = view.seat.others
    may_hold, room = view.possible, (cards_left(view, first), cards_left(view, second))
    # The ways to deal the other cards, by how many the first two seats get.
    ways = Counter({(0, 0): 1})
    for each in view.outstanding - {card}:
        before, ways = ways, Counter(ways if each in may_hold[third] else ())
        for (one, two), count in before.items():
            if one < room[0] and each in may_hold[first]:
                ways[one + 1, two] += count
            if two < room[1] and each in may_hold[second]:
                ways[one, two + 1] += count
    deals = {
        seat: ways[room[0] - (seat is first), room[1] - (seat is second)]
        for seat in view.seat.others
        if card in may_hold[seat]
    }
    return by_seat(lambda seat: deals.get(seat, 0) / sum(deals.values()))
