"""Writing to the moderators' log, and finding what it says of a row."""

from django.db.models import Model, Q

from profiles.models import Player, User

from .models import LoggedAction, subject_in_words


def subject_of(row: Model) -> str:
    return subject_in_words(type(row), row.pk)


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
