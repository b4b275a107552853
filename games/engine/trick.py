"""A trick, finished or under way."""

from collections.abc import Iterator
from typing import NamedTuple

from .deck import NO_CARDS, SUIT_CARDS, Card, Cards, Suit
from .seats import SEATS, BySeat, Seat


class Play(NamedTuple):
    seat: Seat
    card: Card


class Trick(NamedTuple):
    leader: Seat
    cards: tuple[Card, ...] = ()

    @property
    def suit(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == len(SEATS)

    @property
    def to_play(self) -> Seat:
        return self.leader.after(len(self.cards))

    @property
    def best_card(self) -> Card:
        """The highest card so far of the suit led."""
        led = SUIT_CARDS[self.cards[0].suit] if self.cards else NO_CARDS
        return max(led.intersection(self.cards))

    @property
    def winner(self) -> Seat:
        """Who takes the trick as it stands."""
        return self.leader.after(self.cards.index(self.best_card))

    def plays(self) -> Iterator[Play]:
        return (Play(self.leader.after(place), card) for place, card in enumerate(self.cards))

    def with_card(self, card: Card) -> "Trick":
        return Trick(self.leader, (*self.cards, card))


def cards_taken(tricks: tuple[Trick, ...]) -> BySeat[Cards]:
    taken: list[list[Card]] = [[] for _ in SEATS]
    for trick in tricks:
        taken[trick.winner] += trick.cards
    return tuple(frozenset(cards) for cards in taken)
