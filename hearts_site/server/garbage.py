"""Collecting garbage on a timetable, because every table waits for each collection.

Python collects when live objects grow in number. A busy server replaces its objects at an even
rate, so young ones pile up unnoticed, and are then walked all at once.
"""

import gc

NEVER = 2**30


def settle() -> None:
    """Leave what the imports made out of every collection, and start no full one unasked."""
    gc.freeze()
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, NEVER)


def collect_young() -> None:
    gc.collect(1)


def collect_all() -> None:
    """Closed sockets are reference cycles that have grown old."""
    gc.collect()
