"""Shipped puzzles to answer, and a mistake of one's own to replay."""

from django.urls import reverse

from games import engine
from games.ai.grading import Grade, GradedHand, Verdict
from games.ai.puzzles import Theme, shipped_puzzles
from games.ai.reasons import Cause, Claim, Reason
from games.review.models import Review
from games.review.practice import import_record

from .blunders import AT_THE_QUEEN, QUEEN_TAKEN

ACE, FOUR = engine.cards("AS"), engine.cards("4S")
TOOK_THE_QUEEN = Grade(
    AT_THE_QUEEN,
    ACE,
    Verdict.BLUNDER,
    win_chance=0.1,
    cost=13.0,
    better=FOUR,
    reason=Reason(Cause.QUEEN, FOUR, ACE, ((Claim.QUEEN, {"figure": 0, "against": 100}),)),
)


def puzzles_of(theme=Theme.QUEEN):
    return [puzzle for puzzle in shipped_puzzles().values() if puzzle.theme is theme]


def a_puzzle(theme=Theme.QUEEN):
    return puzzles_of(theme)[0]


def url_of(puzzle):
    return reverse("puzzle", args=[puzzle.id])


def right(puzzle):
    return engine.codes(sorted(puzzle.answer.cards))


def wrong(puzzle, which=1):
    return engine.codes(sorted(puzzle.options[which].cards))


def reviewed(player, game, *grades, seat=engine.Seat.SOUTH):
    """Give the game's first hand these grades."""
    result, hand = GradedHand(grades, None).as_data(), game.hands.get(number=1)
    Review.objects.create(hand=hand, position=seat, player=player, status="done", result=result)
    return game


def game_with_a_mistake(player):
    game = import_record(player, engine.read_record(QUEEN_TAKEN), engine.Seat.SOUTH)
    return reviewed(player, game, TOOK_THE_QUEEN)


def puzzle_arguments(player):
    """What fills each of the puzzles' URLs."""
    code = game_with_a_mistake(player).code
    return {
        "puzzle": [a_puzzle().id],
        "puzzle-theme": [Theme.PASSING],
        "game-mistakes": [code],
        "mistake": [code, 1, AT_THE_QUEEN + 1],
    }


def puzzle_visits(mistake):
    """A name, an address and an answer, for each look that an answer has."""
    for puzzle in (a_puzzle(), a_puzzle(Theme.PASSING)):
        yield f"puzzle, {puzzle.theme}, failed", url_of(puzzle), wrong(puzzle)
    yield "mistake, failed", reverse("mistake", args=mistake), "AS"
