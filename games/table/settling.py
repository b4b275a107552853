"""Counting a finished game: statistics, coins and the boards.

It takes as long as dozens of cards, so it follows the game's last card in short transactions of its
own. The game stays due until the last is done, and the earlier ones may be repeated.
"""

from collections.abc import Iterator
from functools import partial

from django.db import transaction
from django.db.models import QuerySet

from games.models import Game
from games.signals import game_finished
from games.summary import summaries_of
from profiles.rewards.earnings import reward
from profiles.statistics.tallies import count_game


def unsettled() -> QuerySet[Game]:
    return Game.objects.filter(status=Game.Status.FINISHED, due_at__isnull=False)


def settlement(game_id: int) -> Iterator[None]:
    """It yields between transactions, where others may write."""
    waiting = unsettled().filter(pk=game_id)
    if (game := waiting.first()) is None:
        return
    seats = list(game.seats.select_related("player").order_by("position"))
    summaries = {} if game.voided_at else dict(summaries_of(game, seats))

    def conclude() -> None:
        game_finished.send(Game, game=game, seats=seats)
        waiting.update(due_at=None)

    for part in (partial(count_game, summaries), partial(reward, summaries), conclude):
        yield
        with transaction.atomic():
            # Whatever would outdate the summaries, such as a merge, settles the game first.
            if not waiting.select_for_update().exists():
                return
            part()


def settle(games: QuerySet[Game]) -> None:
    """Those of these games that are waiting for it, now."""
    for game_id in unsettled().filter(pk__in=games).values_list("pk", flat=True):
        list(settlement(game_id))
