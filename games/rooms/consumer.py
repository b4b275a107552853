"""The lobby's socket. It says only that something changed; the page then fetches its own list."""

from typing import Any

from games.sockets import LimitedConsumer

from .lobby import LOBBY_GROUP

CHANGED = "changed"


class LobbyConsumer(LimitedConsumer):
    groups = (LOBBY_GROUP,)

    async def receive_fields(self, fields: dict[str, Any]) -> None:
        await self.refuse("The lobby takes no messages")

    async def lobby_changed(self, message: dict[str, Any]) -> None:
        await self.send(CHANGED)
