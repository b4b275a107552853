"""Finished games, stored without being played, and what the boards make of them."""

from django.utils import timezone

from games.models import Game, Hand, Seat
from leaderboards.boards import sum_board
from leaderboards.counting import enter_game
from leaderboards.models import Attempt, HandResult, RatingChange, Result, ScoreCount, Standing
from leaderboards.periods import Period, day_of
from leaderboards.ratings.ladders import current_rating
from tests.support.factories import MemberFactory


def members(count):
    return MemberFactory.create_batch(count, shares_statistics=True)


def stored(*finishers, left=(), scores=(), at=None, **fields):
    """The players finish in the order given. None is a computer, and so is any seat left over."""
    people = sum(each is not None for each in finishers)
    defaults = {"kind": "public" if people > 1 else "computers", "preset": "classic", "limit": 50}
    game = Game.objects.create(
        status="finished", level="medium", finished_at=at or timezone.now(), **defaults | fields
    )
    seats = Seat.objects.bulk_create(
        Seat(
            game=game,
            position=position,
            player=player,
            is_computer=player is None,
            left=player in left,
            place=4 if player in left else position + 1,
        )
        for position, player in enumerate([*finishers, None, None, None][:4])
    )
    for number, each in enumerate(scores, 1):
        result = {"scores": each, "shooter": each.index(0) if sum(each) == 78 else None}
        Hand.objects.create(game=game, number=number, totals_before=[0] * 4, **result)
    return game, seats


def counted(*finishers, **options):
    game, seats = stored(*finishers, **options)
    enter_game(game, seats)
    return game


def score(player, measure="points", period="all", on=None, **filters):
    board = sum_board(measure, Period(period), on or day_of(timezone.now()), **filters)
    standing = Standing.objects.filter(player=player, board=board.key).first()
    return standing and standing.score


def rating(player, ladder="live"):
    change = current_rating(player.pk, ladder)
    return change and change.mu


def figures():
    """Everything that the boards store, but for row ids and what the departed left behind."""
    tables = [
        *(model.objects.all() for model in (Standing, ScoreCount, Result, Attempt, HandResult)),
        RatingChange.objects.exclude(player=None),
    ]
    return {
        rows.model.__name__: sorted(
            str(row | {"id": None, "revision": None}) for row in rows.values()
        )
        for rows in tables
    }
