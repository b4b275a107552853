"""The list of open rooms, the lock that every change to it takes, and its socket."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.db.models import Count, Prefetch, QuerySet
from django.utils.translation import gettext_noop

from games.kinds import kinds_with
from games.models import Seat
from hearts_site.common.refusals import Code, RefusalError
from hearts_site.common.transactions import after_commit
from hearts_site.server.publishing import publish
from hearts_site.server.sockets import Consumer
from profiles.models import Player
from profiles.sanctions.restrictions import blocked_ids

from .models import Lobby, Room

LOBBY_TOPIC = "lobby"
ROOMS_LISTED = 60

CHANGED = "changed"


@contextmanager
def changing_lobby() -> Iterator[None]:
    """One at a time, so that a seat is taken once and people who arrive together meet."""
    with transaction.atomic():
        Lobby.objects.select_for_update().get_or_create(pk=1)
        yield
        after_commit(publish, LOBBY_TOPIC, "changed")


def public_rooms_for(player: Player | None) -> QuerySet[Room]:
    """The fullest first, without any that seats someone blocked."""
    rooms = Room.objects.waiting().filter(game__kind__in=kinds_with("is_public"))
    if player and (blocked := blocked_ids(player)):
        rooms = rooms.exclude(game__seats__player__in=blocked)
    return rooms.annotate(seated=Count("game__seats")).order_by("-seated", "pk")


def listed_rooms(player: Player | None) -> list[Room]:
    private = Room.objects.waiting().filter(is_rematch=False)
    private = private.exclude(game__kind__in=kinds_with("is_public"))
    seats = Prefetch("game__seats", Seat.objects.select_related("player").order_by("position"))
    return [
        room
        for rooms in (public_rooms_for(player), private.order_by("-pk"))
        for room in rooms.prefetch_related(seats)[:ROOMS_LISTED]
    ]


class LobbyRefusal(Code):
    NO_MESSAGES = gettext_noop("The lobby takes no messages.")


class LobbyConsumer(Consumer):
    """It says only that something changed; the page then fetches its own list."""

    async def connect(self) -> None:
        self.subscribe(LOBBY_TOPIC)
        await self.accept()

    async def receive_fields(self, fields: dict[str, Any]) -> None:
        raise RefusalError(LobbyRefusal.NO_MESSAGES)

    async def on_changed(self) -> None:
        await self.send(CHANGED)
