from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from profiles.models import Player

SHORTEST_SECONDS, USUAL_SECONDS, LONGEST_SECONDS = 5, 15, 60


class SponsorMessage(models.Model):
    """While none is active, the site shows its own Hearts tips."""

    title = models.CharField(max_length=80)
    text = models.TextField(max_length=600)
    link = models.URLField(blank=True)
    seconds = models.PositiveSmallIntegerField(
        default=USUAL_SECONDS,
        validators=[MinValueValidator(SHORTEST_SECONDS), MaxValueValidator(LONGEST_SECONDS)],
        help_text="How long a player must watch it.",
    )
    is_active = models.BooleanField("active", default=True)

    def __str__(self) -> str:
        return self.title


class Earning(models.Model):
    """What one game brought one player."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="earnings", db_index=False)
    game_code = models.CharField(max_length=20, db_index=True)
    finished_at = models.DateTimeField()
    gold = models.PositiveIntegerField(default=0)
    feats = models.JSONField(default=dict)
    """What the game counted towards each achievement."""

    sponsor_gold = models.PositiveIntegerField(default=0)
    """On offer for watching a sponsor message."""
    sponsor_message = models.ForeignKey(SponsorMessage, models.SET_NULL, null=True, blank=True)
    sponsor_ends_at = models.DateTimeField(null=True, blank=True)
    sponsor_paid = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "game_code"], name="one_earning_a_game")
        ]

    def __str__(self) -> str:
        return f"{self.gold_paid} gold"

    @property
    def gold_paid(self) -> int:
        return self.gold + (self.sponsor_gold if self.sponsor_paid else 0)
