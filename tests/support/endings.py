"""Hands with a known end."""

from games import engine
from games.models import Seat
from games.table.actions import change
from games.table.commands import Tick

from .playing import play_hand, set_hand

# Whoever holds every club wins every trick.
SUITS = ("AKQJT98765432...", ".AKQJT98765432..", "..AKQJT98765432.")
CLUBS = "...AKQJT98765432"


def play_a_moon(game, player, shooter, totals=(0, 0, 0, 0)):
    holdings = list(SUITS)
    holdings.insert(shooter, CLUBS)
    deal = engine.parse_deal("N:" + " ".join(holdings))
    set_hand(game, engine.Hand.start(game.rules, deal, engine.Direction.HOLD, totals))
    for position, total in enumerate(totals):
        Seat.objects.filter(game=game, position=position).update(total=total)
    change(game.code, Tick())
    return play_hand(game, player)
