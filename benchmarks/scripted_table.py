"""Four scripted people at a live table, who take whole tables, reconnect and resend."""

import asyncio
import json
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from .visitor import Visitor, attribute, reply_to

HEARTBEAT_SECONDS = 15.0


@dataclass
class ScriptedTable:
    sites: Sequence[str]
    """The servers' URLs. Seats are spread over them, and move on to the next when cut off."""
    seconds_a_card: float
    rng: Random
    heartbeat: float = HEARTBEAT_SECONDS

    confirmed: dict[tuple[int, int], str] = field(default_factory=dict)
    """Each card that a seat was shown as played, by its hand's number and its own."""
    sockets: dict[int, ClientConnection] = field(default_factory=dict)

    def sit_down(self) -> None:
        """Four new guests take quick play. Seat one table at a time."""
        self.visitors = [Visitor(self.sites[seat % len(self.sites)]) for seat in range(4)]
        (self.path,) = {visitor.post("/rooms/quick/") for visitor in self.visitors}

    async def play(self) -> None:
        await asyncio.gather(*map(self._keep_seat, range(4)))

    async def _keep_seat(self, seat: int) -> None:
        visitor, tries = self.visitors[seat], seat
        while True:
            visitor.site_url = self.sites[tries % len(self.sites)]
            with suppress(OSError, WebSocketException):
                async with visitor.socket(self.path) as socket:
                    self.sockets[seat] = socket
                    await self._play_seat(seat, socket)
                    return
            tries += 1
            await asyncio.sleep(0.2)

    async def _play_seat(self, seat: int, socket: ClientConnection) -> None:
        version, acting, must_resend = -1, None, False
        next_beat = time.monotonic() + self.heartbeat
        try:
            while True:
                try:
                    async with asyncio.timeout(max(0, next_beat - time.monotonic())):
                        frame = str(await socket.recv())
                except TimeoutError:
                    next_beat = time.monotonic() + self.heartbeat
                    must_resend = acting is not None and acting.done()
                    await socket.send(
                        json.dumps({"do": "sync", "version": -1 if must_resend else version})
                    )
                    continue
                next_beat = time.monotonic() + self.heartbeat
                number = int(attribute(frame, "version") or -2)
                if number < version or (number == version and not must_resend):
                    continue
                version, must_resend = number, False
                self._note(frame)
                if attribute(frame, "phase") == "game-over":
                    return
                if acting:
                    acting.cancel()
                message = reply_to(frame)
                acting = asyncio.create_task(self._act(socket, message)) if message else None
        finally:
            if acting:
                acting.cancel()

    async def _act(self, socket: ClientConnection, message: str) -> None:
        await asyncio.sleep(self.seconds_a_card * self.rng.uniform(0.5, 1.5))
        with suppress(WebSocketException):
            await socket.send(message)

    def _note(self, frame: str) -> None:
        hand, first = int(attribute(frame, "hand")), int(attribute(frame, "from"))
        for number, card in enumerate(re.findall(r'data-card="(\w\w)"', frame), first):
            if self.confirmed.setdefault((hand, number), card) != card:
                raise AssertionError(f"card {number} of hand {hand} changed after it was shown")
