"""Work that waits for a commit, and writes that must not wait for a lock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import ParamSpec

from django.db import OperationalError, connection, transaction

P = ParamSpec("P")

A_MOMENT_SECONDS = 0.1


def after_commit(work: Callable[P, object], *args: P.args, **options: P.kwargs) -> None:
    """A failure is logged, and never makes the saved change look as if it had failed."""

    # Django logs the callback's `__qualname__`, so with a `partial` it would raise after all.
    def deferred() -> None:
        work(*args, **options)

    transaction.on_commit(deferred, robust=True)


@contextmanager
def impatient_transaction(seconds: float) -> Iterator[None]:
    """It raises an `OperationalError` rather than wait longer for a lock."""
    with connection.cursor() as cursor:
        setting, usual = "SET lock_timeout", "DEFAULT"
        if connection.vendor == "sqlite":
            setting = "PRAGMA busy_timeout"
            (usual,) = cursor.execute(setting).fetchone()
        cursor.execute(f"{setting} = {seconds * 1000:.0f}")
        try:
            with transaction.atomic():
                yield
        finally:
            cursor.execute(f"{setting} = {usual}")


def write_if_possible(write: Callable[P, object], *args: P.args, **options: P.kwargs) -> bool:
    """For what a page notes in passing, which a locked or full database can do without."""
    with suppress(OperationalError):
        with impatient_transaction(A_MOMENT_SECONDS):
            write(*args, **options)
        return True
    return False
