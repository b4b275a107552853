from typing import Any

from django.db import models
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from profiles.models import Player


class ChosenName(models.Model):
    """A name that a player has had. Only text written since they took it can mean them by it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="chosen_names", db_index=False)
    name = models.CharField(max_length=40)
    since = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "name"], name="one_row_a_name")]

    def __str__(self) -> str:
        return self.name


@receiver(post_save, sender=Player)
def remember_name(
    instance: Player, update_fields: frozenset[str] | None, raw: bool, **signal: Any
) -> None:
    if raw:  # A dump that is being loaded brings its own rows.
        return
    if instance.name_key and (update_fields is None or "name" in update_fields):
        ChosenName.objects.get_or_create(player=instance, name=instance.name)
