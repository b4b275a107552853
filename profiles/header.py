"""What awaits a player, for the header of every page.

An app lists its own in an `awaiting` module, whose `awaiting(player, now)` gives each `Awaited`.
It runs on every page, so it should make one query when nothing awaits.
"""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import cache, cached_property
from importlib import import_module
from typing import NamedTuple

from django.apps import apps
from django.utils.html import format_html
from django.utils.module_loading import module_has_submodule

from hearts_site.common.moments import moment

from .models import Player

MOST_OF_A_KIND = 5


class Awaited(NamedTuple):
    words: str
    """Plain text."""
    url: str
    icon: str
    at: datetime | None = None
    """When it begins or closes. It is shown in the reader's zone, as `at_words`'s `{at}`."""
    at_words: str = "{at}"

    @property
    def when(self) -> str:
        return format_html(self.at_words, at=moment(self.at, "minute")) if self.at else ""


@cache
def _sources() -> dict[str, Callable[[Player, datetime], Iterable[Awaited]]]:
    return {
        app.label: import_module(f"{app.name}.awaiting").awaiting
        for app in apps.get_app_configs()
        if module_has_submodule(app.module, "awaiting")
    }


class Awaiting:
    """Each app is asked once a page, and only if the page shows its answer."""

    def __init__(self, player: Player | None, now: datetime) -> None:
        self._player, self._now = player, now
        self._found: dict[str, list[Awaited]] = {}

    def __getitem__(self, app: str) -> list[Awaited]:
        source = _sources()[app]
        if app not in self._found:
            self._found[app] = list(source(self._player, self._now)) if self._player else []
        return self._found[app]

    @cached_property
    def all(self) -> list[Awaited]:
        """Those with no date, then the soonest first."""
        found = (each for app in _sources() for each in self[app])
        return sorted(found, key=lambda each: each.at.timestamp() if each.at else 0)
