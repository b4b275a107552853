"""The admin's pages. Importing a module registers its own."""

from . import cases, games, log, players, reports, sanctions, store

__all__ = ["cases", "games", "log", "players", "reports", "sanctions", "store"]
