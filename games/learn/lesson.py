"""What a lesson is made of.

Its texts write cards like Q♠, and name the computers `%(left)s`, `%(top)s` and `%(right)s`.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from games import engine
from games.table.state import Script

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text

LEARNER = engine.Seat.SOUTH
RULES = engine.Rules()


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """One choice of South's, in a hand of Classic."""

    deal: str
    played: str | None
    """The cards so far, in a hand with no pass. With none, the choice is a pass to the left."""
    totals: engine.Scores = engine.NO_SCORES
    answer: str
    """Any one of these cards is right. A pass must have them all."""
    tricks: int = 1
    """How many are then played, at most, to show what comes of the choice."""
    ask: "Text"
    right: "Text"
    wrong: "Text" = ""
    wrong_with: "dict[str, Text]" = field(default_factory=dict)
    """For cards that go wrong in a way of their own."""

    @property
    def hand(self) -> engine.Hand:
        direction = engine.Direction.LEFT if self.played is None else engine.Direction.HOLD
        dealt = engine.Hand.start(RULES, engine.parse_deal(self.deal), direction, self.totals)
        return dealt.play(*engine.card_sequence(self.played or ""))

    def accepts(self, chosen: engine.Cards) -> bool:
        answer = engine.cards(self.answer)
        return answer <= chosen if self.played is None else chosen <= answer

    def comment_on(self, chosen: engine.Cards) -> "Text":
        if self.accepts(chosen):
            return self.right
        own = (text for cards, text in self.wrong_with.items() if chosen <= engine.cards(cards))
        return next(own, self.wrong)


@dataclass(frozen=True, kw_only=True)
class Lesson:
    slug: str
    """It is in the lesson's URL, and progress is stored under it."""
    title: "Text"
    summary: "Text"
    picture: str
    """The cards that stand for it."""
    teaching: tuple["Text", ...]
    """A paragraph each, read before the exercises."""
    exercises: tuple[Exercise, ...]

    @property
    def numbers(self) -> range:
        return range(1, len(self.exercises) + 1)

    def exercise(self, number: int) -> Exercise:
        return self.exercises[number - 1]

    def script(self, number: int) -> Script:
        exercise = self.exercise(number)
        asks_at = None if exercise.played is None else len(exercise.played.split())
        return Script(self.slug, number, asks_at, exercise.tricks)
