"""The cache on Redis. Nothing in it has to last, so losing Redis must not take the site down."""

import logging
import time
from functools import partialmethod
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

from ..settings.services import LOCAL_CACHE

logger = logging.getLogger(__name__)

SECONDS_BEFORE_RETRY = 5
"""A login uses the cache many times, and must not wait out a silent Redis each time."""

_local = LocMemCache("while Redis is down", LOCAL_CACHE)


class FallbackRedisCache(RedisCache):
    """While Redis is down, each process counts by itself."""

    retry_at = 0.0  # On the class, because Django makes a new cache for each request.

    def _or_locally(self, name: str, /, *args: Any, **options: Any) -> Any:
        if time.monotonic() >= self.retry_at:
            try:
                return getattr(super(), name)(*args, **options)
            except RedisError as error:
                logger.warning("Redis failed, so limits are counted in this process: %s", error)
                FallbackRedisCache.retry_at = time.monotonic() + SECONDS_BEFORE_RETRY
        return getattr(_local, name)(*args, **options)


for _name in "add delete delete_many get get_many has_key incr set set_many touch".split():  # noqa: SIM905
    setattr(FallbackRedisCache, _name, partialmethod(FallbackRedisCache._or_locally, _name))
