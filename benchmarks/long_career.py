"""The members that `benchmarks.long_work` needs, and thousands of copies of a real game."""

from copy import copy
from datetime import timedelta
from typing import TypeVar

from django.db import transaction
from django.db.models import Model

from games.models import Game, Hand, Seat
from games.models.game import new_code
from leaderboards.models import Entry
from profiles.models import Player, User
from profiles.rewards.models import Earning, LedgerEntry
from profiles.statistics.models import CountedGame

Row = TypeVar("Row", bound=Model)


def add_users(count: int, password: str) -> None:
    desk = User.objects.create_superuser("Desk", password=password)
    User.objects.bulk_create(
        User(username=f"Forgetful {n}", email=f"{n}@example.org", password=desk.password)
        for n in range(count)
    )


def _like(row: Row, **changes: object) -> Row:
    twin = copy(row)
    for name, value in {"pk": None, **changes}.items():
        setattr(twin, name, value)
    return twin


@transaction.atomic
def repeat_game(code: str, times: int) -> None:
    """The copies are paid for and counted in the statistics. The boards await a rebuild."""
    game = Game.objects.get(code=code)
    player = Player.objects.get(seats__game=game)
    games = Game.objects.bulk_create(
        _like(game, code=new_code(), finished_at=game.moved_at + timedelta(milliseconds=n + 1))
        for n in range(times)
    )
    for model in (Seat, Hand, Entry):
        rows = list(model.objects.filter(game=game))
        model.objects.bulk_create(_like(row, game=each) for each in games for row in rows)  # type: ignore[misc]
    for counted in (CountedGame, Earning):
        row = counted.objects.get(game_code=code)
        counted.objects.bulk_create(
            _like(row, game_code=each.code, finished_at=each.finished_at)  # type: ignore[misc]
            for each in games
        )
    paid = player.ledger.get(currency="gold")
    LedgerEntry.objects.bulk_create(_like(paid, key=each.code) for each in games)
    print(*(each.pk for each in games))
