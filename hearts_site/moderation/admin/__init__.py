"""The admin's pages. Importing a module registers its own."""

from . import games, players, reports, store  # noqa: F401
