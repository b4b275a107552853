"""Puzzles on the site: the shipped ones, which are rated, and a player's own mistakes."""
