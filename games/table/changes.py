"""The one write path, for people, computers and time-outs alike."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Model
from django.utils import timezone

from games.models import Game
from hearts_site.common.refusals import NoSeatError, StaleError
from hearts_site.common.transactions import after_commit

from . import computers, storage
from .deadlines import next_deadline, wind_clock
from .progress import advance
from .rendering import announce
from .state import Table


@contextmanager
def changing(code: str) -> Iterator[Table]:
    """Lend out the table to be changed; then let it run on, save it and tell every seat.

    An exception in the block leaves the game as it was.
    """
    with transaction.atomic():
        table = Table.load(_locked(code))
        game, version, turn = table.game, table.game.version, table.turn
        stored = _stored_values(game)
        yield table
        advance(table)
        game.version, game.moved_at = version + 1, timezone.now()
        wind_clock(table, game.moved_at, is_new_turn=table.turn != turn)
        game.due_at = next_deadline(table, game.moved_at)
        changed = [name for name, value in _stored_values(game).items() if value != stored[name]]
        if not storage.update(game, changed, version=version):
            raise StaleError
        after_commit(_after_commit, table)


def _locked(code: str) -> Game:
    if (game := storage.locked_game(code)) is None:
        raise NoSeatError
    if not game.has_started:
        raise StaleError("This game has not started")
    return game


def _stored_values(row: Model) -> dict[str, Any]:
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


def _after_commit(table: Table) -> None:
    announce(table)
    computers.think_in_background(table, partial(changing, table.game.code))
