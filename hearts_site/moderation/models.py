"""The moderators' log: writing to it, and finding what it says of a row."""

from django.apps import apps
from django.conf import settings
from django.db import models
from django.db.models import Model, Q
from django.utils import timezone

from games.models import Game
from hearts_site.common.append_only import AppendOnly
from profiles.models import Player, User


def subject_in_words(model: type[models.Model], pk: int | None) -> str:
    """It names nobody, so it can outlive anybody."""
    meta = model._meta
    words = str(meta.verbose_name_plural) if pk is None else f"{meta.verbose_name} {pk}"
    return words.capitalize()


class LoggedAction(AppendOnly):
    """Something a moderator did. People are held by reference, so their names go when they do."""

    at = models.DateTimeField("when", default=timezone.now)
    moderator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    action = models.CharField(max_length=200)
    subject_type = models.CharField(max_length=100)
    """The label of the model that was acted on, such as `games.game`."""
    subject_id = models.BigIntegerField(null=True, blank=True)
    """None for an action on many rows at once."""
    player = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    reason = models.TextField()

    class Meta:
        default_permissions = ["view"]
        permissions = [
            ("void_game", "Can void a game"),
            ("manage_table", "Can close a room or retry a broken game"),
            ("correct_wallet", "Can correct a wallet"),
        ]
        indexes = [models.Index(fields=["subject_type", "subject_id"], name="action_by_subject")]
        constraints = [
            models.CheckConstraint(condition=~models.Q(reason=""), name="action_has_a_reason")
        ]

    def __str__(self) -> str:
        return f"Action {self.pk}"

    @property
    def subject(self) -> str:
        return subject_in_words(apps.get_model(self.subject_type), self.subject_id)


def name_of(row: Model) -> str:
    """For a moderator to read now. The log itself must outlive people, so it holds only ids."""
    if not isinstance(row, Game):
        return str(row)
    people = ", ".join(seat.name for seat in row.seats.all() if not seat.is_computer)
    return subject_in_words(Game, row.pk) + (f" ({people})" if people else "")


def on_any(model: type[Model]) -> Q:
    return Q(subject_type=model._meta.label_lower)


def log(by: User, action: str, row: Model, reason: str, player: Player | None = None) -> None:
    LoggedAction.objects.create(
        moderator=by,
        action=action,
        subject_type=row._meta.label_lower,
        subject_id=row.pk,
        player=player,
        reason=reason,
    )
