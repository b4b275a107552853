"""What a finished live game offers each of its seats, and taking up the offer."""

from enum import StrEnum
from typing import NamedTuple

from games.kinds import Kind
from games.models import Game, Seat
from games.table.presence.status import announce_status
from hearts_site.common.refusals import StaleError
from profiles.models import Player

from .admission import RoomRefusal
from .lobby import changing_lobby
from .models import Room
from .opening import open_room
from .seating import RoomGoneError, join, seat_computers, sit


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
