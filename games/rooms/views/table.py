"""Leaving a live table, and asking it for a rematch."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from games.access import live_seat_or_404
from games.table import actions
from hearts_site.common.refusals import RefusalError, StaleError

from ..rematch import take_rematch
from .lobby import lobby_page, player_to_seat


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def leave(request: HttpRequest, code: str) -> HttpResponse:
    seat = live_seat_or_404(request, code)
    if request.method != "POST":
        return render(request, "games/rooms/leave.html", {"game": seat.game})
    with suppress(StaleError):  # They had left, or it has just ended.
        actions.leave(code, seat.player_id or 0)
    return redirect("rooms")


@require_POST
def rematch(request: HttpRequest, code: str) -> HttpResponse:
    seat = live_seat_or_404(request, code)
    may_open = "join" not in request.POST
    try:
        return redirect(take_rematch(seat, player_to_seat(request), may_open=may_open))
    except RefusalError as refusal:
        return lobby_page(request, refusal.status, refusal=refusal)
