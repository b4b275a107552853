"""What becomes of the log when a player is merged or erased: the only edits that it allows."""

from django.db.models import Q

from games.models import Game
from games.reports.lifecycle import who_has_met
from profiles.models import Player
from profiles.sanctions.lifecycle import REDACTED, redact_address, redact_names
from profiles.sanctions.models import BarredWord, Sanction

from .models import LoggedAction, on_any


def merge(guest: Player, member: Player) -> None:
    LoggedAction.unguarded().filter(player=guest).update(player=member)


def erase(player: Player) -> None:
    LoggedAction.unguarded().filter(player=player).update(reason=REDACTED)
    redact_address(player, LoggedAction.unguarded(), "reason", "action")
    nearby = who_has_met(player, "player")
    entries = LoggedAction.unguarded().filter(nearby | _could_name(player))
    redact_names(player, entries, "reason", "action", dated_by="at")
    redact_names(player, Sanction.objects.filter(nearby), "reason", dated_by="created_at")


def _could_name(player: Player) -> Q:
    """Entries on the player's games, on barred words, which are often names, and their own."""
    on_their_games = on_any(Game) & Q(subject_id__in=player.seats.values("game"))
    return on_their_games | on_any(BarredWord) | Q(moderator__player=player)
