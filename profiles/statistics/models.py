from django.db import models

from ..models import Player
from .figures import Split, splits_of


class CountedGame(models.Model):
    """One player's counts in one game, from which the tallies can be made again."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    game_code = models.CharField(max_length=20, db_index=True)
    finished_at = models.DateTimeField()
    preset = models.CharField(max_length=10)
    mode = models.CharField(max_length=10)
    level = models.CharField(max_length=10)
    assisted = models.BooleanField()
    counts = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "game_code"], name="one_count_a_game")
        ]

    def __str__(self) -> str:
        return f"A game of player {self.player_id}"

    @property
    def splits(self) -> list[Split]:
        return splits_of(self.preset, self.mode, self.level, assisted=self.assisted)


class SplitFigures(models.Model):
    """A player's figures in one split, kept up to date so that a profile never reads the games."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    split = models.CharField(max_length=32)
    figures = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "split"], name="one_row_a_split")]

    def __str__(self) -> str:
        return self.split
