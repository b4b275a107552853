"""The ASGI application: Django for pages, Channels for sockets."""

import asyncio
import os
from typing import Any

from django.conf import settings
from django.core.asgi import get_asgi_application
from django.urls import reverse

from .common.queues import page_turn

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hearts_site.settings")
pages = get_asgi_application()

# This imports models, so it must wait for Django's set-up above.
from .server.routing import sockets  # noqa: E402

# These never wait behind pages.
_file_turns, _health_turns = asyncio.Semaphore(16), asyncio.Semaphore(4)


async def application(scope: Any, receive: Any, send: Any) -> None:
    # Daphne takes the root path from any client's header, and Django starts every link with it.
    scope = {**scope, "root_path": ""}
    if scope["type"] == "websocket":
        await sockets(scope, receive, send)
    elif scope["method"] == "POST":
        await asyncio.shield(_answer(scope, _ignoring_disconnects(receive), send))
    else:
        await _answer(scope, receive, send)


async def _answer(scope: Any, receive: Any, send: Any) -> None:
    async with _turn_for(scope["path"]):
        await pages(scope, receive, send)


def _turn_for(path: str) -> Any:
    if path.startswith(settings.STATIC_URL):
        return _file_turns
    return _health_turns if path == reverse("health") else page_turn()


def _ignoring_disconnects(receive: Any) -> Any:
    """A form that has arrived is carried through, although its sender has gone.

    A second tap drops the first one's connection. Django would then finish the view, but never
    save the session that the view had changed.
    """
    has_arrived = False

    async def receive_body() -> Any:
        nonlocal has_arrived
        if has_arrived:
            await asyncio.Future()
        message = await receive()
        has_arrived = not message.get("more_body")
        return message

    return receive_body
