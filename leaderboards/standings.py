"""Writing scores to the boards, with their counts kept in step. Callers hold `boards_locked`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

from profiles.models import Player
from profiles.sanctions.restrictions import is_hidden_from_boards

from .boards import Board
from .locking import boards_locked
from .models import Attempt, ScoreCount, Standing

EXPIRED_AT_ONCE = 400


def may_be_listed(player_id: int) -> bool:
    player = Player.objects.filter(pk=player_id, shares_statistics=True).exclude(user=None).first()
    return player is not None and not is_hidden_from_boards(player)


def add_scores(player_id: int, amounts: Mapping[Board, int]) -> None:
    _write(player_id, amounts, adding=True)


def set_scores(player_id: int, scores: Mapping[Board, int]) -> None:
    _write(player_id, scores, adding=False)


def remove(standings: QuerySet[Standing]) -> None:
    _update_counts(leaving=standings.filter(listed=True))
    standings.delete()


def relist(player_id: int) -> None:
    """Put a player on every board, or take them off, as their sharing and sanctions now say."""
    with boards_locked():
        listed = may_be_listed(player_id)
        wrong = Standing.objects.filter(player_id=player_id, listed=not listed)
        _update_counts(leaving=() if listed else wrong, joining=wrong if listed else ())
        wrong.update(listed=listed)
        Attempt.objects.filter(player_id=player_id, listed=not listed).update(listed=listed)


def drop_expired(now: datetime | None = None) -> None:
    """Clear away past weeks and months, and ratings that have gone idle."""
    expired = Standing.objects.filter(expires_at__lte=now or timezone.now())
    while expired.exists():
        with boards_locked():  # A batch at a time, so that games can end in between.
            batch = list(expired.values_list("pk", flat=True)[:EXPIRED_AT_ONCE])
            remove(Standing.objects.filter(pk__in=batch))


def _write(player_id: int, scores: Mapping[Board, int], *, adding: bool) -> None:
    if not scores:
        return
    listed = may_be_listed(player_id)
    old = Standing.objects.filter(player_id=player_id, board__in=[board.key for board in scores])
    base = Counter({standing.board: standing.score for standing in old if adding})
    new = [
        Standing(
            board=board.key,
            player_id=player_id,
            score=base[board.key] + score,
            listed=listed,
            expires_at=board.expires_at,
        )
        for board, score in scores.items()
    ]
    _update_counts(leaving=[each for each in old if each.listed], joining=new if listed else ())
    Standing.objects.bulk_create(
        new,
        update_conflicts=True,
        unique_fields=["player", "board"],
        update_fields=["score", "listed", "expires_at"],
    )


def _update_counts(leaving: Iterable[Standing] = (), joining: Iterable[Standing] = ()) -> None:
    changes = Counter((each.board, each.score) for each in joining)
    changes.subtract((each.board, each.score) for each in leaving)
    if not changes:
        return
    boards, scores = map(set, zip(*changes, strict=True))
    emptied = []
    for count in ScoreCount.objects.filter(board__in=boards, score__in=scores):
        if (key := (count.board, count.score)) in changes:
            changes[key] += count.players
            emptied += [] if changes[key] else [count.pk]
    ScoreCount.objects.filter(pk__in=emptied).delete()
    ScoreCount.objects.bulk_create(
        [
            ScoreCount(board=board, score=score, players=n)
            for (board, score), n in changes.items()
            if n
        ],
        update_conflicts=True,
        unique_fields=["board", "score"],
        update_fields=["players"],
    )
