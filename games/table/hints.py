"""Hints: the strongest computer's choice from the player's own view."""

from datetime import timedelta

from django.utils.translation import gettext_noop

from games import engine
from games.engine.errors import Illegal
from hearts_site.common.limits import Limit
from hearts_site.common.queues import SlowQueue
from hearts_site.common.refusals import Code, RefusalError, TooFastError

from . import store
from .actions import change
from .commands import Advise, Change
from .computers import advice_for
from .searches import SEARCH_THREADS
from .state import Hint
from .step import require_turn


class HintRefusal(Code):
    NO_HINTS = gettext_noop("This game has no hints.")
    TOO_MANY = gettext_noop("That is a lot of hints. Try again in a minute.")
    BUSY = gettext_noop("The computers are busy. Ask again in a moment.")


HINTS = Limit("hints", 120, timedelta(minutes=1))
SEARCHES = SlowQueue("hints", threads=SEARCH_THREADS, patience=5, busy=HintRefusal.BUSY)


def give_hint(code: str, player_id: int, turn: str) -> Change:
    table = store.load(code)
    if not table.allows_help:
        raise RefusalError(HintRefusal.NO_HINTS)
    require_turn(table, turn)
    view = table.view(seat := table.seat_of(player_id))
    if not view.legal:
        raise RefusalError(Illegal.NOT_YOUR_TURN)
    if seat.hint and seat.hint.turn == turn:
        return Change(table, table, [])
    if not HINTS.allows(player_id):
        raise TooFastError(HintRefusal.TOO_MANY)
    # The search comes before the change, so that it holds no lock.
    reason = SEARCHES.run(advice_for, table, seat)
    hint = Hint(turn, engine.codes(sorted(reason.better)), reason.as_data())
    return change(code, Advise(player_id, hint))
