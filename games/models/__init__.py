from .game import Game
from .hand import Hand
from .imported import Import
from .presence import Presence, Uptime
from .seat import Seat
from .share import Share

__all__ = ["Game", "Hand", "Import", "Presence", "Seat", "Share", "Uptime"]
