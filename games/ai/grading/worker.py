"""Grading in a process of its own, at the lowest priority: ``python -m games.ai.grading.worker``.

Each line in names a seat and holds the record of one hand. Each line out is that hand's grades.
"""

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO, cast

from games.engine import SEATS, Game, Hand, Record, Seat, read_record, write_record

from ..errors import ComputerError
from .grades import GradedHand

LOWEST_PRIORITY = 19
PATIENCE_SECONDS = 300
"""For one hand. It takes under a second, but gives way to everything else on a busy machine."""
_IMPORT_ROOT = Path(__file__).parents[3]


class Worker:
    """The asking end. It starts the process when first needed, and again if it dies or hangs."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None

    def grade_hand(self, hand: Hand, seat: Seat) -> GradedHand:
        if self.process is None or self.process.poll() is not None:
            self.close()
            self.process = subprocess.Popen(  # noqa: S603
                [sys.executable, "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                cwd=_IMPORT_ROOT,
            )
        asks, answers = cast(IO[bytes], self.process.stdin), cast(IO[bytes], self.process.stdout)
        record = write_record(Record(Game(hand.rules, hand.totals_before, (hand,))))
        watchdog = threading.Timer(PATIENCE_SECONDS, self.process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            asks.write(json.dumps([seat, record]).encode() + b"\n")
            asks.flush()
            return GradedHand.from_data(json.loads(answers.readline()))
        except (OSError, ValueError) as error:
            self.close()
            raise ComputerError("the grading process gave no answer") from error
        finally:
            watchdog.cancel()

    def close(self) -> None:
        if self.process is not None:
            with suppress(BrokenPipeError), self.process:
                self.process.kill()
            self.process = None


def main() -> None:
    # When the server stops, by Ctrl-C or otherwise, this ends with it and says nothing.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        os.nice(LOWEST_PRIORITY)
    from .grader import Grader  # Loading the kernels should give way too.

    grader = Grader()
    for line in sys.stdin:
        seat, record = json.loads(line)
        graded = grader.grade_hand(read_record(record).game.hand, SEATS[seat])
        print(json.dumps(graded.as_data()), flush=True)


if __name__ == "__main__":
    main()
