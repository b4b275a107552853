"""Whether Redis, which carries every table's updates between processes, can be reached."""

import logging
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # It is installed only with the `hosting` extra.
    from redis import Redis

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 2


def redis_answers(url: str) -> bool:
    from redis import RedisError

    try:
        _client(url).ping()
    except RedisError as error:
        logger.warning("Redis cannot be reached: %s", error)
        return False
    return True


@cache
def _client(url: str) -> "Redis":
    from redis import Redis

    return Redis.from_url(
        url, socket_connect_timeout=PATIENCE_SECONDS, socket_timeout=PATIENCE_SECONDS
    )
