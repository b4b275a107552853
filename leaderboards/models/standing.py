"""The boards as they are read. Only `leaderboards.standings` writes these."""

from django.db import models

from profiles.models import Player

KEY_LENGTH = 48


class Standing(models.Model):
    """One player's score on one board."""

    board = models.CharField(max_length=KEY_LENGTH)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    score = models.IntegerField()
    listed = models.BooleanField()
    expires_at = models.DateTimeField(null=True, blank=True)
    """The end of its week or month, or of a rating's time on the board without a game."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "board"], name="one_standing_each")
        ]
        indexes = [
            models.Index(
                fields=["board", "-score", "player"],
                name="standings_in_order",
                condition=models.Q(listed=True),
            ),
            models.Index(
                fields=["expires_at"],
                name="standing_expiry",
                condition=models.Q(expires_at__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.score} on {self.board}"


class ScoreCount(models.Model):
    """How many listed players have a score. A rank is a sum of these, not a count of players."""

    board = models.CharField(max_length=KEY_LENGTH)
    score = models.IntegerField()
    players = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["board", "score"], name="one_count_a_score")]

    def __str__(self) -> str:
        return f"{self.players} with {self.score} on {self.board}"
