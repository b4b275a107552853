"""Sharing SQLite's one write lock, and Python's one interpreter, with the tables."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic, sleep
from typing import TypeVar

from django.db import connection, transaction
from django.db.models import Count, Model, QuerySet, Sum

Item = TypeVar("Item")
Row = TypeVar("Row", bound=Model)

SPELL_SECONDS = 0.01
LONGEST_REST_SECONDS = 0.12
"""SQLite keeps no queue. A writer looks again after about as long as it has waited, up to 0.1 s."""


def paced(items: Iterable[Item]) -> Iterator[Item]:
    """Rest between items for as long as the work on them took, unless a transaction is open."""
    began = monotonic()
    for item in items:
        yield item
        if (worked := monotonic() - began) >= SPELL_SECONDS and not connection.in_atomic_block:
            sleep(min(worked, LONGEST_REST_SECONDS))
            began = monotonic()


@contextmanager
def read_then_locked(
    rows: QuerySet[Row], read: Callable[[Iterable[Row]], Item], lock: Callable[[], object]
) -> Iterator[Item]:
    """Read many rows with no lock. Then open a transaction, in which none has come or gone."""
    while True:
        before = rows.aggregate(Count("pk"), Sum("pk"))
        result = read(paced(rows.iterator(chunk_size=200)))
        with transaction.atomic():
            lock()
            if rows.aggregate(Count("pk"), Sum("pk")) == before:
                yield result
                return
