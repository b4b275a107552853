"""Opening a room: private, public, by quick play or as a rematch."""

from enum import StrEnum
from typing import Any, NamedTuple

from django.contrib.auth.hashers import make_password

from games import engine
from games.ai import Level
from games.kinds import TRAITS, Kind
from games.models import Game, Seat
from games.models.game import LIVE_LIMIT
from games.table.presence.status import announce_status
from hearts_site.common.refusals import StaleError, UnavailableError
from profiles.models import Player

from .admission import RoomRefusal, require_may_sit
from .lobby import changing_lobby, public_rooms_for
from .models import Room
from .seating import RoomGoneError, join, seat_computers, sit

LIVE_CLOCK_SECONDS = 99
LIVE_LEVEL = Level.EXPERT
"""The strongest that answers at once, so that no table waits for a computer."""
MOST_WAITING_ROOMS = 1000


def open_private_room(
    player: Player,
    rules: engine.Rules,
    *,
    clock_seconds: int | None = LIVE_CLOCK_SECONDS,
    name: str = "",
    password: str = "",
    form_key: str = "",
) -> Game:
    hashed = make_password(password) if password else ""
    with changing_lobby():
        twins = Room.objects.waiting().filter(host=player, name=name, form_key=form_key)
        if form_key and (twin := twins.first()):
            return twin.game
        fields = {"name": name, "password": hashed, "form_key": form_key}
        room = open_room(player, Kind.PRIVATE, rules, clock_seconds, **fields)
        sit(room, player)
    return room.game


def open_public_room(player: Player, preset: engine.Preset = engine.Preset.CLASSIC) -> Game:
    with changing_lobby():
        rules = engine.Rules(preset, limit=LIVE_LIMIT)
        room = open_room(player, Kind.PUBLIC, rules, LIVE_CLOCK_SECONDS)
        sit(room, player)
    return room.game


def quick_play(player: Player) -> Game:
    """Always Classic: whoever wants other rules picks a room from the list."""
    with changing_lobby():
        require_may_sit(player, public=True)
        if (
            room := public_rooms_for(player).filter(game__preset=engine.Preset.CLASSIC).first()
        ) is None:
            return open_public_room(player)
        join(room.game, player)
    return room.game


def open_room(
    player: Player, kind: Kind, rules: engine.Rules, clock_seconds: int | None, **fields: Any
) -> Room:
    require_may_sit(player, public=TRAITS[kind].is_public)
    if Room.objects.count() >= MOST_WAITING_ROOMS:
        raise UnavailableError(RoomRefusal.LOBBY_FULL)
    game = Game(
        kind=kind, status=Game.Status.WAITING, level=LIVE_LEVEL, clock_seconds=clock_seconds
    )
    game.rules = rules
    game.save()
    return Room.objects.create(game=game, creator=player, host=player, **fields)


class Offer(StrEnum):
    OPEN = "open"
    JOIN = "join"
    RETURN = "return"
    NONE = "none"


class Rematch(NamedTuple):
    offer: Offer
    game: Game
    """The rematch itself or, if it has yet to be opened, the game that it will follow."""


def rematch_for(game: Game, player_id: int) -> Rematch:
    """An old page offers what follows the last game that the player finished with these people."""
    while (again := game.rematch) and again.seats.filter(player=player_id).exists():
        if not again.is_finished:
            return Rematch(Offer.RETURN, again)
        game = again
    if again is None or not again.is_waiting:  # It closed, or it started without them.
        return Rematch(Offer.OPEN, game)
    was_removed = Room.objects.filter(game=again, removed=player_id).exists()
    return Rematch(Offer.NONE if was_removed else Offer.JOIN, again)


def take_rematch(seat: Seat, player: Player, *, may_open: bool = True) -> Game:
    """The first to ask opens a private room for the same four, and the others join it."""
    with changing_lobby():
        if not (played := Game.objects.get(pk=seat.game_id)).is_finished:
            raise StaleError(RoomRefusal.NOT_OVER)
        offer, game = rematch_for(played, player.pk)
        if offer is not Offer.OPEN:
            join(game, player)
            return game
        if not may_open:  # Opening costs a coin, which they were not told of.
            raise RoomGoneError
        room = open_room(player, Kind.PRIVATE, game.rules, game.clock_seconds, is_rematch=True)
        Game.objects.filter(pk=game.pk).update(rematch=room.game)
        seat_computers(room, game.seats.filter(player=None).values_list("position", flat=True))
        sit(room, player, game.seats.get(player=player).position)
        for code in {played.code, game.code}:
            announce_status(code)
    return room.game
