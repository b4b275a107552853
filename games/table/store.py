"""Loading and saving a table, in plain SQL: the ORM would cost more than the rest of a card."""

import json
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, cast

from django.db import connection
from django.db.backends.utils import CursorWrapper
from django.utils.translation import gettext_lazy, gettext_noop

from games import engine
from games.ai import Level
from games.kinds import TRAITS, Leaving
from games.models import Game, Hand
from games.models.game import parse_rules
from games.models.hand import progress_of, replayed, start_of
from games.models.seat import COMPUTER_NAMES, DELETED_NAME
from hearts_site.common.refusals import Code, NoSeatError, StaleError
from profiles.preferences import Preferences

from .commands import Change
from .state import Coach, Hint, Latecomer, Script, Seat, Table

SEATS_KEPT = 4096
"""By all their columns, which seldom change from one card to the next."""

_GAME = Table._fields[Table._fields.index("id") :]
_SEAT = Seat._fields[Seat._fields.index("is_computer") :]
_LOAD_GAME = f"""
    SELECT status, kind, level, preset, house_rules, "limit", {", ".join(_GAME)}
    FROM games_game WHERE code = %s"""  # noqa: S608
_LOAD_REST = f"""
    SELECT number, seed, deal, direction, totals_before, passes, plays,
        position, player_id, latecomer_id, name, avatar, deck, stored_preferences,
        COALESCE(browser_language, ''), "left", {", ".join(_SEAT)}
    FROM games_hand, games_seat
    LEFT JOIN profiles_player ON profiles_player.id = COALESCE(player_id, latecomer_id)
    WHERE games_seat.game_id = %s AND games_hand.id = (
        SELECT id FROM games_hand WHERE game_id = %s ORDER BY number DESC LIMIT 1
    ) ORDER BY position"""  # noqa: S608


class StoreRefusal(Code):
    NOT_STARTED = gettext_noop("This game has not started.")


def load(code: str, *, lock: bool = False) -> Table:
    # SQLite has no row locks, but its transactions begin by taking the one write lock.
    lock_clause = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    with connection.cursor() as cursor:
        cursor.execute(_LOAD_GAME + lock_clause, [code])
        if (row := cursor.fetchone()) is None:
            raise NoSeatError
        status, kind, level, preset, house_rules, limit, *game, coach, script = map(_read, row)
        if status not in (Game.Status.PLAYING, Game.Status.FINISHED):
            raise StaleError(StoreRefusal.NOT_STARTED)
        cursor.execute(_LOAD_REST, [game[0]] * 2)
        rows = cursor.fetchall()
    number, seed, deal, direction, totals, passes, plays = rows[0][:7]
    rules = parse_rules(f"{preset} {house_rules}", limit)
    hand = replayed(rules, (deal, direction, tuple(json.loads(totals))), passes, plays)
    seats = tuple(_seat(*row[7:]) for row in rows)
    game += [coach and Coach(**json.loads(coach)), script and Script(**json.loads(script))]
    return Table(TRAITS[kind], Level(level), seats, hand, number, seed, *game)


def save(change: Change) -> None:
    """Only what differs is written. A change ends a hand or deals one, never both."""
    before, table, _ = change
    game = _differences(before, table, _GAME)
    if table.is_finished:
        game["status"] = Game.Status.FINISHED.value
    with connection.cursor() as cursor:
        _update(cursor, "games_game", game, id=table.id)
        for was, seat in zip(before.seats, table.seats, strict=True):
            if was is not seat:
                values = _differences(was, seat, ("player_id", *_SEAT))
                values["left"] = bool(seat.left_because)
                values["latecomer_id"] = seat.latecomer and seat.latecomer.player_id
                _update(cursor, "games_seat", values, game_id=table.id, position=int(seat.compass))
        if table.number != before.number:
            add_hand(table.id, table.number, table.seed, table.hand)
        elif table.hand is not before.hand:
            unscored = {"scores": None, "shooter": None} if before.hand.is_over else {}
            progress = unscored | progress_of(table.hand)
            _update(cursor, "games_hand", progress, game_id=table.id, number=table.number)


def add_hand(game_id: int, number: int, seed: str, hand: engine.Hand) -> None:
    columns = start_of(hand) | progress_of(hand)
    Hand.objects.create(game_id=game_id, number=number, seed=seed, **columns)


@lru_cache(maxsize=SEATS_KEPT)
def _seat(*columns: Any) -> Seat:
    position, player_id, late_id, name, avatar, deck, preferences, language, *rest = columns
    has_left, *rest, hint = rest
    preferences = Preferences.from_stored(json.loads(preferences or "{}"))
    rest = [None, preferences.reader(language), *rest]
    seat = Seat(engine.SEATS[position], name, player_id, avatar, deck, preferences, *rest)
    if late_id:
        latecomer = Latecomer(name, late_id, avatar, deck, preferences)
        seat = seat._replace(latecomer=latecomer, avatar="", deck="", preferences=Preferences())
    if player_id is None:
        deleted = cast(str, gettext_lazy(DELETED_NAME))  # One table is read in many languages.
        seat = seat._replace(name=COMPUTER_NAMES[position] if seat.is_computer else deleted)
    if seat.walked_out_at:
        seat = seat._replace(walked_out_at=_read(seat.walked_out_at))
    if has_left and not seat.left_because:
        seat = seat._replace(left_because=Leaving.CHOSE.value)
    return seat._replace(hint=Hint(**json.loads(hint))) if hint else seat


def _differences(was: object, now: object, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: getattr(now, name) for name in names if getattr(now, name) != getattr(was, name)}


def _update(cursor: CursorWrapper, table: str, values: dict[str, Any], **key: int) -> None:
    if values:
        changes = ", ".join(f'"{name}" = %s' for name in values)
        where = " AND ".join(f"{name} = %s" for name in key)
        statement = f"UPDATE {table} SET {changes} WHERE {where}"  # noqa: S608
        cursor.execute(statement, [*map(_written, values.values()), *key.values()])


def _read(value: Any) -> Any:
    return value.replace(tzinfo=UTC) if type(value) is datetime else value


def _written(value: Any) -> Any:
    if isinstance(value, datetime):
        return str(value.astimezone(UTC).replace(tzinfo=None))  # Both connections are in UTC.
    if isinstance(value, Hint | Coach):
        return json.dumps(value._asdict())
    return json.dumps(value) if isinstance(value, list) else value
