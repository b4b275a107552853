"""Work that waits for a commit."""

from collections.abc import Callable
from typing import ParamSpec

from django.db import transaction

P = ParamSpec("P")


def after_commit(work: Callable[P, object], *args: P.args, **options: P.kwargs) -> None:
    """A failure is logged, and never makes the saved change look as if it had failed."""

    # Django logs the callback's `__qualname__`, so with a `partial` it would raise after all.
    def deferred() -> None:
        work(*args, **options)

    transaction.on_commit(deferred, robust=True)
