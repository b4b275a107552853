"""What changes at a live table between actions: who is connected, phrases, a rematch, the clock.

It travels in small frames of its own, so it never changes the table's version, and playing a card
never reads it.
"""

from collections.abc import Sequence

from django.template.loader import render_to_string
from django.utils import timezone

from games.models import Presence, Seat
from hearts_site.common.languages import writing_for
from hearts_site.common.transactions import after_commit
from hearts_site.server.publishing import has_audience, publish

from ..display.frames import game_topic
from ..display.wording import side_of
from ..state import milliseconds_until
from .phrases import PHRASES, SHOWN_FOR


def seats_with_presence(code: str) -> list[Seat]:
    seats = Seat.objects.select_related("game__rematch", "player", "presence")
    # Django takes longer to order a query with so many columns than to run it.
    return sorted(seats.filter(game__code=code), key=lambda seat: seat.position)


def status_for(code: str, player_id: int) -> str:
    seats = seats_with_presence(code)
    return next((status_of(seats, seat) for seat in seats if seat.player_id == player_id), "")


def announce_status(code: str) -> None:
    """After the commit. It also closes the sockets of anyone who no longer has a seat."""
    after_commit(_announce, code)


def _announce(code: str) -> None:
    if has_audience(topic := game_topic(code)):
        seats = seats_with_presence(code)
        frames, languages = {}, {}
        for seat in seats:
            if seat.player:
                with writing_for(reader := seat.player.reader):
                    frames[str(seat.player_id)] = status_of(seats, seat)
                languages[str(seat.player_id)] = reader.language
        publish(topic, "status", frames=frames, languages=languages)


def _presence_of(seat: Seat) -> Presence:
    return getattr(seat, "presence", None) or Presence(is_connected=False)


def status_of(seats: Sequence[Seat], viewer: Seat) -> str:
    game, now = viewer.game, timezone.now()
    is_muted = _presence_of(viewer).mutes_phrases
    absent, said = [], []
    for seat in seats:
        presence, side = _presence_of(seat), side_of(seat.position, viewer.position)
        if seat.player and seat is not viewer and not presence.is_connected:
            absent.append(side)
        is_heard = seat is viewer or not is_muted
        if is_heard and presence.said_at and now - presence.said_at < SHOWN_FOR:
            said.append((side, seat.name, PHRASES[presence.phrase], presence.said_at.timestamp()))
    context = {
        "version": game.version,
        "time_left": milliseconds_until(game.turn_ends_at or game.pause_ends_at, now),
        "absent": " ".join(absent),
        "watchers": game.watchers,
        "said": said,
        "is_muted": is_muted,
        "seat": viewer,
    }
    return render_to_string("games/table/status.html", context)
