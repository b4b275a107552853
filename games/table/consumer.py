"""A seat's socket: actions come in as JSON, and whole tables go out as HTML."""

import random
import time
from typing import Any

from games import broadcast
from games.models import Seat
from games.sockets import CLOSE_NO_SEAT, LimitedConsumer, in_database
from hearts_site.common.refusals import NoSeatError, RefusalError
from profiles.identity import player_for
from profiles.sanctions.restrictions import is_banned

from . import presence
from .actions import Command, act
from .phrases import TALK, talk
from .rendering import present_table
from .vitals import announce_vitals

IN_STEP = "<!-- in step -->"
TRUSTED_SECONDS = (60, 120)
"""How long actions skip the check for a log-out or a ban, either of which also closes the socket
at once. It varies, so that sockets which opened together are not checked together."""


class TableConsumer(LimitedConsumer):
    code: str
    player_id: int
    live_seat_id: int | None = None
    trusted_until = 0.0

    async def connect(self) -> None:
        self.code = self.scope["url_route"]["kwargs"]["code"]
        player = await in_database(player_for, self.scope["session"], self.scope["user"])
        self.player_id = player.pk if player else 0
        # Subscribe, then read: a change in between arrives twice rather than never.
        self.groups = [broadcast.game_group(self.code), broadcast.player_group(self.player_id)]
        for group in self.groups:
            await self.channel_layer.group_add(group, self.channel_name)
        if (seat := await in_database(self._seat)) is None:
            await self.close()
            return
        if seat.game.is_live:
            self.live_seat_id = seat.pk
            presence.count_socket(seat.pk)
            await in_database(presence.note_present, seat)
        frame = await in_database(present_table, seat)
        await self.accept()
        await self.send(frame or IN_STEP)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            if self.live_seat_id and presence.forget_socket(self.live_seat_id):
                await in_database(presence.shorten_lease, self.live_seat_id)

    async def receive_fields(self, fields: dict[str, Any]) -> None:
        try:
            if fields.get("do") == "sync":
                await self._send_or_leave(await in_database(self._present, fields.get("version")))
            elif fields.get("do") in TALK:
                await in_database(self._talk, fields)
            else:
                await in_database(self._act, Command.parse(fields))
        except NoSeatError:
            await self._send_or_leave(None)
        except RefusalError as refusal:
            await self.refuse(str(refusal))

    async def table_changed(self, message: dict[str, Any]) -> None:
        await self._send_or_leave(message["frames"].get(str(self.player_id)))

    async def player_told(self, message: dict[str, Any]) -> None:
        await self.refuse(message["text"])

    async def player_disconnected(self, message: dict[str, Any]) -> None:
        await self._send_or_leave(None)

    async def _send_or_leave(self, frame: str | None) -> None:
        if self.is_closing:
            return
        if frame is None:
            await self.close(CLOSE_NO_SEAT)
        else:
            await self.send(frame or IN_STEP)

    def _seat(self) -> Seat | None:
        session = self.scope["session"]
        is_logged_in = self.player_id and session.exists(session.session_key)
        if not is_logged_in or is_banned(self.player_id):
            return None
        self.trusted_until = time.monotonic() + random.uniform(*TRUSTED_SECONDS)
        seats = Seat.objects.select_related("game")
        return seats.filter(game__code=self.code, player_id=self.player_id).first()

    def _present(self, version: object) -> str | None:
        seat = self._seat()
        return None if seat is None else present_table(seat, version)

    def _act(self, command: Command) -> None:
        if time.monotonic() >= self.trusted_until and self._seat() is None:
            raise NoSeatError
        act(self.code, self.player_id, command)

    def _talk(self, fields: dict[str, Any]) -> None:
        if (seat := self._seat()) is None:
            raise NoSeatError
        talk(seat, fields)
        announce_vitals(self.code)
