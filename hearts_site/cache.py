"""The cache on Redis. It holds only rate limits, which must not take the site down with it."""

import logging
import time
from collections.abc import Callable
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

from .settings.services import LOCAL_CACHE

logger = logging.getLogger(__name__)

SECONDS_BEFORE_RETRY = 5
"""A login uses the cache many times, and must not wait out a silent Redis each time."""

_local = LocMemCache("while Redis is down", LOCAL_CACHE)
# By server, and not on the cache, because Django makes a new one for each request.
_retry_at: dict[str, float] = {}


def _or_locally(name: str) -> Callable[..., Any]:
    def method(self: "FallbackRedisCache", *args: Any, **options: Any) -> Any:
        if time.monotonic() >= _retry_at.get(self.server, 0):
            try:
                return getattr(RedisCache, name)(self, *args, **options)
            except RedisError as error:
                logger.warning("Redis failed, so limits are counted in this process: %s", error)
                _retry_at[self.server] = time.monotonic() + SECONDS_BEFORE_RETRY
        return getattr(_local, name)(*args, **options)

    return method


class FallbackRedisCache(RedisCache):
    """While Redis is down, each process counts by itself."""

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__([server], params)  # A string would be split at a password's commas.
        self.server = server

    add = _or_locally("add")
    delete = _or_locally("delete")
    delete_many = _or_locally("delete_many")
    get = _or_locally("get")
    get_many = _or_locally("get_many")
    has_key = _or_locally("has_key")
    incr = _or_locally("incr")
    set = _or_locally("set")
    set_many = _or_locally("set_many")
    touch = _or_locally("touch")
