from django.db import models

from games.models import Hand
from profiles.models import Player

from .ratings import Skill

ID_LENGTH = 16
CHOICE_LENGTH = len("QS KS AS")


class PuzzleRating(models.Model):
    """Until someone answers a puzzle, its rating is the one that it was shipped with."""

    puzzle = models.CharField(max_length=ID_LENGTH, primary_key=True)
    mu = models.FloatField()
    sigma = models.FloatField()

    def __str__(self) -> str:
        return self.puzzle


class Answer(models.Model):
    """A player's first try at a puzzle. Their rating and streaks follow from these."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="answers", db_index=False)
    puzzle = models.CharField(max_length=ID_LENGTH)
    chosen = models.CharField(max_length=CHOICE_LENGTH)
    solved = models.BooleanField()
    answered_at = models.DateTimeField()

    puzzle_mu = models.FloatField()
    puzzle_sigma = models.FloatField()
    """The puzzle's rating at the time, from which a merged player is rated again."""
    mu = models.FloatField()
    sigma = models.FloatField()
    """The player's rating afterwards."""
    change = models.SmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="one_first_try")]

    def __str__(self) -> str:
        return f"{self.puzzle}: {self.chosen}"

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)


class Retry(models.Model):
    """A player's latest try at one of their own mistakes."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="retries")
    hand = models.ForeignKey(Hand, models.CASCADE, related_name="retries", db_index=False)
    step = models.PositiveSmallIntegerField()
    """0 for the pass, or else the number of the card in the hand, from 1."""
    chosen = models.CharField(max_length=CHOICE_LENGTH)
    reason = models.JSONField(null=True, blank=True, editable=False)
    """A `Reason`, as data, if the choice was a new one and proved worse."""
    due_at = models.DateTimeField(null=True, blank=True)
    """When a missed one comes back. None once it is solved."""

    class Meta:
        verbose_name_plural = "retries"
        constraints = [
            models.UniqueConstraint(fields=["hand", "step", "player"], name="one_retry_a_mistake")
        ]

    def __str__(self) -> str:
        return f"{self.hand}, step {self.step}"

    @property
    def solved(self) -> bool:
        return self.due_at is None
