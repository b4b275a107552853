"""The order of a player's cards."""

from functools import cache
from itertools import pairwise, permutations

from games.engine import Card, Cards, Suit

RED = (Suit.DIAMONDS, Suit.HEARTS)


def sort_cards(
    cards: Cards, *, falling: bool = False, whole_hand: Cards | None = None
) -> list[Card]:
    """Sort by suit and rank. The suits' order comes from `whole_hand`, so it holds all hand."""
    suits = _alternating(frozenset(card.suit for card in whole_hand or cards))
    return sorted(cards, key=lambda card: (suits.index(card.suit), -card if falling else card))


@cache
def _alternating(suits: frozenset[Suit]) -> tuple[Suit, ...]:
    def clashes(order: tuple[Suit, ...]) -> int:
        return sum((one in RED) == (other in RED) for one, other in pairwise(order))

    return min(permutations(sorted(suits)), key=clashes)
