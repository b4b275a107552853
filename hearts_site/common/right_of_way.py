"""Cards first. Python runs one thread at a time, so work that can wait stands aside for them.

Otherwise a card would lose its turn to a page at each of its queries and writes, dozens of times.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Condition
from typing import Any

from django.db import connection
from django.http import HttpRequest, HttpResponse

LONGEST_CLAIM_SECONDS = 0.05
"""After this, others go on: the cards may be waiting for a lock."""

View = Callable[[HttpRequest], HttpResponse]

_changed = Condition()
_claimed_until = 0.0
_can_wait = ContextVar("can wait", default=False)


@contextmanager
def right_of_way() -> Iterator[None]:
    """Around a round of the tables' actions. It never waits, so a coroutine may use it."""
    global _claimed_until
    _claimed_until = time.monotonic() + LONGEST_CLAIM_SECONDS
    try:
        yield
    finally:
        with _changed:
            _claimed_until = 0.0
            _changed.notify_all()


def give_way() -> None:
    """Inside `giving_way`, wait until the round is over. A round may need a transaction's lock."""
    if _claimed_until and _can_wait.get() and not connection.in_atomic_block:
        with _changed:
            _changed.wait(_claimed_until - time.monotonic())


@contextmanager
def giving_way() -> Iterator[None]:
    """Give way now, after each query, and all through a template. It can decorate a function."""
    token = _can_wait.set(True)
    try:
        give_way()
        with connection.execute_wrapper(_then_give_way):
            yield
    finally:
        _can_wait.reset(token)


def giving_way_middleware(get_response: View) -> View:
    """Being synchronous, it also spares the middleware before it a change of thread each."""
    return giving_way()(get_response)


def _then_give_way(execute: Callable[..., Any], *query: Any) -> Any:
    result = execute(*query)
    give_way()
    return result
