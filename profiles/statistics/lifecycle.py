"""A player's statistics, when players merge or go, or a game is voided."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from ..models import Player
from .figures import as_left
from .models import CountedGame, SplitFigures
from .tallies import rebuild, tallies_of


@transaction.atomic
def merge(guest: Player, member: Player) -> None:
    """Where both sat in one game, only the member's seat counts."""
    theirs = CountedGame.objects.filter(player=member)
    moving = CountedGame.objects.filter(player=guest).exclude(
        game_code__in=theirs.values("game_code")
    )
    if moving.update(player=member):
        rebuild(member)
    erase(guest)


@transaction.atomic
def count_as_left(player: Player, game_code: str) -> None:
    for counted in CountedGame.objects.filter(player=player, game_code=game_code):
        counted.counts = as_left(counted.counts)
        counted.save(update_fields=["counts"])
        rebuild(player)


def bulk(player: Player) -> list[QuerySet[Any]]:
    return [CountedGame.objects.filter(player=player)]


def erase(player: Player) -> None:
    CountedGame.objects.filter(player=player).delete()
    SplitFigures.objects.filter(player=player).delete()


def export(player: Player) -> dict[str, Any]:
    return {split: figures.as_stored() for split, figures in sorted(tallies_of(player).items())}


def void(game_code: str) -> None:
    """The tallies follow at their next `rebuild`."""
    CountedGame.objects.filter(game_code=game_code).delete()
