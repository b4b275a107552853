from .game import Game, Import
from .hand import Hand
from .presence import Presence, Uptime
from .seat import Seat, Share

__all__ = ["Game", "Hand", "Import", "Presence", "Seat", "Share", "Uptime"]
