"""What becomes of a player's answers when they merge, leave or export."""

from typing import Any

from django.db.models import Exists, F, OuterRef, QuerySet

from profiles.models import Player

from .answering import IN_ORDER, rate_again


def merge(guest: Player, member: Player) -> None:
    """Where both tried one puzzle or one mistake, the account's try stands."""
    guest.answers.filter(puzzle__in=member.answers.values("puzzle")).delete()
    if guest.answers.update(player=member):
        rate_again(member)
    same = member.retries.filter(hand=OuterRef("hand"), step=OuterRef("step"))
    guest.retries.filter(Exists(same)).delete()
    guest.retries.update(player=member)


def bulk(player: Player) -> list[QuerySet[Any]]:
    return [player.answers.all(), player.retries.all()]


def erase(player: Player) -> None:
    for rows in bulk(player):
        rows.delete()


def export(player: Player) -> dict[str, Any]:
    answers = player.answers.order_by(*IN_ORDER).values(
        "puzzle", "chosen", "solved", "answered_at", rating=F("mu")
    )
    retries = player.retries.select_related("hand__game").order_by("pk")
    return {
        "answers": answers.iterator(100),
        "mistakes": (
            {
                "game": retry.hand.game.code,
                "hand": retry.hand.number,
                "step": retry.step,
                "chosen": retry.chosen,
                "solved": retry.solved,
                "reason": retry.reason,
                "due": retry.due_at,
            }
            for retry in retries.iterator(100)
        ),
    }
