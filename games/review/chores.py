from datetime import timedelta
from time import monotonic

from games.ai.grading.worker import Worker
from games.table import compiling

from .analyst import analyst
from .queue import grade_next

IDLE_SECONDS = 300
"""A worker's process holds its own copy of the kernels, so it is let go after this long."""


class Reviewer:
    def __init__(self) -> None:
        self.worker, self.last_worked = Worker(), monotonic()

    def grade_reviews(self) -> None:
        # Until the kernels are in the cache, the worker would compile them a second time.
        while compiling.compiled.is_set() and grade_next(self.worker.grade_hand):
            self.last_worked = monotonic()
        if monotonic() - self.last_worked > IDLE_SECONDS:
            self.worker.close()


def rest_analyst() -> None:
    analyst.rest(after=IDLE_SECONDS)


CHORES = {Reviewer().grade_reviews: timedelta(seconds=1), rest_analyst: timedelta(minutes=1)}
