"""What every socket shares: limits on size and rate, subscriptions, and refusals."""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import InterfaceError, OperationalError
from django.utils.html import format_html
from django.utils.translation import gettext_noop

from hearts_site.common.languages import Reader, current_reader, write_for
from hearts_site.common.refusals import Code, NoSeatError, RefusalError

from .publishing import Inbox, subscription

logger = logging.getLogger(__name__)

MOST_MESSAGE_BYTES = 4096
MESSAGES_A_SECOND = 25
MESSAGE_BURST = 100

CLOSE_TOO_LARGE = 4413
CLOSE_TOO_FAST = 4429
CLOSE_NO_SEAT = 4404


class SocketRefusal(Code):
    NOT_JSON = gettext_noop("A message must be a JSON object.")
    NOT_SAVED = gettext_noop("The site could not save that, so nothing changed. Try again soon.")


def refusal_frame(reason: object) -> str:
    return format_html('<p id="refusal">{}</p>', str(reason).removesuffix("."))


class Consumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    """It hands JSON objects to `receive_fields`, and what it subscribes to to `on_<kind>`."""

    allowance = float(MESSAGE_BURST)
    counted_at = 0.0
    is_closing = False

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        """Channels' own loop starts a task and closes the database connection for every message."""
        self.scope, self.base_send, self.inbox = scope, send, Inbox()
        with ExitStack() as self.on_close:
            await self.websocket_connect(await receive())
            async with asyncio.TaskGroup() as tasks:
                relay = tasks.create_task(self._relay())
                while (message := await receive())["type"] != "websocket.disconnect":
                    await self._answer(self.websocket_receive, message=message)
                relay.cancel()

    def subscribe(self, *topics: str) -> None:
        for topic in topics:
            self.on_close.enter_context(subscription(topic, self.inbox))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._is_within_rate():
            await self.close(CLOSE_TOO_FAST)
        elif len(bytes_data or (text_data or "").encode()) > MOST_MESSAGE_BYTES:
            await self.close(CLOSE_TOO_LARGE)
        else:
            await self.receive_fields(_json_object(text_data))

    async def receive_fields(self, fields: dict[str, Any]) -> None:
        raise NotImplementedError

    async def refuse(self, reason: object) -> None:
        await self.send(refusal_frame(reason))

    def write_for(self, player: Reader | None) -> None:
        """From now on. A page that names its language keeps it, whatever is chosen elsewhere."""
        reader = player or current_reader()
        self.reader = reader._replace(language=self.scope["page_language"] or reader.language)
        write_for(self.reader)

    async def on_told(self, texts: dict[str, str]) -> None:
        await self.refuse(texts[current_reader().language])

    async def close(self, code: int | None = None) -> None:
        self.is_closing = True
        await super().close(code)

    async def _relay(self) -> None:
        while True:
            kind, values = await self.inbox.get()
            await self._answer(getattr(self, f"on_{kind}"), **values)

    async def _answer(self, handler: Callable[..., Awaitable[None]], **values: Any) -> None:
        try:
            if not self.is_closing:
                await handler(**values)
        except NoSeatError:
            await self.close(CLOSE_NO_SEAT)
        except RefusalError as refusal:
            await self.refuse(refusal)
        except (InterfaceError, OperationalError) as error:
            logger.error("The database failed a socket: %s", error)
            await self.refuse(SocketRefusal.NOT_SAVED.worded())

    def _is_within_rate(self) -> bool:
        now = time.monotonic()
        earned = (now - self.counted_at) * MESSAGES_A_SECOND
        self.allowance, self.counted_at = min(MESSAGE_BURST, self.allowance + earned) - 1, now
        return self.allowance >= 0


def _json_object(text: str | None) -> dict[str, Any]:
    try:
        if isinstance(fields := json.loads(text or ""), dict):
            return fields
    except (ValueError, RecursionError):
        pass
    raise RefusalError(SocketRefusal.NOT_JSON)
