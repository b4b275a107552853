"""Storing a first try, and rating the player and the puzzle by it."""

from datetime import datetime

from django.db import transaction

from games import engine
from games.ai.puzzles import Puzzle
from profiles.models import Player

from .models import Answer, PuzzleRating
from .ratings import NEW_PLAYER, NEW_PUZZLE_SIGMA, Skill, rate

IN_ORDER = ("answered_at", "pk")


@transaction.atomic
def record_answer(player: Player, puzzle: Puzzle, chosen: engine.Cards, now: datetime) -> None:
    """Any later try changes nothing."""
    player.lock()
    if player.answers.filter(puzzle=puzzle.id).exists():
        return
    row, _ = PuzzleRating.objects.select_for_update().get_or_create(
        puzzle=puzzle.id, defaults={"mu": puzzle.rating, "sigma": NEW_PUZZLE_SIGMA}
    )
    answer = Answer(
        player=player,
        puzzle=puzzle.id,
        chosen=engine.codes(sorted(chosen)),
        solved=puzzle.option_for(chosen) is puzzle.answer,
        answered_at=now,
        puzzle_mu=row.mu,
        puzzle_sigma=row.sigma,
    )
    latest = player.answers.order_by(*IN_ORDER).last()
    row.mu, row.sigma = _rate(answer, latest.skill if latest else NEW_PLAYER)
    answer.save()
    row.save()


def rate_again(player: Player) -> None:
    """Go through their answers in order, against each puzzle as it was rated then."""
    answers, skill = list(player.answers.order_by(*IN_ORDER)), NEW_PLAYER
    for answer in answers:
        _rate(answer, skill)
        skill = answer.skill
    Answer.objects.bulk_update(answers, ["mu", "sigma", "change"], batch_size=100)


def _rate(answer: Answer, before: Skill) -> Skill:
    """Fill in the player's new rating, and give the puzzle's."""
    own, puzzle = rate(before, Skill(answer.puzzle_mu, answer.puzzle_sigma), solved=answer.solved)
    answer.mu, answer.sigma, answer.change = own.mu, own.sigma, round(own.mu) - round(before.mu)
    return puzzle
