"""The channel layer that several processes share."""

import asyncio
from uuid import uuid4

from channels_redis.pubsub import RedisPubSubChannelLayer


class RedisLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    """Only groups are sent to, so a socket's own channel never needs to reach Redis.

    The library subscribes each one, and keeps its queue for ever if that fails.
    """

    async def new_channel(self) -> str:
        channel = uuid4().hex
        self.channels[channel] = asyncio.Queue()
        return channel

    def forget_channel(self, channel: str) -> None:
        self.channels.pop(channel, None)
