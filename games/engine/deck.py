"""Cards, suits and sets of cards."""

from collections.abc import Iterable
from enum import IntEnum

RANK_LETTERS = "23456789TJQKA"
RANK_LABELS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
RANK_NAMES = (*RANK_LABELS[:9], "jack", "queen", "king", "ace")
HAND_SIZE = 13


class Suit(IntEnum):
    """In this order the colours alternate."""

    CLUBS = 0
    DIAMONDS = 1
    SPADES = 2
    HEARTS = 3

    @property
    def letter(self) -> str:
        return "CDSH"[self]

    @property
    def symbol(self) -> str:
        return "♣♦♠♥"[self]

    @property
    def plural(self) -> str:
        return self.name.lower()

    @property
    def singular(self) -> str:
        return self.plural[:-1]


_SUITS = tuple(Suit)
_CODES = [rank + suit.letter for suit in Suit for rank in RANK_LETTERS]
_NAMES = [f"{rank} of {suit.plural}" for suit in Suit for rank in RANK_NAMES]


class Card(int):
    """One of 52: thirteen times the suit plus the rank, so cards sort by suit and then rank."""

    __slots__ = ()

    @classmethod
    def of(cls, suit: Suit, rank: int) -> "Card":
        return _CARDS[suit * HAND_SIZE + rank]

    @property
    def suit(self) -> Suit:
        return _SUITS[self // HAND_SIZE]

    @property
    def rank(self) -> int:
        """From 0 for the two to 12 for the ace."""
        return self % HAND_SIZE

    @property
    def code(self) -> str:
        """As in records and forms: ``TH``."""
        return _CODES[self]

    @property
    def label(self) -> str:
        """As in a sentence: ``10♥``."""
        return RANK_LABELS[self.rank] + self.suit.symbol

    @property
    def name(self) -> str:
        """As spoken: ``10 of hearts``."""
        return _NAMES[self]

    def __repr__(self) -> str:
        return self.code

    __str__ = __repr__


_CARDS = [Card(number) for number in range(52)]

Cards = frozenset[Card]

NO_CARDS: Cards = frozenset()
DECK: Cards = frozenset(_CARDS)
SUIT_CARDS = {suit: frozenset(card for card in DECK if card.suit is suit) for suit in Suit}
HEARTS = SUIT_CARDS[Suit.HEARTS]

TWO_OF_CLUBS = Card.of(Suit.CLUBS, 0)
JACK_OF_DIAMONDS = Card.of(Suit.DIAMONDS, 9)
QUEEN_OF_SPADES = Card.of(Suit.SPADES, 10)
PENALTY_CARDS = HEARTS | {QUEEN_OF_SPADES}


def of_suit(cards: Cards, suit: Suit) -> Cards:
    return cards & SUIT_CARDS[suit]


def codes(cards: Iterable[Card]) -> str:
    """Write cards in the order given: ``2C 9C JC AC``."""
    return " ".join(map(_CODES.__getitem__, cards))
