from datetime import datetime

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from profiles.models import Player

MAX_REASON_LENGTH = 500


def _not_ended(now: datetime) -> Q:
    return Q(lifted_at=None) & (Q(ends_at=None) | Q(ends_at__gt=now))


class SanctionQuerySet(models.QuerySet["Sanction"]):
    def in_force(self, now: datetime | None = None) -> "SanctionQuerySet":
        """The longest first."""
        longest = F("ends_at").desc(nulls_first=True)
        return self.filter(_not_ended(now or timezone.now())).order_by(longest, "-pk")


class Sanction(models.Model):
    class Kind(models.TextChoices):
        WARNING = "warning", "Warning"
        NAME = "name", "Name reset"
        BOARDS = "boards", "Hidden from the leaderboards"
        LIVE = "live", "Barred from live tables"
        BAN = "ban", "Ban"  # One with an end is called a suspension.

    player = models.ForeignKey(Player, models.CASCADE, related_name="sanctions")
    kind = models.CharField(max_length=10, choices=Kind)
    reason = models.TextField()
    former_name = models.CharField(max_length=40, blank=True)
    former_name_key = models.TextField(blank=True, editable=False, db_index=True)
    """What a reset took away. Nobody may use it until the reset is lifted."""
    created_at = models.DateTimeField("given", default=timezone.now)
    ends_at = models.DateTimeField("ends", null=True, blank=True)
    lifted_at = models.DateTimeField("lifted", null=True, blank=True)
    read_at = models.DateTimeField("read by the player", null=True, blank=True)
    has_lapsed = models.BooleanField(default=False)
    """Whether the other apps have been told that its time ran out."""

    objects = SanctionQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Sanction {self.pk}"

    @property
    def is_in_force(self) -> bool:
        return self.lifted_at is None and (self.ends_at is None or self.ends_at > timezone.now())

    @property
    def title(self) -> str:
        is_suspension = self.kind == self.Kind.BAN and self.ends_at
        return "Suspension" if is_suspension else self.get_kind_display()

    @property
    def state(self) -> str:
        if self.lifted_at:
            return "Lifted"
        return "In force" if self.is_in_force else "Ended"

    @property
    def headline(self) -> str:
        """What happened, in words for the player."""
        until = f" until {self.ends_at:%d %B %Y, %H:%M} UTC" if self.ends_at else ""
        headlines: dict[str, str] = {
            self.Kind.WARNING: "A moderator has warned you.",
            self.Kind.NAME: "A moderator has reset your name.",
            self.Kind.BOARDS: f"You are hidden from the leaderboards{until}.",
            self.Kind.LIVE: f"You are barred from live tables{until}.",
            self.Kind.BAN: f"You are suspended{until}." if until else "You are banned.",
        }
        return headlines[self.kind]

    @property
    def explanation(self) -> str:
        return f"{self.headline} Reason: {self.reason}"
