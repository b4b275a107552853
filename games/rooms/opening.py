"""Opening a room: private, public or by quick play."""

from typing import Any

from django.contrib.auth.hashers import make_password

from games import engine
from games.ai import Level
from games.kinds import TRAITS, Kind
from games.models import Game
from games.models.game import LIVE_LIMIT
from hearts_site.common.refusals import UnavailableError
from profiles.models import Player

from .admission import RoomRefusal, require_may_sit
from .lobby import changing_lobby, public_rooms_for
from .models import Room
from .seating import join, sit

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
