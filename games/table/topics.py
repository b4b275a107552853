"""Which rule the coach explains now: each once a game, at the first turn where it matters."""

from collections.abc import Iterator
from enum import StrEnum, auto

from games import engine

from .state import Table

MOON_IN_SIGHT = 7
"""This many of the fourteen penalty cards in one pile, and none in any other."""


class Topic(StrEnum):
    """Each value is stored."""

    GOAL = auto()
    PASSING = auto()
    OPENING = auto()
    FIRST_TRICK = auto()
    FOLLOWING = auto()
    DISCARDING = auto()
    UNBROKEN = auto()
    LEADING = auto()
    DUCKING = auto()
    HIGH_SPADES = auto()
    MOON = auto()
    BROKEN = auto()
    TAKEN = auto()
    QUEEN = auto()
    JACK = auto()
    HOLD = auto()
    SCORING = auto()


def with_next_topic(table: Table) -> Table:
    """The coach takes one topic a turn."""
    coach = table.coach
    if coach is None or table.is_finished or table.turn in coach.topics.values():
        return table
    matters = topics_at(table.view(table.people[0]))
    if topic := next((each for each in matters if each not in coach.topics), None):
        return table._replace(coach=coach._replace(topics={**coach.topics, topic: table.turn}))
    return table


def current_topic(table: Table) -> Topic | None:
    topics = table.coach.topics if table.coach else {}
    return next((Topic(topic) for topic, turn in topics.items() if turn == table.turn), None)


def topics_at(view: engine.SeatView) -> Iterator[Topic]:
    """Those that matter to this seat now, the most pressing first."""
    if view.phase is engine.Phase.HAND_OVER:
        yield Topic.SCORING
    if not view.legal:
        return
    yield Topic.GOAL
    if view.trick is None:
        yield Topic.PASSING
    else:
        yield from _of_the_trick(view, view.trick)
        yield from _of_the_hand(view)


def _of_the_trick(view: engine.SeatView, trick: engine.Trick) -> Iterator[Topic]:
    is_restricted = view.legal != view.cards
    if trick.suit is None:
        if view.tricks and is_restricted:
            yield Topic.UNBROKEN
        yield Topic.LEADING if view.tricks else Topic.OPENING
    elif not engine.of_suit(view.cards, trick.suit):
        yield Topic.FIRST_TRICK if is_restricted else Topic.DISCARDING
    else:
        yield Topic.FOLLOWING
        has_choice = min(view.legal) < trick.best_card < max(view.legal)
        if has_choice and engine.points(frozenset(trick.cards), view.rules) > 0:
            yield Topic.DUCKING
        queen, others_follow = engine.QUEEN_OF_SPADES, len(trick.cards) < len(engine.SEATS) - 1
        if (
            others_follow
            and queen in view.outstanding
            and min(view.legal) < queen < max(view.legal)
        ):
            yield Topic.HIGH_SPADES


def _of_the_hand(view: engine.SeatView) -> Iterator[Topic]:
    piles = [len(taken & engine.PENALTY_CARDS) for taken in view.taken]
    if MOON_IN_SIGHT <= max(piles) == sum(piles) < len(engine.PENALTY_CARDS):
        yield Topic.MOON
    if view.hearts_broken:
        yield Topic.BROKEN
    if view.points_taken[view.seat] > 0:
        yield Topic.TAKEN
    if engine.QUEEN_OF_SPADES in view.cards:
        yield Topic.QUEEN
    if view.rules.jack_scores:
        yield Topic.JACK
    if view.direction is engine.Direction.HOLD:
        yield Topic.HOLD
