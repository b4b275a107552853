"""Leaving a live game."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.access import live_seat_or_404
from games.table import actions
from hearts_site.common.refusals import StaleError


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def leave(request: HttpRequest, code: str) -> HttpResponse:
    seat = live_seat_or_404(request, code)
    if request.method != "POST":
        return render(request, "games/rooms/leave.html", {"game": seat.game})
    with suppress(StaleError):  # They had left, or it has just ended.
        actions.leave(code, seat.player_id or 0)
    return redirect("rooms")
