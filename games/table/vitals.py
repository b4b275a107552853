"""What changes at a live table between actions: who is connected, phrases, a rematch, the clock.

They travel in small frames of their own. So they never change the table's version, and playing a
card never reads them.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.template.loader import get_template
from django.utils import timezone

from games import broadcast
from games.models import Presence, Seat
from hearts_site.common.transactions import after_commit

from .deadlines import milliseconds_left
from .phrases import PHRASES, SHOWN_FOR
from .scene import side_of


class Said(NamedTuple):
    side: str
    name: str
    words: str
    at: datetime


def seats_with_presence(code: str) -> list[Seat]:
    seats = Seat.objects.filter(game__code=code).order_by("position")
    return list(seats.select_related("game__rematch", "player", "presence"))


def presence_of(seat: Seat) -> Presence:
    return getattr(seat, "presence", None) or Presence(is_connected=False)


def vitals_for(code: str, player_id: int) -> str:
    seats = seats_with_presence(code)
    return next((_render(seats, seat) for seat in seats if seat.player_id == player_id), "")


def announce_vitals(code: str) -> None:
    """After the commit. It also closes the sockets of anyone who no longer has a seat."""
    after_commit(_announce, code)


def _announce(code: str) -> None:
    if broadcast.has_audience():
        seats = seats_with_presence(code)
        frames = {seat.player_id: _render(seats, seat) for seat in seats if seat.player_id}
        broadcast.send_frames(code, frames)


def _render(seats: Sequence[Seat], viewer: Seat) -> str:
    game, now = viewer.game, timezone.now()
    is_muted = presence_of(viewer).mutes_phrases
    absent, said = [], []
    for seat in seats:
        presence, side = presence_of(seat), side_of(seat.position, viewer.position)
        if seat.player and not presence.is_connected:
            absent.append(side)
        is_heard = seat is viewer or not is_muted
        if is_heard and presence.said_at and now - presence.said_at < SHOWN_FOR:
            said.append(Said(side, seat.name, PHRASES[presence.phrase], presence.said_at))
    context = {
        "version": game.version,
        "time_left": milliseconds_left(game, now),
        "absent": " ".join(absent),
        "said": said,
        "is_muted": is_muted,
        "seat": viewer,
    }
    return get_template("games/table/vitals.html").render(context)
