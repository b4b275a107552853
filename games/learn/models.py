from django.db import models
from django.utils import timezone

from profiles.models import Player


class Solved(models.Model):
    """An exercise that a player has got right, on any try."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    lesson = models.CharField(max_length=30)
    number = models.PositiveSmallIntegerField()
    solved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "lesson", "number"], name="solved_once")
        ]

    def __str__(self) -> str:
        return f"{self.lesson}, exercise {self.number}"
