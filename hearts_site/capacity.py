"""Turning new games and new guests away when there are too many, so that games in play go on."""

from collections.abc import Callable
from datetime import timedelta
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from hearts_site.common.limits import Limit, address_of
from leaderboards.daily.playing import has_attempt
from profiles.identity import TooManyGuestsError, current_player

from .server.socket_limits import open_table_sockets

STARTS_A_GAME = {
    "new-game",
    "game-replace",
    "game-rematch",
    "new-private-room",
    "new-public-room",
    "quick-play",
    "review-try-again",
    "room-join",
}
"""The names of the URLs whose POST always makes a game or a room."""
NEW_GAMES = Limit("new games", 2000, timedelta(hours=1))
"""For each address: room for a club behind one router, but not for a script that fills the disk."""
RETRY_SECONDS = 60


class CapacityMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: Any
    ) -> HttpResponse | None:
        if not _starts_a_game(request):
            return None
        if open_table_sockets() >= settings.MAX_SOCKETS:
            return _turned_away(request, "errors/full.html", HTTPStatus.SERVICE_UNAVAILABLE)
        if not NEW_GAMES.allows(address_of(request)):
            return _turned_away(request, "errors/too_many.html", HTTPStatus.TOO_MANY_REQUESTS)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TooManyGuestsError):
            return None
        return _turned_away(request, "errors/too_many_guests.html", HTTPStatus.TOO_MANY_REQUESTS)


def _starts_a_game(request: HttpRequest) -> bool:
    if request.method != "POST" or request.resolver_match is None:
        return False
    match request.resolver_match.url_name:
        case "daily":  # The same form resumes one.
            return not has_attempt(current_player(request), timezone.now())
        case "import":
            return request.POST.get("do") == "play"
        case name:
            return name in STARTS_A_GAME


def _turned_away(request: HttpRequest, template: str, status: HTTPStatus) -> HttpResponse:
    response = render(request, template, status=status)
    response["Retry-After"] = RETRY_SECONDS
    return response
