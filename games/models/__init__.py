from .game import Game
from .hand import Hand
from .imported import Import
from .presence import Presence
from .pulse import Pulse
from .seat import Seat
from .share import Share

__all__ = ["Game", "Hand", "Import", "Presence", "Pulse", "Seat", "Share"]
