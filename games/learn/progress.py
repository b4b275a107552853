"""How far a player has come through the lessons."""

from typing import Any, NamedTuple

from django.dispatch import receiver

from games.kinds import kinds_with
from games.signals import script_answered
from games.table.state import Table
from profiles.models import Player

from .course import LESSONS
from .lesson import LEARNER, Lesson
from .models import Solved


class Progress(NamedTuple):
    lesson: Lesson
    place: int
    """The lesson's number in the course."""
    unsolved: list[int]

    @property
    def is_done(self) -> bool:
        return not self.unsolved

    @property
    def is_begun(self) -> bool:
        return len(self.unsolved) < len(self.lesson.exercises)

    @property
    def next_number(self) -> int:
        """A finished lesson starts again from the top."""
        return min(self.unsolved, default=1)


def progress_of(player: Player | None) -> dict[str, Progress]:
    """By slug, in the course's order."""
    rows = Solved.objects.filter(player=player) if player else Solved.objects.none()
    solved = set(rows.values_list("lesson", "number"))
    return {
        slug: Progress(lesson, place, [n for n in lesson.numbers if (slug, n) not in solved])
        for place, (slug, lesson) in enumerate(LESSONS.items(), 1)
    }


def is_newcomer(player: Player | None) -> bool:
    """They have started no game, though they may have taken lessons."""
    if player is None:
        return True
    return not player.seats.exclude(game__kind__in=kinds_with("is_scripted")).exists()


@receiver(script_answered)
def _on_script_answered(table: Table, **_: Any) -> None:
    script, player_id = table.script, table.seats[LEARNER].player_id
    if script and LESSONS[script.lesson].exercise(script.number).accepts(table.answer):
        solved = Solved(player_id=player_id, lesson=script.lesson, number=script.number)
        Solved.objects.bulk_create([solved], ignore_conflicts=True)
