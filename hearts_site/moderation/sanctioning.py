"""Giving a sanction and lifting it. Both take effect at once."""

from datetime import timedelta

from django.utils import timezone

from games.kinds import Leaving
from games.rooms.lifecycle import unseat
from games.table.display.frames import disconnect, tell
from hearts_site.common.transactions import after_commit
from profiles import names
from profiles.models import Player, User
from profiles.models.player import is_guest_name
from profiles.sanctions.models import Sanction
from profiles.signals import player_changed

from ..personal_data.locking import players_locked
from .errors import ActionError, ActionRefusal, AuthorityError
from .log import log
from .rights import require_authority

Kind = Sanction.Kind
TIMELESS = (Kind.WARNING, Kind.NAME)


def impose(
    by: User, player: Player, *, kind: str, reason: str, length: timedelta | None = None
) -> Sanction:
    """With no length, it stands until it is lifted."""
    require_authority(by, player)
    if player.user_id == by.pk:
        raise AuthorityError(ActionRefusal.ONESELF)
    with players_locked(player):
        if player.sanctions.filter(kind=kind, reason=reason, read_at=None).in_force().exists():
            raise ActionError(ActionRefusal.REPEATED, row=player)
        sanction = Sanction(player=player, kind=kind, reason=reason)
        if length and kind not in TIMELESS:
            sanction.ends_at = sanction.created_at + length
        if kind == Kind.NAME:
            sanction.former_name, sanction.former_name_key = player.name, player.name_key
            names.reset_name(player)
        sanction.save()
        if kind in (Kind.LIVE, Kind.BAN):
            unseat(player, Leaving.BARRED)
        player_changed.send(Player, player=player)
        until = f" until {sanction.ends_at:%Y-%m-%d %H:%M}" if sanction.ends_at else ""
        log(by, sanction.title + until, sanction, reason, player)
        after_commit(_reach_sockets, sanction)
    return sanction


def _reach_sockets(sanction: Sanction) -> None:
    tell(sanction.player, sanction.explanation)
    if sanction.kind == Kind.BAN:
        disconnect(sanction.player)


def lift(by: User, sanction: Sanction, *, reason: str) -> None:
    player = sanction.player
    require_authority(by, player)
    with players_locked(player):
        if not Sanction.objects.filter(pk=sanction.pk).in_force().update(lifted_at=timezone.now()):
            raise ActionError(ActionRefusal.ENDED, row=sanction)
        if sanction.kind == Kind.NAME:
            _restore_name(player, sanction.former_name)
        player_changed.send(Player, player=player)
        log(by, f"Lifted: {sanction.title.lower()}", sanction, reason, player)


def _restore_name(player: Player, name: str) -> None:
    """Unless the player has chosen another since. A reset leaves a member's login as it was."""
    is_unchanged = player.user.username == name if player.user else is_guest_name(player.name)
    if is_unchanged and not names.is_taken(name, by_other_than=player):
        names.rename(player, name)
