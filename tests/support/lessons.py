"""Taking lessons from tests."""

from games import engine
from games.learn.course import LESSONS
from games.learn.starting import start_exercise
from games.table.actions import act
from games.table.commands import Request

from .playing import table_of


def choices(exercise):
    """A right choice and a wrong one, as codes. The second is empty if nothing is wrong."""
    hand, answer = exercise.hand, exercise.answer.split()
    legal = hand.held[engine.Seat.SOUTH] if exercise.played is None else hand.legal_cards()
    others = [card.code for card in sorted(legal) if card.code not in answer]
    size = engine.PASS_SIZE if exercise.played is None else 1
    return [*answer, *others][:size], others[:size]


def answer_exercise(player, slug, number, cards=""):
    """With these cards, or else rightly."""
    game = start_exercise(player, LESSONS[slug], number)
    codes = cards.split() or choices(LESSONS[slug].exercise(number))[0]
    action = "play" if len(codes) == 1 else "pass"
    act(game.code, player.pk, Request(action, table_of(game).turn, tuple(map(engine.card, codes))))
    return game
