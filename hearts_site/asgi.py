"""The ASGI application: Django for pages, Channels for sockets."""

import asyncio
import os
from typing import Any

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hearts_site.settings")
pages = get_asgi_application()

# This imports models, so it must wait for Django's set-up above.
from .server.routing import sockets  # noqa: E402

PAGES_AT_ONCE = 16
"""Each takes a thread and a database connection, so a burst would use up PostgreSQL's."""

_turns = asyncio.Semaphore(PAGES_AT_ONCE)


async def application(scope: Any, receive: Any, send: Any) -> None:
    # Daphne takes the root path from any client's header, and Django starts every link with it.
    scope = {**scope, "root_path": ""}
    if scope["type"] == "websocket":
        await sockets(scope, receive, send)
    else:
        async with _turns:
            await pages(scope, receive, send)
