"""What each server process does by itself, so that a host needs no cron job.

An app lists its own in a `chores` module: `CHORES` maps each function to how often it runs.
Several processes may run the same chore at once.
"""

import logging
import threading
from collections.abc import Callable
from datetime import timedelta
from importlib import import_module

from django.apps import apps
from django.db import connection
from django.utils.module_loading import module_has_submodule

logger = logging.getLogger(__name__)

Chore = Callable[[], object]

RARE = timedelta(seconds=10)
"""Such a chore keeps no connection: it would lie idle, and be stale after a database's restart."""


def every_chore() -> dict[Chore, timedelta]:
    return {
        chore: interval
        for app in apps.get_app_configs()
        if module_has_submodule(app.module, "chores")
        for chore, interval in import_module(f"{app.name}.chores").CHORES.items()
    }


def start_chores(stop: threading.Event) -> None:
    """Each chore has its own thread, so that a slow one never delays a table's clock."""
    for chore, interval in every_chore().items():
        arguments = (chore, interval, stop)
        threading.Thread(target=_repeat, args=arguments, name=chore.__name__, daemon=True).start()


def _repeat(chore: Chore, interval: timedelta, stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            chore()
        except Exception:
            logger.exception("The chore %s failed", chore.__name__)
            connection.close()  # It may be the connection that broke.
        if interval >= RARE:
            connection.close()
        stop.wait(interval.total_seconds())
