"""A watcher's socket. Each change is drawn once a process and language, however many watch.

It listens to the topic that the seats do, so a table that nobody watches does no work for it.
"""

import asyncio
from functools import cached_property
from typing import Any
from urllib.parse import parse_qs

from django.utils.translation import gettext_noop

from games.access import may_watch, seat_in
from games.models import Game
from hearts_site.common.languages import Reader, current_reader
from hearts_site.common.refusals import Code, NoSeatError, RefusalError
from hearts_site.server.database import reading
from hearts_site.server.publishing import publish
from hearts_site.server.sockets import CLOSE_NO_SEAT, Consumer
from profiles.identity import player_for
from profiles.models import Player
from profiles.sanctions.models import Sanction

from . import store
from .consumer import EVENTS, IN_STEP
from .display.frames import game_topic
from .display.public import PublicScene
from .notices import player_topic
from .open_seats import promised_to
from .presence.audience import in_audience
from .presence.leases import holding_lease
from .state import Table

MOST_WATCHERS = 100
"""Sockets to one table in one process. The pages of any more ask for the table now and then."""


class WatchRefusal(Code):
    ONLY_WATCHING = gettext_noop("You are only watching this table.")


class Drawing:
    """One version of a table, in whichever forms its watchers of one language need."""

    def __init__(self, table: Table, plays: range | None = None) -> None:
        self.table, self._scene = table, PublicScene(table, plays)
        self.player_ids = {
            seat.latecomer.player_id if seat.latecomer else seat.player_id for seat in table.seats
        }

    @cached_property
    def event(self) -> str:
        return self._scene.event()

    @cached_property
    def html(self) -> str:
        return self._scene.html()


class Watchers:
    """What one table's watchers in this process share."""

    def __init__(self, code: str) -> None:
        self.code, self.size = code, 0
        self._latest: dict[Reader, Drawing] = {}
        self._loading = asyncio.Lock()

    async def drawing_of(self, version: int, plays: range, local: Table | None) -> Drawing:
        """Or of a later version, if the table has moved on. The first to ask makes it."""
        async with self._loading:
            latest = self._latest.get(reader := current_reader())
            if latest is None or latest.table.version < version:
                latest = self._latest[reader] = (
                    Drawing(local, plays) if local else await reading(self._load, version, plays)
                )
            return latest

    def _load(self, version: int, plays: range) -> Drawing:
        table = store.load(self.code)
        drawing = Drawing(table, plays if table.version == version else None)
        if table.is_finished:  # Its score sheet makes a query, so it is drawn on this thread.
            _ = drawing.html
        return drawing


_watchers: dict[str, Watchers] = {}


def watcher_topic(player_id: int) -> str:
    return f"watcher.{player_id}"


def check_watchers(*players: Player) -> None:
    """Close their sockets to any table that they may no longer watch."""
    for player in players:
        publish(watcher_topic(player.pk), "access_changed")


class WatchConsumer(Consumer):
    version: int
    """Of the table as this socket last sent it."""
    player_ids: set[int | None]
    """Who then held a seat, or was promised one."""
    is_promised: bool

    async def connect(self) -> None:
        self.code: str = self.scope["url_route"]["kwargs"]["code"]
        self.takes_events = EVENTS in self.scope.get("subprotocols", ())
        query = parse_qs(self.scope.get("query_string", b"").decode("latin-1"))
        self.invitation = query.get("invitation", [""])[0]
        self.player = await reading(player_for, self.scope["session"], self.scope["user"])
        self.player_id = self.player.pk if self.player else 0
        self.write_for(self.player.reader if self.player else None)
        # Subscribe, then read: a change in between arrives twice rather than never.
        self.subscribe(game_topic(self.code))
        if self.player:
            self.subscribe(player_topic(self.player_id), watcher_topic(self.player_id))
        self.watchers = _watchers.setdefault(self.code, Watchers(self.code))
        self.watchers.size += 1
        self.on_close.callback(self._leave_watchers)
        try:
            if self.watchers.size > MOST_WATCHERS:
                raise NoSeatError
            frame, game_id, promised = await reading(self._greeting)
        except NoSeatError:
            await self.close()
            return
        self.on_close.enter_context(in_audience(game_id, self.player_id or self))
        if promised:
            self.on_close.enter_context(holding_lease(promised))
        await self.accept(EVENTS if self.takes_events else None)
        await self.send(frame)

    async def receive_fields(self, fields: dict[str, Any]) -> None:
        if fields.get("do") != "sync":
            raise RefusalError(WatchRefusal.ONLY_WATCHING)
        await self.send(await reading(self._sync, fields.get("version")))

    async def on_changed(
        self,
        version: int,
        plays: list[int],
        events: dict[str, Any],
        languages: dict[str, str],
        local: Table | None = None,
    ) -> None:
        """`events` are the seats' own. They say only that the change was an ordinary one."""
        if version <= self.version:
            return
        drawing = await self.watchers.drawing_of(version, range(*plays), local)
        if drawing.player_ids != self.player_ids or self.player_id in drawing.player_ids:
            await self._check(drawing)
        follows_on = drawing.table.version == version == self.version + 1
        self.version = drawing.table.version
        await self.send(
            drawing.event if events and follows_on and self.takes_events else drawing.html
        )

    async def on_access_changed(self) -> None:
        await reading(self._game)

    async def on_dismissed(self) -> None:
        await self.close(CLOSE_NO_SEAT)

    async def on_status(self, frames: dict[str, str], languages: dict[str, str]) -> None:
        """What the players say, and who of them is connected, stays among them."""

    async def _check(self, drawing: Drawing) -> None:
        """A closed socket makes its page load again: as the table itself, once they are seated."""
        is_promised = promised_to(drawing.table, self.player_id) is not None
        if is_promised != self.is_promised or (self.player_id in drawing.player_ids) != is_promised:
            raise NoSeatError
        if self.player and drawing.player_ids != self.player_ids:  # They may have blocked who came.
            await reading(self._game)
        self.player_ids = drawing.player_ids

    def _game(self) -> Game:
        game = Game.objects.filter(code=self.code).first()
        if game is None or not may_watch(game, self.player, self.invitation):
            raise NoSeatError
        bans = Sanction.objects.filter(player=self.player_id, kind=Sanction.Kind.BAN)
        if self.player and (seat_in(self.player, self.code) or bans.in_force().exists()):
            raise NoSeatError
        return game

    def _greeting(self) -> tuple[str, int, int | None]:
        """The first frame, the game's id, and that of any seat that the watcher is promised."""
        game, drawing = self._game(), Drawing(store.load(self.code))
        seat = promised_to(drawing.table, self.player_id)
        self.version, self.player_ids = drawing.table.version, drawing.player_ids
        self.is_promised = seat is not None
        return drawing.html, game.pk, game.seats.get(position=seat.compass).pk if seat else None

    def _sync(self, version: object) -> str:
        if self._game().version == version:
            return IN_STEP
        return Drawing(store.load(self.code)).html

    def _leave_watchers(self) -> None:
        self.watchers.size -= 1
        if not self.watchers.size:
            del _watchers[self.code]
