from django.dispatch import Signal

player_changed = Signal()
"""Sent with `player` when their name, settings, sharing or sanctions have changed."""
