"""The board of trophies and medals. Callers hold `boards_locked`."""

from collections import Counter
from collections.abc import Collection

from profiles.rewards.models import Award

from . import standings
from .boards import ACHIEVEMENTS
from .models import Standing


def count_achievements(player_ids: Collection[int]) -> None:
    held = Counter(Award.objects.filter(player__in=player_ids).values_list("player", flat=True))
    board = Standing.objects.filter(player__in=player_ids, board=ACHIEVEMENTS.key)
    shown = dict(board.values_list("player", "score"))
    if emptied := shown.keys() - held.keys():
        standings.remove(board.filter(player__in=emptied))
    standings.set_scores(
        {(each, ACHIEVEMENTS): count for each, count in held.items() if count != shown.get(each)}
    )
