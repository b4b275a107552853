"""What becomes of a player's reviews, links and imports when they merge, leave or export."""

from typing import Any

from django.db.models import QuerySet

from games import engine
from games.models import Game, Import, Share
from profiles.models import Player

from .models import Review


def merge(guest: Player, member: Player) -> None:
    # Where both sat in one game, the guest's seat is left with nobody to withdraw its link.
    Share.objects.filter(seat__player=guest, seat__game__seats__player=member).delete()
    Review.objects.filter(player=guest).update(player=member)
    Import.objects.filter(player=guest).update(player=member)


def bulk(player: Player) -> list[QuerySet[Any]]:
    return [Review.objects.filter(player=player), Game.objects.filter(imported__player=player)]


def erase(player: Player) -> None:
    Review.objects.filter(player=player).delete()
    Share.objects.filter(seat__player=player).delete()
    Game.objects.filter(imported__player=player).delete()


def export(player: Player) -> dict[str, Any]:
    reviews = Review.objects.filter(player=player, status=Review.Status.DONE).order_by("pk")
    shares = Share.objects.filter(seat__player=player).order_by("pk")
    imports = Import.objects.filter(player=player).order_by("pk")
    return {
        "reviews": (
            {
                "game": review.hand.game.code,
                "hand": review.hand.number,
                "seat": engine.SEATS[review.position].label,
                "computer_version": review.computer_version,
                "result": review.result,
            }
            for review in reviews.select_related("hand__game").iterator(100)
        ),
        "shared_games": list(shares.values_list("seat__game__code", flat=True)),
        "imports": [
            {"game": each.game.code, "names": each.names, "date": each.date}
            for each in imports.select_related("game")
        ],
    }
