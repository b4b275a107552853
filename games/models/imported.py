from django.db import models

from profiles.models import Player

from .game import Game


class Import(models.Model):
    """Marks a game that was read from a record, and keeps what the record said of it."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="imported")
    player = models.ForeignKey(Player, models.CASCADE, related_name="imports")
    names = models.JSONField()
    """Each seat's name, North first; blank where the record gave none."""
    date = models.CharField(max_length=40, blank=True)

    def __str__(self) -> str:
        return str(self.game)
