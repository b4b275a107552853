"""The one write path, for people, computers and clocks alike: load, step, save, announce."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext, suppress
from datetime import datetime
from functools import partial
from typing import Any

from django.db import connection
from django.db.transaction import atomic
from django.utils import timezone
from django.utils.translation import gettext_noop

from games import engine
from games.access import require_no_other_public_seat
from games.engine.errors import quoted
from games.kinds import Leaving
from games.signals import script_answered
from hearts_site.common.refusals import Code, MalformedError, NoSeatError, StaleError
from hearts_site.common.transactions import after_commit
from profiles.models import Player
from profiles.sanctions.restrictions import require_not_barred

from . import computers, store
from .commands import Act, Change, Command, Leave, Request
from .display.frames import announce
from .entry import post_entries
from .settling import settlement
from .state import Table
from .step import step

logger = logging.getLogger(__name__)

ACTIONS = ("pass", "play", "next-hand", "undo", "reclaim")

Chooser = Callable[[Table], Command | None]
Runner = Callable[[Iterator[None]], object]
"""It takes the steps of a game's ending: `list` at once, a socket between other writes."""


class Malformed(Code):
    ACTION = gettext_noop("That is not something you can do at the table.")
    TURN = gettext_noop("An action must name the turn that it answers.")
    CARDS = gettext_noop("Cards are written like QS or TH.")
    CARD = gettext_noop("%(text)s is not a card; write one like QS or 10H.")


def parse_request(fields: Mapping[str, Any]) -> Request:
    action, turn, codes = fields.get("do"), fields.get("turn"), fields.get("card", [])
    codes = [codes] if isinstance(codes, str) else codes
    if action not in ACTIONS:
        raise MalformedError(Malformed.ACTION)
    if not isinstance(turn, str):
        raise MalformedError(Malformed.TURN)
    if not isinstance(codes, list) or not all(isinstance(code, str) for code in codes):
        raise MalformedError(Malformed.CARDS)
    return Request(action, turn, tuple(map(_card, codes)))


def step_until_idle(table: Table, command: Command, now: datetime, choose: Chooser) -> Change:
    """Step with the command, then with whatever `choose` asks for, until it asks for nothing."""
    after, events = step(table, command, now)
    while not after.is_finished and (further := choose(after)):
        after, more = step(after, further, now)
        events += more
    if events:
        after = after._replace(version=table.version + 1, moved_at=now)
    return Change(table, after, events)


def change(
    code: str,
    command: Command,
    now: datetime | None = None,
    choose: Chooser = computers.next_command,
    run: Runner = list,
) -> Change:
    """Carry out a command, or raise a `RefusalError` and change nothing."""
    # In a round, a seat's action needs no savepoint: it is refused before it writes anything, and
    # any other fault undoes the whole round.
    with nullcontext() if isinstance(command, Act) and connection.in_atomic_block else atomic():
        table = store.load(code, lock=True)
        done = step_until_idle(table, command, now or timezone.now(), choose)
        if isinstance(command, Act) and command.request.action == "reclaim":
            _require_may_return(table, command.player_id)
        store.save(done)
        if not done.is_ordinary:
            post_entries(done)
        if done.table.is_paused and not table.is_paused:
            script_answered.send(Table, table=done.table)
    if done.table.is_finished:
        run(_ending(done))
    else:
        after_commit(_follow_up, done)
    return done


def act(code: str, player_id: int, request: Request, run: Runner = list) -> Change:
    return change(code, Act(player_id, request), run=run)


def leave(code: str, player_id: int, because: Leaving = Leaving.CHOSE) -> None:
    """A computer takes the seat. With no person left, that ends the game: it is resigning."""
    change(code, Leave([player_id], because.value))


def try_change(code: str, command: Command) -> None:
    """For a game that may have ended, or gone, meanwhile."""
    with suppress(NoSeatError, StaleError):
        change(code, command)


def _card(code: str) -> engine.Card:
    try:
        return engine.card(code)
    except engine.NotationError as error:
        raise MalformedError(Malformed.CARD, text=quoted(code)) from error


def _require_may_return(table: Table, player_id: int) -> None:
    require_not_barred(Player.objects.get(pk=player_id))
    if table.traits.is_public:
        require_no_other_public_seat(player_id, table.id)


def _follow_up(done: Change) -> None:
    announce(done)
    computers.think_in_background(done.table, partial(try_change, done.table.code))


def _ending(done: Change) -> Iterator[None]:
    try:
        yield from settlement(done.table.id)
    except Exception:  # The card stands, and the sweeper settles the game.
        logger.exception("Game %s could not be settled", done.table.id)
    after_commit(announce, done)
