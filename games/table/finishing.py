"""The end of a game."""

from collections.abc import Sequence

from django.db.models import Case, When
from django.utils import timezone

from games.models import Game, Seat
from games.signals import game_finished
from games.summary import summaries_of
from profiles.rewards.earnings import reward
from profiles.statistics.tallies import count_game
from profiles.summary import LAST_PLACE

from .state import Table


def finish_game(table: Table) -> None:
    """Call it inside `changing`, which makes it happen exactly once.

    On SQLite every other table waits meanwhile, so each step is taken once for all the players.
    """
    game = table.game
    game.status, game.finished_at = Game.Status.FINISHED, timezone.now()
    game.save(update_fields=["status", "finished_at"])
    for seat in table.seats:
        seat.place, seat.hint = _place(seat, table.seats), None
    places = Case(*(When(pk=seat.pk, then=seat.place) for seat in table.seats))
    game.seats.update(place=places, hint=None)
    if game.voided_at is None:
        summaries = dict(summaries_of(game, table.seats))
        count_game(summaries)
        reward(summaries)
    game_finished.send(Game, game=game, seats=table.seats)


def _place(seat: Seat, seats: Sequence[Seat]) -> int:
    if seat.left:
        return LAST_PLACE
    return 1 + sum(other.total < seat.total for other in seats if not other.left)
