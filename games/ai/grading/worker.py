"""Grading in a process of its own, at the lowest priority."""

import os
import signal
import sys
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import cast

from games.engine import Hand, Seat

from ..errors import ComputerError
from .grades import GradedHand

LOWEST_PRIORITY = 19
PATIENCE_SECONDS = 300
"""For one hand. It takes under a second, but gives way to everything else on a busy machine."""

_SPAWN = get_context("spawn")  # A fork would copy the server's sockets and locks.


class Worker:
    """The asking end. It starts the process when first needed, and again if it dies or hangs."""

    process: BaseProcess | None = None

    def grade_hand(self, hand: Hand, seat: Seat) -> GradedHand:
        if not (self.process and self.process.is_alive()):
            self._pipe, far_end = _SPAWN.Pipe()
            self.process = _SPAWN.Process(target=_serve, args=[far_end], daemon=True)
            with far_end:
                self.process.start()
        with suppress(EOFError, OSError):
            self._pipe.send((hand, seat))
            if self._pipe.poll(PATIENCE_SECONDS):
                return cast(GradedHand, self._pipe.recv())
        self.close()
        raise ComputerError("the grading process gave no answer")

    def close(self) -> None:
        if self.process and self.process.is_alive():
            self.process.kill()
            self.process.join()


def _serve(pipe: Connection) -> None:
    # When the server stops, by Ctrl-C or otherwise, this ends with it and says nothing.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        os.nice(LOWEST_PRIORITY)
    from .grader import Grader  # Loading the kernels should give way too.

    grader = Grader()
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(grader.grade_hand(*pipe.recv()))
