from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator

from hearts_site.asgi import application

from .clients import session_cookie

PATIENCE = 30
"""Seconds to wait for a frame that must come. It bounds a failure and times nothing."""


def socket_to(
    path, client=None, origin="http://testserver", host="testserver", address="127.0.0.1", asks=()
):
    headers = [(b"host", host.encode())]
    if origin:
        headers.append((b"origin", origin.encode()))
    if client:
        headers.append((b"cookie", session_cookie(client).encode()))
    socket = WebsocketCommunicator(application, path, headers, subprotocols=asks)
    socket.scope["client"] = [address, 50_000]
    return socket


@async_to_sync
async def is_admitted(*given, **named):
    socket = socket_to(*given, **named)
    admitted, _ = await socket.connect(PATIENCE)
    await socket.disconnect(timeout=PATIENCE)
    return admitted
