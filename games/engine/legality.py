"""Which cards may be played, and why the others may not."""

from typing import NamedTuple

from .deck import HEARTS, TWO_OF_CLUBS, Cards, of_suit
from .errors import Illegal
from .rules import Rules
from .trick import Trick


class Choice(NamedTuple):
    legal: Cards
    restriction: str = ""
    """Why any other card that the seat holds may not be played."""


def choice_of(
    cards: Cards, trick: Trick, rules: Rules, *, first_trick: bool, hearts_broken: bool
) -> Choice:
    led = trick.suit
    if led is None:
        if first_trick:
            return Choice(cards & {TWO_OF_CLUBS}, Illegal.NOT_THE_TWO)
        if hearts_broken:
            return Choice(cards)
        return Choice((cards - HEARTS) or cards, Illegal.HEARTS_UNBROKEN)
    if following := of_suit(cards, led):
        return Choice(following, Illegal[f"FOLLOW_{led.name}"])
    if first_trick:
        harmless = cards - rules.barred_on_first_trick
        return Choice(harmless or cards, Illegal.FIRST_TRICK)
    return Choice(cards)
