"""Locks between server processes that share a database."""

import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.db import connection
from filelock import ReadWriteLock, Timeout

from hearts_site.settings.environment import DATA_DIR


class LockHeldError(Exception):
    pass


@contextmanager
def process_lock(name: str, *, wait: bool, shared: bool = False) -> Iterator[None]:
    """A lock that ends with its process, however that ends. Any number may hold it shared."""
    if connection.vendor == "postgresql":
        # Its own connection, because the lock lasts as long as the connection does.
        with closing(connection.copy()) as holder, holder.cursor() as cursor:
            function = "pg_advisory_lock" if wait else "pg_try_advisory_lock"
            function += "_shared" if shared else ""
            cursor.execute(f"SELECT {function}(%s)", [zlib.crc32(name.encode())])
            if cursor.fetchone() == (False,):
                raise LockHeldError
            yield
        return
    with closing(ReadWriteLock(DATA_DIR / f"{name}.lock", is_singleton=False)) as lock:
        try:
            (lock.acquire_read if shared else lock.acquire_write)(blocking=wait)
        except Timeout:
            raise LockHeldError from None
        yield
