"""Counting a game that has ended, and the trophies and medals that it brought."""

from collections import Counter
from collections.abc import Collection, Sequence

from games.models import Game, Seat
from profiles.rewards.models import Award

from . import standings
from .boards import ACHIEVEMENTS
from .daily.recording import record_attempt
from .locking import boards_locked
from .models import Entry, Standing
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
        if game.traits.shares_deals:
            record_attempt(game)
            return
        outcome = Outcome(entry, seats)
        count_results(outcome)
        count_ratings(outcome)


@boards_locked()
def count_achievements(player_ids: Collection[int]) -> None:
    held = Counter(Award.objects.filter(player__in=player_ids).values_list("player", flat=True))
    board = Standing.objects.filter(player__in=player_ids, board=ACHIEVEMENTS.key)
    shown = dict(board.values_list("player", "score"))
    if emptied := shown.keys() - held.keys():
        standings.remove(board.filter(player__in=emptied))
    standings.set_scores(
        {(each, ACHIEVEMENTS): count for each, count in held.items() if count != shown.get(each)}
    )
