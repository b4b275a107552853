from .player import Player, User
from .session import Session

__all__ = ["Player", "Session", "User"]
