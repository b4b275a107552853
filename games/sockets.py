"""What every socket shares: limits on size and rate, and a way to reach the database."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from asgiref.sync import sync_to_async
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.db import InterfaceError, OperationalError, connection
from django.utils.html import format_html

from . import broadcast

MAX_MESSAGE_BYTES = 4096
MESSAGES_A_SECOND = 25
MESSAGE_BURST = 100

CLOSE_TOO_LARGE = 4413
CLOSE_TOO_FAST = 4429
CLOSE_NO_SEAT = 4404

T = TypeVar("T")


@sync_to_async
def in_database(work: Callable[..., T], *args: Any) -> T:
    """Run on the one thread that all sockets share, so `work` must be quick.

    Channels' own wrapper reconnects for every call. This keeps the connection until it breaks.
    Trying again is safe, because every action names the turn that it answers.
    """
    try:
        return work(*args)
    except (InterfaceError, OperationalError):
        connection.close()
        return work(*args)


def refusal_frame(reason: object) -> str:
    return format_html('<p id="refusal">{}</p>', reason)


class LimitedConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Takes JSON objects, and hands each to `receive_fields`."""

    allowance = float(MESSAGE_BURST)
    counted_at = 0.0
    is_closing = False

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        """One task listens to the client, and one to the groups.

        Channels' own loop starts a task and closes the database connection for every message,
        and leaves its groups only on a clean close.
        """
        broadcast.use_loop(asyncio.get_running_loop())
        self.scope, self.base_send, self.channel_layer = scope, send, get_channel_layer()
        self.channel_name = await self.channel_layer.new_channel()
        try:
            await self.websocket_connect(await receive())
            async with asyncio.TaskGroup() as tasks:
                relay = tasks.create_task(self._relay_groups())
                while (message := await receive())["type"] != "websocket.disconnect":
                    await self.websocket_receive(message)
                relay.cancel()
        finally:
            self.channel_layer.forget_channel(self.channel_name)
            for group in self.groups:
                with suppress(Exception):  # Even with Redis down, the layer forgets the member.
                    await self.channel_layer.group_discard(group, self.channel_name)

    async def _relay_groups(self) -> None:
        while True:
            message = await self.channel_layer.receive(self.channel_name)
            if not self.is_closing:
                await getattr(self, get_handler_name(message))(message)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.is_closing:
            return
        if not self._is_within_rate():
            await self.close(CLOSE_TOO_FAST)
        elif len(bytes_data or (text_data or "").encode()) > MAX_MESSAGE_BYTES:
            await self.close(CLOSE_TOO_LARGE)
        elif (fields := _json_object(text_data)) is None:
            await self.refuse("A message must be a JSON object")
        else:
            await self.receive_fields(fields)

    async def receive_fields(self, fields: dict[str, Any]) -> None:
        raise NotImplementedError

    async def refuse(self, reason: str) -> None:
        await self.send(refusal_frame(reason))

    async def close(self, code: int | None = None) -> None:
        self.is_closing = True
        await super().close(code)

    def _is_within_rate(self) -> bool:
        now = time.monotonic()
        earned = (now - self.counted_at) * MESSAGES_A_SECOND
        self.allowance, self.counted_at = min(MESSAGE_BURST, self.allowance + earned) - 1, now
        return self.allowance >= 0


def _json_object(text: str | None) -> dict[str, Any] | None:
    try:
        fields = json.loads(text or "")
    except (ValueError, RecursionError):
        return None
    return fields if isinstance(fields, dict) else None
