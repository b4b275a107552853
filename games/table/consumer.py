"""A seat's socket. Actions come in as JSON; events go out as JSON, and whole tables as HTML."""

import random
import time
from typing import Any

from games.models import Seat
from hearts_site.common.refusals import NoSeatError
from hearts_site.server.sockets import CLOSE_NO_SEAT, Consumer, in_turns, reading, writing
from profiles.identity import player_for
from profiles.sanctions.models import Sanction
from profiles.sanctions.restrictions import is_banned

from . import store
from .actions import act, parse_request
from .display.frames import game_topic, player_topic
from .display.scene import Scene
from .presence.leases import holding_lease
from .presence.phrases import TALK, talk
from .presence.status import announce_status, status_for

EVENTS = "hearts.events"
"""The subprotocol. A socket that does not ask for it gets a whole table for every change."""
IN_STEP = "<!-- in step -->"
TRUSTED_SECONDS = (60, 120)
"""How long actions skip the check for a log-out or a ban, either of which also closes the socket
at once. It varies, so that sockets which opened together are not checked together."""


class TableConsumer(Consumer):
    trusted_until = 0.0
    version = -1
    """Of the table as this socket last sent it."""

    async def connect(self) -> None:
        self.code: str = self.scope["url_route"]["kwargs"]["code"]
        self.takes_events = EVENTS in self.scope.get("subprotocols", ())
        player = await reading(player_for, self.scope["session"], self.scope["user"])
        self.player_id = player.pk if player else 0
        # Subscribe, then read: a change in between arrives twice rather than never.
        self.subscribe(game_topic(self.code), player_topic(self.player_id))
        try:
            seat = await reading(self._seat)
            if seat.game.is_live:
                self.on_close.enter_context(holding_lease(seat.pk))
            frame = await reading(self._present, seat, None)
        except NoSeatError:
            await self.close()
            return
        await self.accept(EVENTS if self.takes_events else None)
        await self.send(frame)
        unread = Sanction.objects.filter(player=self.player_id, read_at=None).in_force()
        for warning in await reading(lambda: [each.explanation for each in unread]):
            await self.refuse(warning)

    async def receive_fields(self, fields: dict[str, Any]) -> None:
        if fields.get("do") == "sync":
            seat = await reading(self._seat)
            await self.send(await reading(self._present, seat, fields.get("version")))
        elif fields.get("do") in TALK:
            await writing(talk, await reading(self._seat), fields)
            await reading(announce_status, self.code)
        else:
            request = parse_request(fields)
            if time.monotonic() >= self.trusted_until:
                await reading(self._seat)
            await writing(act, self.code, self.player_id, request, in_turns)

    async def on_changed(
        self, version: int, plays: list[int], events: dict[str, list[str]]
    ) -> None:
        frames = events.get(str(self.player_id))
        if frames and self.takes_events and version == self.version + 1:
            self.version = version
            for frame in frames:
                await self.send(frame)
        # A game's last version is drawn again once it is settled.
        elif version > self.version or (version == self.version and not frames):
            await self.send(await reading(self._draw, version, range(*plays)))

    async def on_status(self, frames: dict[str, str]) -> None:
        if str(self.player_id) not in frames:
            raise NoSeatError
        await self.send(frames[str(self.player_id)])

    async def on_told(self, text: str) -> None:
        await self.refuse(text)

    async def on_dismissed(self) -> None:
        await self.close(CLOSE_NO_SEAT)

    def _seat(self) -> Seat:
        session = self.scope["session"]
        seats = Seat.objects.filter(game__code=self.code, player_id=self.player_id)
        is_logged_in = self.player_id and session.exists(session.session_key)
        seat = seats.select_related("game").first() if is_logged_in else None
        if seat is None or is_banned(self.player_id):
            raise NoSeatError
        self.trusted_until = time.monotonic() + random.uniform(*TRUSTED_SECONDS)
        return seat

    def _present(self, seat: Seat, unless_version: object) -> str:
        game = seat.game
        frame = self._draw() if game.has_started and game.version != unless_version else ""
        return frame + (status_for(self.code, self.player_id) if game.is_live else "") or IN_STEP

    def _draw(self, version: int | None = None, plays: range | None = None) -> str:
        """With the plays that led to that version, unless the table has moved on since."""
        table = store.load(self.code)
        self.version = table.version
        seat = table.seat_of(self.player_id)
        return Scene(table, seat, plays if table.version == version else None).html()
