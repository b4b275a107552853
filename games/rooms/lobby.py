"""The open rooms and tables, the lock that every change to them takes, and their socket."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Count, Exists, F, OuterRef, Prefetch, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_noop

from games.access import seats_of_any
from games.kinds import kinds_with
from games.models import Game, Seat
from games.table.open_seats import NEAR_THE_END, Opening, opening
from hearts_site.common.refusals import Code, RefusalError
from hearts_site.common.transactions import after_commit
from hearts_site.server.publishing import publish
from hearts_site.server.sockets import Consumer
from profiles.models import Player
from profiles.sanctions.restrictions import blocked_ids

from .models import Lobby, Room

LOBBY_TOPIC = "lobby"
ROOMS_LISTED = 60
TABLES_LISTED = 20
IDLE_AFTER = timedelta(minutes=5)
"""A lone player has no clock, and may have walked away from an open page."""

CHANGED = "changed"

FREE = Q(is_computer=True, latecomer=None)
NEARLY_OUT = Q(total__gte=F("game__limit") - NEAR_THE_END)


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
    return rooms.annotate(seated=Count("game__seats__player")).order_by("-seated", "pk")


def listed_rooms(player: Player | None) -> list[Room]:
    private = Room.objects.waiting().filter(is_rematch=False)
    private = private.exclude(game__kind__in=kinds_with("is_public"))
    people = Seat.objects.filter(is_computer=False).select_related("player")
    seats = Prefetch("game__seats", people.order_by("position"))
    return [
        room
        for rooms in (public_rooms_for(player), private.order_by("-pk"))
        for room in rooms.prefetch_related(seats)[:ROOMS_LISTED]
    ]


class ListedTable(NamedTuple):
    game: Game
    people: list[Seat]
    """The seats that a person is playing."""
    opening: Opening


def _has_seat(condition: Q) -> Exists:
    return Exists(Seat.objects.filter(condition, game=OuterRef("pk")))


def tables_for(player: Player | None) -> QuerySet[Game]:
    """Other people's public tables in play: the loneliest first, then the newest."""
    games = Game.objects.filter(
        _has_seat(Q(is_computer=False, is_away=False, presence__is_connected=True)),
        status=Game.Status.PLAYING,
        kind__in=kinds_with("is_public"),
        moved_at__gte=timezone.now() - IDLE_AFTER,
        set_aside_at=None,
    )
    if player:
        avoided = seats_of_any({player.pk, *blocked_ids(player)})
        games = games.exclude(Exists(avoided.filter(game=OuterRef("pk"))))
    free = Seat.objects.filter(FREE, game=OuterRef("pk"))
    counted = games.alias(free=free.values("game").annotate(count=Count("pk")).values("count"))
    return counted.order_by(F("free").desc(nulls_last=True), "-pk")


def open_tables_for(player: Player | None) -> QuerySet[Game]:
    """Those where a computer's seat is free, the game is not near its end, and it can still pay."""
    tables = tables_for(player).filter(_has_seat(FREE), ~_has_seat(NEARLY_OUT))
    return tables.filter(~_has_seat(Q(left=True, first_hand=1)))


def ending_tables_for(player: Player | None) -> QuerySet[Game]:
    """Those that have room for someone in their next game, which nobody is waiting for yet."""
    ending = tables_for(player).filter(_has_seat(FREE), _has_seat(NEARLY_OUT))
    return ending.exclude(rematch__status=Game.Status.WAITING)


def listed_tables(games: QuerySet[Game], most: int = TABLES_LISTED) -> list[ListedTable]:
    seats = Seat.objects.select_related("player").order_by("position")
    return [_listed(game) for game in games.prefetch_related(Prefetch("seats", seats))[:most]]


def _listed(game: Game) -> ListedTable:
    seats = game.seats.all()
    people = [seat for seat in seats if seat.player and not seat.is_away]
    free = sum(seat.is_computer and not seat.latecomer_id for seat in seats)
    return ListedTable(game, people, opening(free, (seat.total for seat in seats), game.limit))


def strangers_for(player: Player | None, most: int) -> dict[str, Any]:
    """For the home page: the strangers whom the player could join now."""
    rooms = public_rooms_for(player)
    waiting = list((rooms.exclude(game__seats__player=player) if player else rooms)[:most])
    playing = listed_tables(open_tables_for(player), most - len(waiting))
    if not (waiting or playing):
        playing = listed_tables(ending_tables_for(player), most)
    return {"waiting": waiting, "playing": playing}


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
