"""Rate limits and the channel layer on a real Redis, and without it."""

import os
import subprocess
from datetime import timedelta

import pytest
from django.core.cache import cache
from redis import Redis as RedisClient

from benchmarks import services
from benchmarks.site_process import MANAGE, SiteProcess
from hearts_site.common import cache as fallback
from hearts_site.common.limits import Limit
from hearts_site.server import publishing
from tests.support.accounts import log_in, player_behind
from tests.support.factories import MemberFactory

TWICE = Limit("twice", 2, timedelta(hours=1))


@pytest.fixture
def redis(settings):
    if not services.program("redis-server"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Redis")
    with services.Redis() as redis:
        backend = "hearts_site.common.cache.FallbackRedisCache"
        options = {"LOCATION": redis.url, "OPTIONS": settings.REDIS_PATIENCE}
        settings.CACHES = {"default": {"BACKEND": backend, **options}}
        yield redis
        fallback._local.clear()
        fallback.FallbackRedisCache.retry_at = 0
        for pool in cache._cache._pools.values():
            pool.disconnect()


def test_a_limit_is_shared_between_processes(redis, tmp_path):
    assert TWICE.allows("Ann")
    other = SiteProcess(tmp_path, REDIS_URL=redis.url)
    imports = "import datetime; from hearts_site.common.limits import Limit"
    source = f"{imports}; print({TWICE}.allows('Ann'))"
    assert other.python(source) == "True"
    assert not TWICE.allows("Ann")


def test_a_count_that_expires_while_it_is_raised_still_ends(redis, monkeypatch):
    def exists_and_expires(client, key):
        return client.delete(key)

    TWICE.allows("Ann")
    monkeypatch.setattr(RedisClient, "exists", exists_and_expires)
    assert TWICE.allows("Ann")
    with RedisClient.from_url(redis.url) as client:
        (key,) = client.keys()
        assert 0 < client.ttl(key) <= TWICE.period.total_seconds()


def test_without_redis_people_log_in_and_play_and_limits_hold(redis, db, client, caplog):
    member = MemberFactory()
    redis.kill()
    log_in(client, member.name)
    assert player_behind(client) == member
    assert client.post("/games/new/").status_code == 302
    assert [TWICE.allows("Bob") for _ in range(3)] == [True, True, False]
    assert "Redis failed" in caplog.text


def test_counting_returns_to_redis_with_it(redis, monkeypatch):
    monkeypatch.setattr(fallback, "SECONDS_BEFORE_RETRY", 0)
    redis.kill()
    TWICE.allows("Cat")
    redis.start()
    TWICE.allows("Cat")
    with RedisClient.from_url(redis.url) as client:
        assert client.dbsize() == 1


def test_serving_is_refused_when_redis_does_not_answer(redis, tmp_path):
    redis.kill()
    environment = SiteProcess(tmp_path, REDIS_URL=redis.url).environment
    serve = [*MANAGE, "serve", "--port=0"]
    done = subprocess.run(serve, env=environment, capture_output=True, text=True, timeout=120)
    assert done.stderr.endswith("CommandError: cannot use the Redis at REDIS_URL\n")


def test_each_redis_database_has_its_own_channel():
    urls = ("redis://host", "redis://host/0", "redis://host/1", "unix:///redis.sock?db=1")
    channels = [publishing._channel(RedisClient.from_url(url)) for url in urls]
    assert channels == [
        "hearts.0",
        "hearts.0",
        "hearts.1",
        "hearts.1",
    ]
