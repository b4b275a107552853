"""The daily deal, and everyone's one try at it."""

from datetime import date

from django.db import models
from django.db.models import OuterRef, Subquery
from django.urls import reverse

from games.models import Game
from games.models.game import new_secret
from profiles.models import Player


class DailyDeal(models.Model):
    """Its keys are drawn when it is first played, so nothing known earlier predicts its cards."""

    day = models.DateField(unique=True)
    deal_key = models.CharField(max_length=64, default=new_secret, editable=False)
    computers_key = models.CharField(max_length=64, default=new_secret, editable=False)
    has_par = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.day.isoformat()

    def get_absolute_url(self) -> str:
        return reverse("daily-past", args=[self.day])


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def revise(self, **changes: object) -> None:
        """An update that the deal's field will notice. Callers hold `boards_locked`."""
        newest = Attempt.objects.filter(deal=OuterRef("deal")).order_by("-revision")
        self.update(revision=Subquery(newest.values("revision")[:1]) + 1, **changes)


class Attempt(models.Model):
    """A try at a deal. A ranked one outlives its player and game, so that no other score moves."""

    deal = models.ForeignKey(DailyDeal, models.CASCADE, related_name="attempts", db_index=False)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="daily_attempt")
    ranked = models.BooleanField()
    """False for a guest's, which is played a day late."""
    closes_at = models.DateTimeField(null=True, blank=True)
    """When it will be ended if it is still being played; none once it has ended."""
    completed = models.BooleanField(default=False)
    """Whether every hand was played in time."""
    listed = models.BooleanField(default=False)
    """Whether the standings name its player. It counts in the field either way."""
    is_par = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)
    """Rises within a deal, so that a reader can ask for what has changed since it last looked."""

    objects = AttemptQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["deal", "player"], name="one_try_each"),
            models.UniqueConstraint(
                fields=["deal"], name="one_par_a_deal", condition=models.Q(is_par=True)
            ),
        ]
        indexes = [
            models.Index(
                fields=["closes_at"],
                name="attempt_open",
                condition=models.Q(closes_at__isnull=False),
            ),
            models.Index(fields=["deal", "revision"], name="attempt_by_revision"),
        ]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"

    @property
    def day(self) -> date:
        return self.deal.day

    @property
    def has_ended(self) -> bool:
        return self.closes_at is None


class HandResult(models.Model):
    """How one hand of an ended attempt went. An unfinished hand has no points and no margin."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveSmallIntegerField()
    passed = models.CharField(max_length=8, blank=True)
    points = models.SmallIntegerField(null=True, blank=True)
    margin = models.SmallIntegerField(null=True, blank=True)
    """In thirds of a point: see `matchpoints.margin`."""

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["attempt", "number"], name="one_result_a_hand")
        ]

    def __str__(self) -> str:
        return f"Hand {self.number}"
