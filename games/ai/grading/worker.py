"""Grading and analysis in a process of their own, at the lowest priority."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from multiprocessing import get_context
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TYPE_CHECKING, Any, TypeVar, cast

from games.engine import Hand, Seat

from ..errors import ComputerError
from .grades import GradedHand

if TYPE_CHECKING:
    from .grader import Grader

T = TypeVar("T")

LOWEST_PRIORITY = 19
PATIENCE_SECONDS = 300
"""For one hand. It takes under a second, but gives way to everything else on a busy machine."""

_SPAWN = get_context("spawn")  # A fork would copy the server's sockets and locks.


class Worker:
    """The asking end. It starts the process when first needed, and again if it dies or hangs."""

    process: BaseProcess | None = None

    def grade_hand(self, hand: Hand, seat: Seat) -> GradedHand:
        return self.run(_grade_hand, hand, seat)

    def run(self, work: Callable[..., T], *args: Any) -> T:
        """`work` travels by name. It should import the kernels only when it is called."""
        if not (self.process and self.process.is_alive()):
            self._pipe, far_end = _SPAWN.Pipe()
            self.process = _SPAWN.Process(target=_serve, args=[far_end], daemon=True)
            with far_end:
                self.process.start()
        with suppress(EOFError, OSError):
            self._pipe.send((work, args))
            if self._pipe.poll(PATIENCE_SECONDS):
                return cast(T, self._pipe.recv())
        self.close()
        raise ComputerError("the computer’s process gave no answer")

    def close(self) -> None:
        if self.process and self.process.is_alive():
            self.process.kill()
            self.process.join()


def _serve(pipe: Connection) -> None:
    # When the server stops, by Ctrl-C or otherwise, this ends with it and says nothing.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        os.nice(LOWEST_PRIORITY)
    with suppress(EOFError, ConnectionError):
        while True:
            work, args = pipe.recv()
            pipe.send(work(*args))


def _grade_hand(hand: Hand, seat: Seat) -> GradedHand:
    return _grader().grade_hand(hand, seat)


@cache
def _grader() -> "Grader":
    from .grader import Grader  # Loading the kernels should give way too.

    return Grader()
