"""Working out every board and rating again from the stored games."""

from datetime import datetime

from django.db.models import Prefetch

from games.models import Game, Seat
from profiles.models import Player

from .achievements import count_achievements
from .daily.recording import record_attempt
from .locking import boards_locked
from .models import Entry, Mode, Result, ScoreCount, Standing
from .outcomes import LOADED_AT_ONCE, members_in
from .ratings.ladders import rerate
from .results import recount_results
from .standings import drop_expired


def rebuild(now: datetime | None = None) -> int:
    """Replace all the figures in one transaction, and give the number of games read."""
    finished = Game.objects.filter(status=Game.Status.FINISHED)
    with boards_locked():
        for model in (Standing, ScoreCount, Result):
            model.objects.all().delete()
        seats = Prefetch("seats", Seat.objects.select_related("player").order_by("position"))
        uncounted = finished.filter(board_entry=None).order_by("finished_at", "pk")
        Entry.objects.bulk_create(
            Entry(game_id=game.pk, members=members_in(list(game.seats.all())))
            for game in uncounted.prefetch_related(seats).iterator(LOADED_AT_ONCE)
        )
        for player_id in Player.objects.values_list("pk", flat=True):
            recount_results(player_id)
            count_achievements([player_id])
        for ladder in Mode:
            rerate(ladder)
        for game in finished.filter(kind=Game.Kind.DAILY).iterator():
            record_attempt(game)
        drop_expired(now)
        return finished.count()
