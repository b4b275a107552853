import secrets

from django.db import models
from django.utils.translation import gettext

from games.models import Game
from profiles.models import Player

LONGEST_NAME = 30


def new_invitation() -> str:
    return secrets.token_hex(12)


class RoomQuerySet(models.QuerySet["Room"]):
    def waiting(self) -> "RoomQuerySet":
        return self.filter(game__status=Game.Status.WAITING).select_related("game")


class Room(models.Model):
    """What a live game needs while it waits for people. It is deleted when the wait ends."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="room")
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    password = models.CharField(max_length=128, blank=True, editable=False)
    """Hashed. Blank if only an invitation admits people, and in a public room."""
    invitation = models.CharField(max_length=24, default=new_invitation, editable=False)
    is_rematch = models.BooleanField(default=False)

    creator = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    removed = models.ManyToManyField(Player, blank=True, related_name="+")
    """Those whom the host has sent out, and who may not come back."""
    form_key = models.CharField(max_length=32, blank=True, editable=False)
    """Names the form that asked for the room, so that sending it twice opens one."""

    objects = RoomQuerySet.as_manager()

    def __str__(self) -> str:
        if self.is_rematch:
            return gettext("Rematch")
        return self.name or self.game.get_kind_display()

    def get_absolute_url(self) -> str:
        return self.game.get_absolute_url()

    @property
    def is_public(self) -> bool:
        return self.game.traits.is_public

    @property
    def is_by_invitation(self) -> bool:
        return not (self.is_public or self.password)

    @property
    def invitation_url(self) -> str:
        return f"{self.get_absolute_url()}?invitation={self.invitation}"


class Lobby(models.Model):
    """One row, locked by every change of who sits where, so that those happen one at a time."""

    def __str__(self) -> str:
        return "The lobby"
