"""Sample players and results for `benchmarks.boards`, written in bulk to SQLite."""

from collections.abc import Iterable

from django.db import connection, transaction
from django.utils import timezone

from leaderboards.boards import sum_board
from leaderboards.models import Standing
from leaderboards.periods import Period, day_of

from .bulk import insert

RESULTS_A_PLAYER = 10
SEATS = 4


@transaction.atomic
def fill(players: int, measures: Iterable[str]) -> None:
    """Listed members and live games. A few of them play a great deal, and most play little."""
    results, today = players * RESULTS_A_PLAYER, day_of(timezone.now())
    name = "'Sample ' || n"
    games = results // SEATS
    insert("profiles.User", 1, players, id="n", username=name)
    names = dict.fromkeys(("name", "name_key", "name_shape"), name)
    insert("profiles.Player", 1, players, id="n", user="n", shares_statistics="1", **names)
    insert(
        "games.Game", 1, games, id="n", code="n", kind="'public'", status="'finished'", limit="50"
    )
    insert("leaderboards.Entry", 1, games, id="n", game="n", members="'[]'")
    # Each seat draws from its own quarter of the players, so that nobody meets themselves.
    quarter, game_number = players // SEATS, f"((n - 1) / {SEATS})"
    lot = "(n * 2654435761 %% 1000003 / 1000003.0)"
    skewed = f"CAST({quarter} * {lot} * {lot} * {lot} AS INTEGER)"
    who = f"CASE WHEN n <= {players} THEN {game_number} ELSE {skewed} END"
    place = f"((n + {game_number} * 40503 %% 65537) %% {SEATS})"
    insert(
        "leaderboards.Result",
        1,
        results,
        day=f"'{today}'",
        mode="'live'",
        preset="'classic'",
        moons="0",
        counts="1",
        entry=f"{game_number} + 1",
        player=f"({who}) * {SEATS} + n %% {SEATS} + 1",
        points=f"CASE {place} WHEN 0 THEN 15 WHEN 1 THEN 6 WHEN 2 THEN 3 ELSE 0 END",
        wins=f"{place} = 0",
    )
    with connection.cursor() as cursor:
        for measure in measures:
            for period in Period:
                cursor.execute(
                    "INSERT INTO leaderboards_standing (board, player_id, score, listed)"  # noqa: S608
                    f" SELECT %s, player_id, SUM({measure}), 1 FROM leaderboards_result"
                    " GROUP BY player_id",
                    [sum_board(measure, period, today).key],
                )
        cursor.execute(
            "INSERT INTO leaderboards_scorecount (board, score, players)"
            " SELECT board, score, COUNT(*) FROM leaderboards_standing GROUP BY board, score"
        )


def deep_standing(measure: str) -> Standing:
    """Nine tenths of the way down the all-time board."""
    key = sum_board(measure, Period.ALL, day_of(timezone.now())).key
    board = Standing.objects.filter(board=key, listed=True).order_by("-score", "player")
    return board[board.count() * 9 // 10]
