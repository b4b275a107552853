"""The computers' turns. Quick levels answer inside a change; search runs on its own thread."""

import logging
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from functools import cache
from random import Random

from django.db import connection

from games import engine
from games.ai import Level, decide, load_computer
from games.models import Game, Seat
from hearts_site.common.refusals import NoSeatError, StaleError, UnavailableError

from . import compiling
from .state import Table

logger = logging.getLogger(__name__)

SEARCH_THREADS = max(1, (os.cpu_count() or 1) - 1)
LONGEST_QUEUE = 16 * SEARCH_THREADS

_computer = cache(load_computer)
_searches = ThreadPoolExecutor(SEARCH_THREADS, thread_name_prefix="search")
_queued: set[int] = set()


def needs_real_level(game: Game) -> bool:
    """A rating, or a deal that others share, is never earned against a stand-in."""
    return game.rated or bool(game.deal_key)


def require_playable(game: Game) -> None:
    """Refuse to start a game that could only wait."""
    if compiling.failed.is_set() and Level(game.level).is_compiled and needs_real_level(game):
        raise UnavailableError(
            f"The {game.level} computer is out of order, so this game cannot start. Try again later"
        )


def quick_action(table: Table, seat: Seat) -> engine.Action | None:
    """The computer's action, or none if it has to be searched or waited for."""
    view, level = table.view(seat), Level(table.game.level)
    if len(view.legal) == 1:
        return engine.Play(view.seat, min(view.legal))
    if not level.is_compiled:
        return _action(table, view, level)
    if hindrance := _hindrance(level):
        return None if needs_real_level(table.game) else _stand_in(table, view, hindrance)
    if level is Level.MASTER:
        return None
    try:
        return _action(table, view, level)
    except Exception:
        # The person's own action still stands, and the computer is asked again.
        logger.exception("The %s computer failed in game %s", level, table.game.pk)
        return None


def think_in_background(table: Table, change: Callable[[], AbstractContextManager[Table]]) -> None:
    """Search for the actions that `quick_action` left, and make them through `change`."""
    thinkers = [table.seats[s] for s in table.hand.to_act if table.seats[s].is_played_by_computer]
    if (
        thinkers
        and table.is_in_play
        and compiling.compiled.is_set()
        and table.game.pk not in _queued
    ):
        _queued.add(table.game.pk)
        _searches.submit(_think, table, thinkers, change)


def best_action(table: Table, seat: Seat) -> engine.Action:
    """What the strongest computer would do in this seat. It blocks, so call it from a view."""
    view = table.view(seat)
    if not compiling.compiled.is_set():
        return _stand_in(table, view, "is not loaded")
    return _action(table, view, Level.MASTER)


def _hindrance(level: Level) -> str:
    if not compiling.compiled.is_set():
        return "failed to load" if compiling.failed.is_set() else "is still compiling"
    return "has a full queue" if level is Level.MASTER and len(_queued) >= LONGEST_QUEUE else ""


def _think(
    table: Table, seats: list[Seat], change: Callable[[], AbstractContextManager[Table]]
) -> None:
    try:
        level = Level(table.game.level)
        try:
            actions = [_action(table, table.view(seat), level) for seat in seats]
        finally:
            _queued.discard(table.game.pk)
        with suppress(NoSeatError, StaleError), change() as current:
            if not current.is_in_play:
                raise StaleError
            # After an undo these answer nothing, but the change still asks for the next search.
            for action in actions if current.turn == table.turn else ():
                if (
                    action.seat in current.hand.to_act
                    and current.seats[action.seat].is_played_by_computer
                ):
                    current.apply(action)
    except Exception:
        logger.exception("A computer's move in game %s was lost", table.game.pk)
        connection.close()


def _action(table: Table, view: engine.SeatView, level: Level) -> engine.Action:
    try:
        return decide(_computer(level), view, _randomness(table.game, table.row.number, view))
    except Exception:
        if not level.is_compiled or needs_real_level(table.game):
            raise
        logger.exception("The %s computer failed", level)
        return _stand_in(table, view, "failed")


def _stand_in(table: Table, view: engine.SeatView, because: str) -> engine.Action:
    logger.warning("Medium plays a card in game %s: the stronger level %s", table.game.pk, because)
    return _action(table, view, Level.MEDIUM)


def _randomness(game: Game, hand_number: int, view: engine.SeatView) -> Random:
    """The same position gets the same answer, after an undo or a restart too."""
    return Random(f"{game.computers_key}:{hand_number}:{view.seat}:{len(view.cards)}:{view.phase}")
