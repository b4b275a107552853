"""Cards first. Python runs one thread at a time, so a page that can wait stands aside for them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Condition
from typing import Any

from django.db import connection

LONGEST_WAIT_SECONDS = 0.05
"""At each stop, so that a page still gets through when the tables never rest."""

_changed = Condition()
_actions_under_way = 0


@contextmanager
def right_of_way() -> Iterator[None]:
    """Around a table's action. It never waits, so a coroutine may use it."""
    _count(1)
    try:
        yield
    finally:
        _count(-1)


def give_way() -> str:
    """Wait until no action is under way. It is also a template tag, and draws nothing."""
    if not connection.in_atomic_block:  # The action might be waiting for this transaction.
        with _changed:
            _changed.wait_for(lambda: not _actions_under_way, LONGEST_WAIT_SECONDS)
    return ""


@contextmanager
def giving_way() -> Iterator[None]:
    """Give way now, and after each query. It can decorate a view."""
    give_way()
    with connection.execute_wrapper(_then_give_way):
        yield


def _then_give_way(execute: Callable[..., Any], *query: Any) -> Any:
    result = execute(*query)
    give_way()
    return result


def _count(change: int) -> None:
    global _actions_under_way
    with _changed:
        _actions_under_way += change
        _changed.notify_all()
