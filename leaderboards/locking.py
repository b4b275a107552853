"""One writer at a time. Counts, ratings and the daily limit are all read before being written."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

LOCK_ID = int.from_bytes(b"boards")


@contextmanager
def boards_locked() -> Iterator[None]:
    """A transaction that holds the boards until the outermost one ends."""
    with transaction.atomic(savepoint=False):
        # SQLite's transactions already begin by taking the one write lock.
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [LOCK_ID])
        yield
