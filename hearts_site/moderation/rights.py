"""The Moderators group: what it may do, to whom, and who is in it."""

from typing import Any

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import transaction

from profiles.models import Player, User

from .errors import ActionError, ActionRefusal, AuthorityError
from .log import log

MODERATORS = "Moderators"


def _every_right_to(*models: str) -> list[str]:
    return [f"{verb}_{model}" for model in models for verb in ("view", "add", "change", "delete")]


RIGHTS = {
    "games": ["view_game", "view_hand"],
    "moderation": ["view_loggedaction", "void_game", "manage_table", "correct_wallet"],
    "profiles": ["view_player"],
    "reports": ["view_report", "change_report", "view_case", "change_case"],
    "rewards": ["view_ledgerentry", *_every_right_to("sponsormessage", "price")],
    "sanctions": [
        "view_sanction",
        "add_sanction",
        "change_sanction",
        *_every_right_to("barredword"),
    ],
}


def set_up_moderators(using: str, **signal: Any) -> None:
    """After every migration, give the group exactly its rights."""
    permissions: list[Permission] = []
    for label, codenames in RIGHTS.items():
        # Django makes them on the same signal, but perhaps later.
        create_permissions(apps.get_app_config(label), verbosity=0, using=using)
        of_app = Permission.objects.using(using).filter(content_type__app_label=label)
        permissions += of_app.filter(codename__in=codenames)
    Group.objects.using(using).get_or_create(name=MODERATORS)[0].permissions.set(permissions)


def require_authority(by: User, *players: Player | None) -> None:
    """Only an administrator may act on staff, which every moderator is."""
    users = [player.user for player in players if player and player.user]
    if not by.is_superuser and any(user.is_staff or user.is_superuser for user in users):
        raise AuthorityError(ActionRefusal.STAFF)


def is_staff(player: Player) -> bool:
    return player.user is not None and player.user.is_staff


@transaction.atomic
def appoint_moderator(by: User, player: Player, *, reason: str) -> None:
    if player.user is None:
        raise ActionError(ActionRefusal.GUEST, row=player)
    User.objects.filter(player=player).update(is_staff=True)
    player.user.groups.add(Group.objects.get(name=MODERATORS))
    log(by, "Made a moderator", player, reason, player)


@transaction.atomic
def dismiss_moderator(by: User, player: Player, *, reason: str) -> None:
    if player.user is None or not player.user.is_staff or player.user.is_superuser:
        raise ActionError(ActionRefusal.NO_MODERATOR, row=player)
    User.objects.filter(player=player).update(is_staff=False)
    player.user.groups.clear()
    log(by, "Dismissed as a moderator", player, reason, player)
