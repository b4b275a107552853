from django.db import models
from django.utils import timezone

from games import engine
from games.ai.grading import GradedHand, computer_version
from games.models import Hand
from profiles.models import Player


class Review(models.Model):
    """One seat's decisions in one hand: a place in the queue, and then their grades."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        DONE = "done"
        FAILED = "failed"

    hand = models.ForeignKey(Hand, models.CASCADE, related_name="reviews", db_index=False)
    position = models.PositiveSmallIntegerField(choices=[(s.value, s.label) for s in engine.SEATS])
    player = models.ForeignKey(Player, models.CASCADE, related_name="reviews")
    """Who asked for it."""

    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    queued_at = models.DateTimeField(default=timezone.now)
    claimed_until = models.DateTimeField(default=timezone.now)
    """Until then a process is working on it. If that process dies, another takes over."""
    failures = models.PositiveSmallIntegerField(default=0)

    computer_version = models.CharField(max_length=20, blank=True)
    result = models.JSONField(null=True, blank=True, editable=False)
    """A `GradedHand`, as data."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["hand", "position"], name="one_review_a_seat")
        ]
        indexes = [
            models.Index(
                fields=["queued_at"], name="review_queued", condition=models.Q(status="queued")
            )
        ]

    def __str__(self) -> str:
        return f"{self.hand}, {engine.SEATS[self.position].label}"

    @property
    def is_wanted(self) -> bool:
        """Whether asking again would do anything: it failed, or an older computer made it."""
        return self.status != self.Status.QUEUED and self.computer_version != computer_version()

    @property
    def graded(self) -> GradedHand | None:
        return GradedHand.from_data(self.result) if self.result else None
