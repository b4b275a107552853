"""Hints: the strongest computer's choice from the player's own view."""

from datetime import timedelta
from threading import BoundedSemaphore

from games import engine
from games.ai import reason_for
from games.models import Seat
from hearts_site.common.limits import Limit
from hearts_site.common.refusals import RefusalError, TooFastError, UnavailableError

from .changes import changing
from .computers import SEARCH_THREADS, best_action
from .state import Table

HINTS = Limit("hints", 120, timedelta(minutes=1))
LONGEST_WAIT_SECONDS = 5

_searchers = BoundedSemaphore(SEARCH_THREADS)
"""Each request has its own thread, so nothing else stops hints from crowding out the tables."""


def give_hint(asker: Seat, turn: str) -> Table:
    if not asker.game.allows_help:
        raise RefusalError("This game has no hints")
    table = Table.load(asker.game)
    table.require_turn(turn)
    view = table.view(asker)
    if not view.legal:
        raise RefusalError("It is not your turn")
    if (table.seats[asker.position].hint or {}).get("turn") == turn:
        return table
    # The search comes before the change, so that it holds no lock.
    action = _search(table, asker)
    cards = engine.cards_of(action)
    with changing(asker.game.code) as table:
        table.require_turn(turn)
        seat = table.seats[asker.position]
        reason = reason_for(view, action)
        seat.hint = {"turn": turn, "cards": engine.codes(sorted(cards)), "reason": reason}
        seat.save(update_fields=["hint"])
        table.game.assisted = True
    return table


def _search(table: Table, asker: Seat) -> engine.Action:
    if not HINTS.allows(asker.player_id):
        raise TooFastError("That is a lot of hints. Try again in a minute")
    if not _searchers.acquire(timeout=LONGEST_WAIT_SECONDS):
        raise UnavailableError("The computers are busy. Ask again in a moment")
    try:
        return best_action(table, asker)
    finally:
        _searchers.release()
