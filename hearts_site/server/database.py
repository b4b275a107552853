"""The two threads on which sockets use the database.

Reads have one and writes another, so a held write lock delays no heartbeat. Writes go in rounds:
all that are waiting, then their frames, a pause for everything else, and a step of any long work.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import Context
from functools import partial
from typing import Any, NamedTuple, TypeVar

from asgiref.sync import sync_to_async
from django.db import InterfaceError, OperationalError, connection, transaction

from hearts_site.common.languages import Reader, current_reader, writing_for
from hearts_site.common.refusals import RefusalError
from hearts_site.common.right_of_way import giving_way, right_of_way

logger = logging.getLogger(__name__)

MOST_IN_A_ROUND = 32
PAUSE_SECONDS = 0.003
"""For each write in a round. Other threads get a turn at Python and at SQLite's lock."""
LONGEST_PAUSE_SECONDS = 0.01
"""On a busy site, cards gather meanwhile and share the cost of the next round."""
LONGEST_WAIT_SECONDS = 20
"""A write that has queued for longer, as behind a held lock, is no longer what its sender wants."""

T = TypeVar("T")


class Write(NamedTuple):
    work: Callable[[], Any]
    reader: Reader
    asked_at: float
    answer: asyncio.Future[Any]


_writer = ThreadPoolExecutor(1, "writer")
_writes: deque[Write] = deque()
_long_work: deque[Iterator[None]] = deque()
_rounds: asyncio.Task[None] | None = None


def _reconnecting(work: Callable[..., T], *args: Any) -> T:
    """Channels reconnects for every call. This keeps the connection until it breaks.

    Trying again is safe, because every action names the turn that it answers.
    """
    try:
        return work(*args)
    except (InterfaceError, OperationalError):
        if connection.connection is not None and connection.is_usable():
            raise
        connection.close()
        return work(*args)


reading = sync_to_async(giving_way()(_reconnecting))


def writing(work: Callable[..., T], *args: Any) -> Awaitable[T]:
    """`work` may share its transaction with others, so a refusal must undo its own writes."""
    global _rounds
    answer = asyncio.get_running_loop().create_future()
    _writes.append(Write(partial(work, *args), current_reader(), time.monotonic(), answer))
    if _rounds is None or _rounds.done():
        _rounds = asyncio.create_task(_write_in_rounds(), context=Context())
    return answer


def between_writes(steps: Iterator[None]) -> None:
    """For a write to leave long work behind. It gets one step after each round."""
    _long_work.append(steps)


async def _write_in_rounds() -> None:
    on_writer = partial(asyncio.get_running_loop().run_in_executor, _writer)
    while _writes or _long_work:
        waiting = [_writes.popleft() for _ in range(min(len(_writes), MOST_IN_A_ROUND))]
        if writes := [each for each in waiting if not each.answer.cancelled()]:
            with right_of_way():
                for write, outcome in zip(writes, await on_writer(_outcomes, writes), strict=True):
                    _answer(write.answer, outcome)
                await asyncio.sleep(0)  # The sockets send their frames.
        await asyncio.sleep(min(PAUSE_SECONDS * (len(writes) or 1), LONGEST_PAUSE_SECONDS))
        if _long_work:
            with right_of_way():
                await on_writer(_take_a_step)


def _answer(answer: asyncio.Future[Any], outcome: object) -> None:
    if answer.cancelled():
        return
    if isinstance(outcome, StopIteration):  # A future refuses it, which would end the rounds.
        answer.set_exception(RuntimeError(repr(outcome)))
    elif isinstance(outcome, Exception):
        answer.set_exception(outcome)
    else:
        answer.set_result(outcome)


def _outcomes(writes: list[Write]) -> list[Any]:
    """Each write's result, or its exception."""
    # Row locks, taken in the order of arrival, could deadlock with another process's.
    if len(writes) > 1 and not connection.features.has_select_for_update:
        # After a fault each is tried alone, so that one cannot undo the others.
        with suppress(Exception), transaction.atomic():
            return [_attempt(write, RefusalError) for write in writes]
    return [_attempt(write, Exception) for write in writes]


def _attempt(write: Write, caught: type[Exception]) -> Any:
    try:
        if time.monotonic() - write.asked_at > LONGEST_WAIT_SECONDS:
            raise OperationalError("the writes ahead took too long")
        with writing_for(write.reader):
            return _reconnecting(write.work)
    except caught as error:
        return error


def _take_a_step() -> None:
    steps = _long_work.popleft()
    try:
        next(steps)
    except StopIteration:
        return
    except Exception:
        logger.exception("Work that a write left behind failed")
    else:
        _long_work.appendleft(steps)
