"""Positions with one plainly best choice, and the miner that finds them in self-play.

Importing this package compiles nothing: only `search` and what imports it load the kernels.
"""

from .collection import SHIPPED, read_puzzles, shipped_puzzles, write_puzzles
from .puzzle import Option, Puzzle, Theme

__all__ = [
    "SHIPPED",
    "Option",
    "Puzzle",
    "Theme",
    "read_puzzles",
    "shipped_puzzles",
    "write_puzzles",
]
