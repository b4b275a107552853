"""`medium`: sound rules of thumb, with a memory for every card played."""

from functools import partial
from random import Random

from games.engine import Card, Cards, SeatView

from ..endings import card_to_win
from . import moon
from .passing import defensive_pass
from .playing import defensive_card

__all__ = ["Medium"]


class Medium:
    def choose_pass(self, view: SeatView, rng: Random) -> Cards:
        return moon.shooting_pass(view) or defensive_pass(view)

    def choose_card(self, view: SeatView, rng: Random) -> Card:
        return card_to_win(view, rng, partial(_favourite, view))


def _favourite(view: SeatView, among: Cards) -> Card:
    card = moon.shooting_card(view) if moon.is_worth_shooting(view) else moon.stopping_card(view)
    return card if card is not None and card in among else defensive_card(view, among)
