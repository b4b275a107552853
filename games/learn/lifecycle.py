"""What becomes of a player's progress in the lessons when they merge, leave or export."""

from typing import Any

from profiles.models import Player

from .models import Solved


def merge(guest: Player, member: Player) -> None:
    Solved.objects.bulk_create(
        (Solved(player=member, **row) for row in _rows_of(guest)), ignore_conflicts=True
    )
    erase(guest)


def erase(player: Player) -> None:
    Solved.objects.filter(player=player).delete()


def export(player: Player) -> dict[str, Any]:
    return {"solved": _rows_of(player)}


def _rows_of(player: Player) -> list[dict[str, Any]]:
    rows = Solved.objects.filter(player=player).order_by("pk")
    return [dict(row) for row in rows.values("lesson", "number", "solved_at")]
