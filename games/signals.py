from django.dispatch import Signal

game_finished = Signal()
"""Sent once a game, with `game` and its four `seats`, in the transaction that settles it."""

script_answered = Signal()
"""Sent with a scripted `table`, in the transaction that saves its player's choice."""
