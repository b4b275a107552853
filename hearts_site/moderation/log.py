"""Writing to the moderators' log, and finding what it says of a row."""

from django.db.models import Model, Q

from games.models import Game
from profiles.models import Player, User

from .models import LoggedAction, subject_in_words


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
