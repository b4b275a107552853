"""The coach looks at a choice before it counts, and holds a blunder back once."""

import logging
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from games import engine
from games.ai.grading import Decision
from games.ai.reasons import Cause, Reason
from hearts_site.common.refusals import UnavailableError

from . import compiling, store
from .actions import act, change
from .commands import Change, Request, Warn
from .hints import HINTS, SEARCHES
from .state import Table

if TYPE_CHECKING:
    from games.ai.grading.grader import Grader

logger = logging.getLogger(__name__)

WORTH_A_WORD = 3.0
"""In points. It is short of a review's blunder, which an early, needless queen can be too."""


def act_with_coach(code: str, player_id: int, request: Request) -> Change:
    table = store.load(code)
    view, chosen = table.view(table.seat_of(player_id)), frozenset(request.cards)
    # The search comes before the change, so that it holds no lock.
    is_worth_a_look = _is_a_choice(table, view, request) and not _insists(table, chosen)
    if is_worth_a_look and (reason := _objection(view, chosen, player_id)):
        return change(code, Warn(request.turn, reason.as_data()))
    return act(code, player_id, request)


def blunder_in(view: engine.SeatView, chosen: engine.Cards) -> Reason | None:
    """Why another choice is far better, if one is."""
    grade = _grader().grade(Decision(len(view.plays) if view.trick else None, view, chosen))
    is_blunder = grade.weight >= WORTH_A_WORD
    return grade.reason if is_blunder and isinstance(grade.reason, Reason) else None


def needless_queen(view: engine.SeatView, chosen: engine.Cards) -> Reason | None:
    """The one blunder that takes no search to see: going over when the queen is in the trick."""
    trick, card = view.trick, min(chosen)
    if trick is None or card.suit is not trick.suit or card < trick.best_card:
        return None
    ducks = [each for each in view.legal if each < trick.best_card]
    if not ducks or engine.QUEEN_OF_SPADES not in (*trick.cards, card):
        return None
    return Reason(Cause.QUEEN, frozenset({max(ducks)}), chosen)


def _is_a_choice(table: Table, view: engine.SeatView, request: Request) -> bool:
    """Anything else is for the step to take or refuse."""
    wanted = ("play", 1) if view.trick else ("pass", engine.PASS_SIZE)
    chosen = frozenset(request.cards)
    is_whole = (request.action, len(chosen)) == wanted and len(chosen) == len(request.cards)
    return is_whole and request.turn == table.turn and chosen < view.legal


def _insists(table: Table, chosen: engine.Cards) -> bool:
    coach = table.coach
    if not (coach and coach.warning and coach.warned_at == table.turn):
        return False
    return Reason.from_data(coach.warning).other == chosen


def _objection(view: engine.SeatView, chosen: engine.Cards, player_id: int) -> Reason | None:
    """A coach that cannot search never keeps the player from playing."""
    if compiling.compiled.is_set() and HINTS.allows(player_id):
        try:
            with suppress(UnavailableError):
                return SEARCHES.run(blunder_in, view, chosen)
        except Exception:
            logger.exception("The coach's search failed")
    return needless_queen(view, chosen)


@cache
def _grader() -> "Grader":
    from games.ai.grading.grader import Grader

    return Grader()
