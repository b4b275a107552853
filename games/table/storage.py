"""The five statements that every card costs, as plain SQL.

The ORM builds a statement anew for each call, which takes five times as long as running it.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import connection, connections
from django.db.models import Model
from django.db.models.base import ModelState

from games.models import Game, Hand, Seat
from profiles.models import Player

Row = TypeVar("Row", bound=Model)


def locked_game(code: str) -> Game | None:
    # SQLite has no row locks, but its transactions begin by taking the one write lock.
    lock = "FOR UPDATE" if connection.features.has_select_for_update else ""
    found = _fetch(f"SELECT {_columns(Game)} FROM games_game WHERE code = %s {lock}", code)  # noqa: S608
    return _reader(Game)(found[0]) if found else None


def seats_of(game: Game) -> tuple[Seat, ...]:
    """With their players, North first."""
    statement = (
        f"SELECT {_columns(Seat)}, {_columns(Player)} FROM games_seat"  # noqa: S608
        " LEFT JOIN profiles_player ON profiles_player.id = player_id"
        " WHERE game_id = %s ORDER BY position"
    )
    seats, width = [], len(Seat._meta.concrete_fields)
    for values in _fetch(statement, game.pk):
        seat = _reader(Seat)(values[:width])
        seat.game = game
        if seat.player_id:
            seat.player = _reader(Player)(values[width:])
        seats.append(seat)
    return tuple(seats)


def latest_hand(game: Game) -> Hand:
    statement = (
        f"SELECT {_columns(Hand)} FROM games_hand WHERE game_id = %s ORDER BY number DESC LIMIT 1"  # noqa: S608
    )
    return _reader(Hand)(_fetch(statement, game.pk)[0])


def update(row: Model, names: Iterable[str], **unless_changed: int) -> bool:
    """Write these fields, if the stored row still has the values given."""
    database, meta = connections["default"], row._meta
    fields: list[Any] = [meta.get_field(name) for name in names]
    values = [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    conditions = " AND ".join(f"{column} = %s" for column in ("id", *unless_changed))
    with database.cursor() as cursor:
        cursor.execute(
            f"UPDATE {meta.db_table} SET {changes} WHERE {conditions}",  # noqa: S608
            [*values, row.pk, *unless_changed.values()],
        )
        return bool(cursor.rowcount)


def _fetch(statement: str, key: int | str) -> list[Sequence[Any]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, [key])
        return list(cursor.fetchall())


@cache
def _columns(model: type[Model]) -> str:
    meta = model._meta
    return ", ".join(f'{meta.db_table}."{field.column}"' for field in meta.concrete_fields)


def _reader(model: type[Row]) -> Callable[[Sequence[Any]], Row]:
    reader: Callable[[Sequence[Any]], Row] = _cached_reader(model)
    return reader


@cache
def _cached_reader(model: type[Model]) -> Any:
    """Makes an instance from its columns, converting each as the ORM would."""
    database, meta = connections["default"], model._meta
    names = [field.attname for field in meta.concrete_fields]
    columns = [field.get_col(meta.db_table) for field in meta.concrete_fields]
    conversions = [
        (place, convert, column)
        for place, column in enumerate(columns)
        for convert in database.ops.get_db_converters(column) + column.get_db_converters(database)
    ]

    def read(stored: Sequence[Any]) -> Model:
        values = list(stored)
        for place, convert, column in conversions:
            if values[place] is not None:
                values[place] = convert(values[place], column, database)
        # As when unpickled. `from_db` would send two signals and set each field in turn.
        row = model.__new__(model)
        row.__dict__.update(zip(names, values, strict=True), _state=ModelState())
        row._state.db, row._state.adding = "default", False
        return row

    return read
