"""The database, Redis and the cache: one process by default, or any number."""

import re
from importlib.util import find_spec
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from .environment import DATA_DIR, env, whole_number

_UNREADABLE = "cannot be read. In its password, write / as %2F, ? as %3F and # as %23"


def _url(variable: str, schemes: tuple[str, ...], driver: str) -> str:
    url: str = env.str(variable, "").strip()
    if url and url.partition("://")[0] not in schemes:
        raise ImproperlyConfigured(f"{variable} must start with {schemes[0]}://")
    if re.match(r"\w+://[^/]*:[^/]*/[^?]*@", url):  # Part of the password would pass for a port.
        raise ImproperlyConfigured(f"{variable} {_UNREADABLE}")
    if url and not find_spec(driver):
        raise ImproperlyConfigured(f"{variable} needs the hosting extra: install hearts[hosting]")
    return url


def _database() -> dict[str, Any]:
    if url := _url("DATABASE_URL", ("postgres", "postgresql"), "psycopg"):
        # CONN_MAX_AGE stays 0: each request has its own thread, so kept connections pile up.
        try:
            config: dict[str, Any] = env.db_url_config(url)
        except ValueError:  # Its message may quote part of the password.
            raise ImproperlyConfigured(f"DATABASE_URL {_UNREADABLE}") from None
        config.setdefault("OPTIONS", {}).setdefault("connect_timeout", 5)
        return config
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "hearts.sqlite3",
        "OPTIONS": {
            # A deferred transaction that starts to write fails at once if another got there first.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        },
    }


DATABASES = {"default": _database()}

REDIS_URL = _url("REDIS_URL", ("redis", "rediss", "unix"), "redis")
REDIS_PATIENCE = {"socket_connect_timeout": 1, "socket_timeout": 1}
# Rate limits are counted in the cache, and the default of 300 entries would forget them.
LOCAL_CACHE: dict[str, Any] = {"OPTIONS": {"MAX_ENTRIES": 50_000}}


_cache = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", **LOCAL_CACHE}
if REDIS_URL:
    from redis.connection import parse_url

    try:
        parse_url(REDIS_URL)  # type: ignore[no-untyped-call]
    except ValueError:  # Its message may quote part of the password.
        raise ImproperlyConfigured("REDIS_URL must be like redis://host:6379/0") from None
    _cache = {
        "BACKEND": "hearts_site.common.cache.FallbackRedisCache",
        "LOCATION": [REDIS_URL],  # A string would be split at a password's commas.
        "OPTIONS": REDIS_PATIENCE,
    }

CACHES = {
    "default": _cache,
    # Large, and checked against the database on every use, so each process keeps its own.
    "daily": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": "daily",
        "TIMEOUT": None,
        "OPTIONS": {"MAX_ENTRIES": 60},
    },
    "challenges": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": "challenges",
        "TIMEOUT": None,
        "OPTIONS": {"MAX_ENTRIES": 500},
    },
    # Apart, so that they never push a rate limit's count out.
    "analyses": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": "analyses",
        "TIMEOUT": None,
        "OPTIONS": {"MAX_ENTRIES": 2000},
    },
}

MAX_SOCKETS = whole_number("HEARTS_MAX_SOCKETS", 800)
