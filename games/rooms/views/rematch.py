"""Asking for a rematch, or taking a seat in one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.access import live_seat_or_404
from hearts_site.common.refusals import RefusalError

from .. import opening
from .context import player_to_seat
from .lobby import lobby_page


@require_POST
def rematch(request: HttpRequest, code: str) -> HttpResponse:
    seat = live_seat_or_404(request, code)
    try:
        return redirect(opening.rematch(seat, player_to_seat(request)))
    except RefusalError as refusal:
        return lobby_page(request, refusal.status, refusal=str(refusal))
