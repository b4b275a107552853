"""Reading the card or the pass that a player answers with."""

from collections.abc import Collection, Sequence

from django.utils.translation import gettext_noop

from games import engine
from games.engine.errors import Illegal
from hearts_site.common.refusals import Code, MalformedError, RefusalError

LONGEST_ANSWER = 40


class PuzzleRefusal(Code):
    UNREADABLE = gettext_noop("Choose one card, or one of the passes.")
    NOT_OFFERED = gettext_noop("That pass is not one of those on offer.")
    NOT_READY = gettext_noop("Master cannot judge that choice just now. Try again in a moment.")


def read_choice(
    sent: Sequence[str], view: engine.SeatView, passes: Collection[engine.Cards]
) -> engine.Cards:
    """A legal card, or one of these passes, from the values of a form's `card`."""
    text = " ".join(sent)
    try:
        chosen = engine.cards(text) if len(text) <= LONGEST_ANSWER else engine.NO_CARDS
    except engine.NotationError:
        chosen = engine.NO_CARDS
    if len(chosen) != (1 if view.trick else engine.PASS_SIZE):
        raise MalformedError(PuzzleRefusal.UNREADABLE)
    if missing := chosen - view.cards:
        raise RefusalError(Illegal.NOT_HELD, card=min(missing).name)
    if not chosen <= view.legal:
        raise RefusalError(Illegal(view.choice.restriction))
    if view.trick is None and chosen not in passes:
        raise RefusalError(PuzzleRefusal.NOT_OFFERED)
    return chosen
