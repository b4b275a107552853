"""The channel layer of a single process."""

import asyncio
from typing import Any
from uuid import uuid4

from channels.layers import BaseChannelLayer

Message = dict[str, Any]


class LocalLayer(BaseChannelLayer):  # type: ignore[misc]
    """Groups of queues, for use on the server's loop alone.

    Channels' own copies each message and starts a task for every member of a group, and scans all
    sockets for expired ones. Here nothing expires: a socket forgets its channel when it closes.
    """

    extensions = ("groups",)

    def __init__(self) -> None:
        super().__init__()
        self.queues: dict[str, asyncio.Queue[Message]] = {}
        self.groups: dict[str, set[str]] = {}

    async def new_channel(self) -> str:
        channel = uuid4().hex
        self.queues[channel] = asyncio.Queue()
        return channel

    def forget_channel(self, channel: str) -> None:
        del self.queues[channel]

    async def send(self, channel: str, message: Message) -> None:
        if queue := self.queues.get(channel):
            queue.put_nowait(message)

    async def receive(self, channel: str) -> Message:
        return await self.queues[channel].get()

    async def group_add(self, group: str, channel: str) -> None:
        self.groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        members = self.groups.get(group, set())
        members.discard(channel)
        if not members:
            self.groups.pop(group, None)

    async def group_send(self, group: str, message: Message) -> None:
        for channel in self.groups.get(group, ()):
            await self.send(channel, message)
