"""Sitting down to an exercise, or to the guided game."""

from django.db import transaction

from games import engine
from games.ai import Level
from games.kinds import Kind
from games.models import Game, Hand, Seat
from games.table.actions import change
from games.table.commands import SwitchCoach
from games.table.starting import begin, seats_for_one, start_game
from profiles.models import Player

from .lesson import LEARNER, RULES, Lesson

LESSON_LEVEL = Level.MEDIUM
LESSON_KEY = "lessons"
"""The computers' source of chance, so that a choice always leads to what the lesson says."""
GUIDED_RULES = engine.Rules(limit=20)
"""Three hands share out 78 points, so one of the four totals has reached 20 by then."""


@transaction.atomic
def start_exercise(player: Player, lesson: Lesson, number: int) -> Game:
    """A player has one table for all the lessons, which is laid afresh for each exercise."""
    game, hand = _lesson_table(player), lesson.exercise(number).hand
    game.script = lesson.script(number)._asdict()
    game.undos += 1  # No card that was meant for the last position can answer this one.
    game.save(update_fields=["script", "undos"])
    game.hands.all().delete()
    Hand.of(game, 1, hand).save()
    for seat in engine.SEATS:
        game.seats.filter(position=seat).update(total=hand.totals[seat])
    begin(game)
    return game


@transaction.atomic
def start_guided_game(player: Player) -> Game:
    game = start_game(player, GUIDED_RULES, Level.EASY, kind=Kind.GUIDED)
    change(game.code, SwitchCoach(is_on=True))
    return game


def _lesson_table(player: Player) -> Game:
    own = Seat.objects.filter(player=player, place=None).values("game")
    tables = Game.objects.filter(pk__in=own, kind=Kind.LESSON, set_aside_at=None)
    if game := tables.select_for_update().order_by("pk").last():
        return game
    game = Game(kind=Kind.LESSON, level=LESSON_LEVEL, computers_key=LESSON_KEY)
    game.rules = RULES
    game.save()
    Seat.objects.bulk_create(seats_for_one(game, player, LEARNER))
    return game
