"""Matches between computers."""

from .match import Match, Round
from .results import Summary, summarise
from .running import run_match

__all__ = ["Match", "Round", "Summary", "run_match", "summarise"]
