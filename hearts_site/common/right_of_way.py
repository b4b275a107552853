"""Cards first. Python runs one thread at a time, so work that can wait stands aside for them.

Otherwise a card would lose its turn to a page at each of its queries and writes, dozens of times.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

LONGEST_CLAIM_SECONDS = 0.05
"""After this, others go on: the cards may be waiting for a lock."""


class _Thread(threading.local):
    can_wait = False


_thread = _Thread()
_changed = threading.Condition()
_claimed_until = 0.0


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


def give_way() -> str:
    """Inside `giving_way`, wait until the round is over. As a template tag, it draws nothing."""
    # The round might be waiting for a transaction's lock.
    if _claimed_until and _thread.can_wait and not connection.in_atomic_block:
        with _changed:
            _changed.wait(_claimed_until - time.monotonic())
    return ""


@contextmanager
def giving_way() -> Iterator[None]:
    """Give way now, before each query, and all through a template. It can decorate a function."""
    could_wait, _thread.can_wait = _thread.can_wait, True
    try:
        give_way()
        with connection.execute_wrapper(_give_way_first):
            yield
    finally:
        _thread.can_wait = could_wait


class GivingWayMiddleware(MiddlewareMixin):
    """A synchronous one could wrap the view, but its thread would outlive a server that stops."""

    def process_request(self, request: HttpRequest) -> None:
        vars(request).setdefault("giving_way", ExitStack()).enter_context(giving_way())

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        vars(request)["giving_way"].close()
        return response


def _give_way_first(execute: Callable[..., Any], *query: Any) -> Any:
    give_way()  # Afterwards, the query might be holding the write lock.
    return execute(*query)
