"""Publish and subscribe, from any thread to the sockets of every process.

A lost message is made good by the page's next heartbeat, so nothing here waits or tries again.
"""

import asyncio
import json
import logging
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import Context
from functools import cache
from typing import Any
from uuid import uuid4

from django.conf import settings

logger = logging.getLogger(__name__)

Message = tuple[str, dict[str, Any]]
"""Its kind, and its values, which JSON can carry."""
Inbox = asyncio.Queue[Message]

STALE_SECONDS = 5

_process = uuid4().hex
_inboxes: dict[str, set[Inbox]] = {}
_undelivered: deque[tuple[str, Message]] = deque()
_loop: asyncio.AbstractEventLoop
_called: asyncio.AbstractEventLoop | None = None
_to_redis = ThreadPoolExecutor(1, "publisher")


@contextmanager
def subscription(topic: str, inbox: Inbox) -> Iterator[None]:
    global _loop
    _loop = asyncio.get_running_loop()
    _inboxes.setdefault(topic, set()).add(inbox)
    try:
        yield
    finally:
        _inboxes[topic].discard(inbox)
        if not _inboxes[topic]:
            del _inboxes[topic]


def has_audience(topic: str) -> bool:
    return bool(settings.REDIS_URL) or topic in _inboxes


def publish(topic: str, kind: str, local: object = None, **values: Any) -> None:
    """Only this process's sockets get `local`, which saves them from loading it."""
    _deliver(topic, (kind, values | {"local": local} if local else values))
    if settings.REDIS_URL:
        _to_redis.submit(_send, json.dumps([_process, topic, kind, values]), time.monotonic())


def relay() -> None:
    """Deliver what other processes publish, until Redis fails."""
    if settings.REDIS_URL:
        with _redis_or_warning() as redis, redis.pubsub(ignore_subscribe_messages=True) as heard:
            heard.subscribe(_channel(redis))
            while True:
                if message := heard.get_message(timeout=1):
                    process, topic, kind, values = json.loads(message["data"])
                    if process != _process:
                        _deliver(topic, (kind, values))


def reaches_every_process() -> bool:
    if not settings.REDIS_URL:
        return True
    with _redis_or_warning() as redis:
        return bool(redis.ping())
    return False


def _deliver(topic: str, message: Message) -> None:
    global _called
    if topic in _inboxes:
        _undelivered.append((topic, message))
        if _called is not _loop:  # Once is enough, and each call would hand it the interpreter.
            _called = _loop
            _loop.call_soon_threadsafe(_fill_inboxes, context=Context())


def _fill_inboxes() -> None:
    global _called
    _called = None
    while _undelivered:
        topic, message = _undelivered.popleft()
        for inbox in _inboxes.get(topic, ()):
            inbox.put_nowait(message)


def _send(text: str, asked_at: float) -> None:
    if time.monotonic() - asked_at < STALE_SECONDS:
        with _redis_or_warning() as redis:
            redis.publish(_channel(redis), text)


def _channel(redis: Any) -> str:
    """Publishing ignores the database's number, so two sites on one Redis would hear each other."""
    return f"hearts.{redis.get_connection_kwargs().get('db', 0)}"


@contextmanager
def _redis_or_warning() -> Iterator[Any]:
    from redis import RedisError  # Only the hosting extra has it.

    try:
        yield _client(settings.REDIS_URL)
    except RedisError as error:
        logger.warning("Redis cannot be reached: %s", error)


@cache
def _client(url: str) -> Any:
    from redis import Redis

    return Redis.from_url(url, health_check_interval=STALE_SECONDS, **settings.REDIS_PATIENCE)
