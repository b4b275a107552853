"""Who may sit down, and why not."""

import math
from datetime import datetime, timedelta
from http import HTTPStatus

from django.contrib.auth.hashers import check_password
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.timesince import timeuntil

from games.models import Game, Seat
from hearts_site.common.limits import Limit
from hearts_site.common.refusals import RefusalError, TooFastError
from profiles.models import Player
from profiles.sanctions.restrictions import blocked_ids, live_bar

from .leavers import REMEMBERED_FOR, wait_after
from .lobby import live_seats
from .models import Room

MOST_LIVE_SEATS = 20
GUESSES_BY_ADDRESS = Limit("room-guess", 10, timedelta(minutes=10))
GUESSES_BY_ANYONE = Limit("room-guesses", 50, timedelta(minutes=10))


class NotAdmittedError(RefusalError):
    status = HTTPStatus.FORBIDDEN


class SeatedElsewhereError(RefusalError):
    status = HTTPStatus.CONFLICT

    def __init__(self, game: Game) -> None:
        super().__init__("You already have a seat at a public table")
        self.game = game


def is_invited(room: Room, player: Player | None, invitation: str) -> bool:
    """By the link, or by having played in the game that this is the rematch of."""
    if constant_time_compare(invitation.encode(errors="replace"), room.invitation):
        return True
    played = Seat.objects.filter(game__rematch=room.game, player=player)
    return room.is_rematch and player is not None and played.exists()


def require_password(room: Room, password: str, address: str) -> None:
    """Hashing is slow on purpose, so call this before taking the lobby's lock."""
    if not room.password:
        raise NotAdmittedError("Only an invitation link opens this room. Ask its host for one")
    if not (GUESSES_BY_ADDRESS.allows(room.pk, address) and GUESSES_BY_ANYONE.allows(room.pk)):
        raise TooFastError("Too many tries. Wait ten minutes, or ask for an invitation link")
    if not check_password(password, room.password):
        raise NotAdmittedError("That is not this room’s password")


def leavers_wait(player: Player, now: datetime) -> str:
    """Why the player may not join a public room yet, or nothing if they may."""
    recent = Seat.objects.filter(player=player, walked_out_at__gt=now - REMEMBERED_FOR)
    if (
        wait := wait_after(filter(None, recent.values_list("walked_out_at", flat=True)), now)
    ) is None:
        return ""
    minutes = timedelta(minutes=math.ceil(wait.remaining / timedelta(minutes=1)))
    return (
        f"You left {wait.games_left} live games in the last {REMEMBERED_FOR.days} days, which"
        f" spoils them for the others. You can join a public room again in"
        f" {timeuntil(now + minutes, now)}. Private rooms are still open to you"
    )


def require_may_sit(player: Player, *, public: bool) -> None:
    if bar := live_bar(player):
        raise NotAdmittedError(bar)
    held = live_seats(player).filter(is_away=False)
    if held.count() >= MOST_LIVE_SEATS:
        raise RefusalError(f"You are at {MOST_LIVE_SEATS} live tables already. Leave one first")
    if not public:
        return
    if seat := held.filter(game__kind=Game.Kind.PUBLIC).first():
        raise SeatedElsewhereError(seat.game)
    if wait := leavers_wait(player, timezone.now()):
        raise NotAdmittedError(wait)


def require_welcome(room: Room, player: Player) -> None:
    if room.removed.contains(player):
        raise NotAdmittedError("The host removed you from this room")
    honours_blocks = room.is_public or room.is_rematch
    if honours_blocks and room.game.seats.filter(player__in=blocked_ids(player)).exists():
        # It names nobody, so that a block stays private.
        raise NotAdmittedError("You cannot join this room. Quick play will find you another")
