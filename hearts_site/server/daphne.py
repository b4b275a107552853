"""Daphne, with limits on what a client may send."""

import asyncio
import gc
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from daphne.server import Server, twisted_loop  # isort: skip (it installs Twisted's reactor)
from autobahn.exception import Disconnected
from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import WebRequest
from django.conf import settings
from twisted.internet.defer import Deferred

from hearts_site.asgi import application

from .sockets import MOST_MESSAGE_BYTES

_REFUSAL = b"The request is larger than this site accepts.\n"
_TOO_LARGE = (
    b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/plain\r\n"
    b"Content-Length: %d\r\n\r\n%s" % (len(_REFUSAL), _REFUSAL)
)
LARGEST_UPDATE_BYTES = 128 * 1024
"""Autobahn holds messages both ways to this. Only those that come in meet the limit on frames."""
_PROXY_HEADERS = {
    "proxy_forwarded_address_header": "X-Forwarded-For",
    "proxy_forwarded_proto_header": "X-Forwarded-Proto",
}
MOST_UNREAD_BYTES = 2**20
HANDSHAKE_SECONDS = 60
"""After a restart every socket returns at once. Dropped from the queue, each would come again."""
LINGER_SECONDS = 2
"""How long a refused upload is discarded, so that its sender gets to read the refusal."""
COLLECTIONS_BETWEEN_FULL_ONES = 100
"""A full one stops every table while it walks every socket. Python would allow one after 10."""


class CappedRequest(WebRequest):  # type: ignore[misc]
    """Daphne would store a whole body, of any size, before Django saw the request."""

    received = 0
    refused = False

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        self._refuse_past_limit(length or 0)
        super().gotLength(0 if self.refused else length)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.received += len(data)
        self._refuse_past_limit(self.received)
        if not self.refused:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:  # noqa: N802
        if self.refused:
            self.channel.transport.loseConnection()
        else:
            super().requestReceived(*request_line)

    def _refuse_past_limit(self, size: int) -> None:
        if size > settings.MOST_BODY_BYTES and not self.refused:
            self.refused, transport = True, self.channel.transport
            transport.write(_TOO_LARGE)
            twisted_loop.call_later(LINGER_SECONDS, transport.loseConnection)


class UnreadBytes:
    """Drops a client that never reads. Twisted says when its buffer fills, but queues on."""

    def __init__(self, transport: Any) -> None:
        self.transport, self.unread = transport, 0
        transport.unregisterProducer()  # The HTTP channel, which is done with it.
        transport.registerProducer(self, streaming=True)

    def pauseProducing(self) -> None:  # noqa: N802
        self.unread = self.unread or self.transport.bufferSize

    def resumeProducing(self) -> None:  # noqa: N802
        self.unread = 0

    stopProducing = resumeProducing  # noqa: N815

    def count(self, size: int) -> None:
        if self.unread:
            self.unread += size
            if self.unread > MOST_UNREAD_BYTES:
                self.transport.abortConnection()


class SiteServer(Server):  # type: ignore[misc]
    failure = ""
    """Why the server could not listen, if it could not."""

    def __init__(self, host: str, port: int, on_listening: Callable[[int], None]) -> None:
        super().__init__(
            application,
            build_endpoint_description_strings(host=host, port=port),
            websocket_max_message_size=LARGEST_UPDATE_BYTES,
            websocket_max_frame_size=MOST_MESSAGE_BYTES,
            websocket_handshake_timeout=HANDSHAKE_SECONDS,
            websocket_connect_timeout=HANDSHAKE_SECONDS,
            ready_callable=self._prepare,
            **(_PROXY_HEADERS if settings.TRUST_PROXY else {}),
        )
        self.on_listening = on_listening

    def _prepare(self) -> None:
        build_protocol = self.http_factory.buildProtocol

        def build_capped_protocol(address: Any) -> Any:
            protocol = build_protocol(address)
            protocol.requestFactory = CappedRequest
            return protocol

        self.http_factory.buildProtocol = build_capped_protocol
        gc.freeze()  # What the imports made lives for ever, so no collection need look at it.
        gc.set_threshold(*gc.get_threshold()[:2], COLLECTIONS_BETWEEN_FULL_ONES)
        self.on_listening(self.listening_addresses[0][1])

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        with suppress(Disconnected):  # Daphne does not notice a socket that is still closing.
            await super().handle_reply(protocol, message)
        if message["type"] == "websocket.accept" and protocol.transport:
            protocol.unread_bytes = UnreadBytes(protocol.transport)
        elif message["type"] == "websocket.send" and hasattr(protocol, "unread_bytes"):
            protocol.unread_bytes.count(len(message["text"]))

    def kill_all_applications(self) -> Any:
        # Daphne's own gives up, in silence, at the first connection that has no application.
        running = (each.get("application_instance") for each in self.connections.values())
        tasks = [task for task in running if task and task.cancel()]
        return Deferred.fromFuture(asyncio.gather(*tasks, return_exceptions=True))

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()
