"""Downloading a game's record."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.access import reader_or_404
from games.names import names_for
from games.records import record_of, record_response


@require_safe
@never_cache
def record(request: HttpRequest, code: str) -> HttpResponse:
    reader = reader_or_404(request, code)
    game = reader.seat.game
    filename = f"hearts-{game.created_at:%Y-%m-%d-%H%M}.hearts"
    return record_response(record_of(game, names_for(reader)), filename)
