"""The lobby's socket. It says only that something changed; the page then fetches its own list."""

from typing import Any

from django.utils.translation import gettext_noop

from hearts_site.common.refusals import Code, RefusalError
from hearts_site.server.sockets import Consumer

from .lobby import LOBBY_TOPIC

CHANGED = "changed"


class LobbyRefusal(Code):
    NO_MESSAGES = gettext_noop("The lobby takes no messages.")


class LobbyConsumer(Consumer):
    async def connect(self) -> None:
        self.subscribe(LOBBY_TOPIC)
        await self.accept()

    async def receive_fields(self, fields: dict[str, Any]) -> None:
        raise RefusalError(LobbyRefusal.NO_MESSAGES)

    async def on_changed(self) -> None:
        await self.send(CHANGED)
