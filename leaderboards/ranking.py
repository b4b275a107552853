"""Reading a board.

A page starts from a row, never from an offset, and ranks are summed from score counts. So the
last page of a long board costs what the first page of a short one does.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Sum

from profiles.lookalikes import name_key
from profiles.models import Player

from .models import ScoreCount, Standing

PAGE_SIZE = 25


@dataclass(frozen=True)
class Cursor:
    """A place on a board. Equal scores are in the order in which the players came to the site."""

    score: int
    player_id: int

    def __str__(self) -> str:
        return f"{self.score}_{self.player_id}"


class Row(NamedTuple):
    rank: int | None
    player: Player | None
    score: float
    listed: bool = True


class Page(NamedTuple):
    rows: list[Row]
    before: Cursor | None = None
    """Where the previous page ends, if there is one."""
    after: Cursor | None = None


class Ranking:
    def __init__(self, board: str) -> None:
        self._listed = Standing.objects.filter(board=board, listed=True).select_related("player")
        self._counts = ScoreCount.objects.filter(board=board)

    def size(self) -> int:
        total: int = self._counts.aggregate(n=Sum("players", default=0))["n"]
        return total

    def rank_of(self, score: int) -> int:
        higher = self._counts.filter(score__gt=score)
        ahead: int = higher.aggregate(n=Sum("players", default=0))["n"]
        return 1 + ahead

    def top(self) -> Page:
        found = self._below(None, PAGE_SIZE + 1)
        return self._page(found[:PAGE_SIZE], more_above=False, more_below=len(found) > PAGE_SIZE)

    def bottom(self) -> Page:
        found = self._above(None, PAGE_SIZE + 1)
        return self._page(found[-PAGE_SIZE:], more_above=len(found) > PAGE_SIZE, more_below=False)

    def after(self, cursor: Cursor) -> Page:
        if not (found := self._below(cursor, PAGE_SIZE + 1)):
            return self.bottom()
        return self._page(found[:PAGE_SIZE], more_above=True, more_below=len(found) > PAGE_SIZE)

    def before(self, cursor: Cursor) -> Page:
        if len(found := self._above(cursor, PAGE_SIZE + 1)) <= PAGE_SIZE:
            return self.top()
        return self._page(found[-PAGE_SIZE:], more_above=True, more_below=True)

    def around(self, own: Standing) -> Page:
        """An unlisted player is shown where they would stand, and moves nobody down."""
        half = PAGE_SIZE // 2
        above, below = self._above(_cursor(own), half + 1), self._below(_cursor(own), half + 1)
        shown = [*above[-half:], own, *below[:half]]
        return self._page(shown, more_above=len(above) > half, more_below=len(below) > half)

    def search(self, text: str) -> Page:
        """The highest players whose names hold the text, whatever its case."""
        named = self._listed.filter(player__name_key__contains=name_key(text))
        found = list(named.order_by("-score", "player")[:PAGE_SIZE])
        return self._page(found, more_above=False, more_below=False)

    # The rest of a tie and the scores beyond it are asked for apart: each is then one seek in
    # the index, where their OR would read the whole tie.

    def _below(self, cursor: Cursor | None, most: int) -> list[Standing]:
        rows = self._listed.order_by("-score", "player")
        if cursor is None:
            return list(rows[:most])
        tied = list(rows.filter(score=cursor.score, player__gt=cursor.player_id)[:most])
        return [*tied, *rows.filter(score__lt=cursor.score)[: most - len(tied)]]

    def _above(self, cursor: Cursor | None, most: int) -> list[Standing]:
        rows = self._listed.order_by("score", "-player")
        if cursor is None:
            return list(rows[:most])[::-1]
        tied = list(rows.filter(score=cursor.score, player__lt=cursor.player_id)[:most])
        return [*tied, *rows.filter(score__gt=cursor.score)[: most - len(tied)]][::-1]

    def _page(self, shown: Sequence[Standing], *, more_above: bool, more_below: bool) -> Page:
        if not shown:
            return Page([])
        ranks = self._ranks({each.score for each in shown})
        return Page(
            [Row(ranks[each.score], each.player, each.score, each.listed) for each in shown],
            before=_cursor(shown[0]) if more_above else None,
            after=_cursor(shown[-1]) if more_below else None,
        )

    def _ranks(self, scores: Collection[int]) -> dict[int, int]:
        between = self._counts.filter(score__range=(min(scores), max(scores)))
        players = dict.fromkeys(scores, 0) | dict(between.values_list("score", "players"))
        ranks, rank = {}, self.rank_of(max(scores))
        for score in sorted(players, reverse=True):
            ranks[score] = rank
            rank += players[score]
        return ranks


def _cursor(standing: Standing) -> Cursor:
    return Cursor(standing.score, standing.player_id)
