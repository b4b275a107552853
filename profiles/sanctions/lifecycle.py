"""What becomes of sanctions and blocks when a player is merged, erased or exported."""

import re
from typing import Any

from django.db.models import QuerySet

from profiles.models import Player
from profiles.signals import player_changed

from .models import Block, Sanction

REDACTED = "[deleted]"


def merge(guest: Player, member: Player) -> None:
    """Logging in sheds no sanction, and escapes no block."""
    for own, other in (("blocker", "blocked"), ("blocked", "blocker")):
        already = Block.objects.filter(**{own: member}).values_list(other, flat=True)
        blocks = Block.objects.filter(**{own: guest})
        blocks.filter(**{f"{other}__in": [member.pk, *already]}).delete()
        blocks.update(**{own: member})
    guest.chosen_names.exclude(name__in=member.chosen_names.values("name")).update(player=member)
    if guest.sanctions.update(player=member):
        player_changed.send(Player, player=member)


def erase(player: Player) -> None:
    """Their own rows go with them. Their name is struck with the log's copy of each reason."""
    redact_address(player, Sanction.objects.all(), "reason")


def export(player: Player) -> dict[str, Any]:
    return {
        "sanctions": [
            {
                "sanction": sanction.title,
                "reason": sanction.reason,
                "former_name": sanction.former_name,
                "given": sanction.created_at,
                "ends": sanction.ends_at,
                "state": sanction.state,
            }
            for sanction in player.sanctions.order_by("pk")
        ],
        "names": list(player.chosen_names.order_by("since").values_list("name", flat=True)),
        "blocked": list(player.blocks.order_by("pk").values_list("blocked__name", flat=True)),
    }


def redact_names(player: Player, rows: QuerySet[Any], *fields: str, dated_by: str) -> None:
    """Replace each name that the player has had, in the rows written since they took it.

    Anyone can take a common word as a name, so pass only rows that could be about this player.
    """
    for chosen in sorted(player.chosen_names.all(), key=lambda each: -len(each.name)):
        _redact(chosen.name, rows.filter(**{f"{dated_by}__gte": chosen.since}), fields)


def redact_address(player: Player, rows: QuerySet[Any], *fields: str) -> None:
    """Replace the player's mail address, which can mean nobody else wherever it stands."""
    if player.user and player.user.email:
        _redact(player.user.email, rows, fields)


def _redact(term: str, rows: QuerySet[Any], fields: tuple[str, ...]) -> None:
    mention = re.compile(rf"(?<!\w){re.escape(term)}(?!\w)", re.IGNORECASE)
    for field in fields:
        longest = rows.model._meta.get_field(field).max_length
        suspects = rows.filter(**{f"{field}__iregex": re.escape(term)})
        for pk, text in list(suspects.values_list("pk", field)):
            rows.filter(pk=pk).update(**{field: mention.sub(REDACTED, text)[:longest]})
