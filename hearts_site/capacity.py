"""Turning new games and new guests away when there are too many, so that games in play go on.

The check is made as a game or a seat is first saved, so no view can start one without it. The
error undoes the transaction around it.
"""

from contextvars import ContextVar
from datetime import timedelta
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from games.models import Game, Seat

from .common.limits import Limit, TurnedAwayError, address_of
from .server.socket_limits import open_table_sockets

NEW_GAMES = Limit("new games", 2000, timedelta(hours=1))
"""For each address: room for a club behind one router, but not for a script that fills the disk."""
RETRY_SECONDS = 60

_uncounted: ContextVar[str | None] = ContextVar("uncounted", default=None)
"""The address of the request being answered, until a game has been counted against it."""


@receiver(pre_save, sender=Game)
@receiver(pre_save, sender=Seat)
def _require_capacity(instance: Game | Seat, **signal: Any) -> None:
    if instance.pk or (address := _uncounted.get()) is None:
        return
    if (instance.game if isinstance(instance, Seat) else instance).is_finished:
        return  # An imported record, which nobody will play.
    if open_table_sockets() >= settings.MAX_SOCKETS:
        raise TurnedAwayError("errors/full.html", HTTPStatus.SERVICE_UNAVAILABLE)
    if not NEW_GAMES.allows(address):
        raise TurnedAwayError("errors/too_many.html")
    _uncounted.set(None)


class CapacityMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        _uncounted.set(address_of(request))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        _uncounted.set(None)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TurnedAwayError):
            return None
        response = render(request, error.page, status=error.status)
        response["Retry-After"] = RETRY_SECONDS
        return response
