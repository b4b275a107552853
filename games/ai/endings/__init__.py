"""Second thoughts for `medium` and `expert`: the game matters more than the hand."""

from collections.abc import Callable
from random import Random

from games.engine import QUEEN_OF_SPADES, Card, Cards, SeatView

from ..position import beats_trick
from .last_tricks import SEARCHED_TRICKS, best_by_search
from .prospects import is_queen_worth_keeping, sound_cards


def card_to_win(view: SeatView, rng: Random, favourite: Callable[[Cards], Card]) -> Card:
    """A level's favourite of the legal cards, unless another is plainly better for the game."""
    card = favourite(view.legal)
    if len(view.cards) <= SEARCHED_TRICKS:
        return best_by_search(view, rng, card)
    sound = sound_cards(view, card)
    if card not in sound:
        card = favourite(sound)
    if card == QUEEN_OF_SPADES and not beats_trick(view, card) and len(sound) > 1:
        instead = favourite(sound - {card})
        return instead if is_queen_worth_keeping(view, instead) else card
    return card
