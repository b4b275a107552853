"""What happens when a game ends."""

from collections.abc import Sequence

from games.models import Game, Seat

from .achievements import count_achievements
from .daily.recording import record_attempt
from .locking import boards_locked
from .models import Entry
from .outcomes import Outcome, members_in
from .ratings.ladders import count_ratings
from .results import count_results


def enter_game(game: Game, seats: Sequence[Seat]) -> None:
    """Count a finished game. Asked again, it does nothing."""
    with boards_locked():
        if Entry.objects.filter(game=game).exists():
            return
        entry = Entry.objects.create(game=game, members=members_in(seats))
        count_achievements([seat.player_id for seat in seats if seat.player_id])
        if game.kind == Game.Kind.DAILY:
            record_attempt(game)
            return
        outcome = Outcome(entry, seats)
        count_results(outcome)
        count_ratings(outcome)
