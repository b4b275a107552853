"""Whether this process can write to the database and reach the other processes."""

import asyncio
import logging
from http import HTTPStatus

from asgiref.sync import sync_to_async
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.middleware.common import CommonMiddleware
from django.urls import reverse
from django.utils import timezone

from hearts_site.common.pages import read_page
from hearts_site.common.transactions import impatient_transaction
from hearts_site.server.publishing import reaches_every_process
from profiles.models.session import Session

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 5
LOCK_PATIENCE_SECONDS = 3
PROBE = "?" * 16_384
"""Too long for the room left in pages that the database already has."""


@sync_to_async
def _ask_database() -> None:
    with impatient_transaction(LOCK_PATIENCE_SECONDS):
        (probe,) = Session.objects.bulk_create([Session("health", PROBE, timezone.now())])
        probe.delete()


@sync_to_async
def _ask_redis() -> None:
    if not reaches_every_process():
        raise ConnectionError


@read_page
async def health(request: HttpRequest) -> HttpResponse:
    for part, ask in (("database", _ask_database), ("channel layer", _ask_redis)):
        try:
            await asyncio.wait_for(ask(), PATIENCE_SECONDS)
        except Exception as error:
            logger.error("The %s is not answering: %r", part, error)
            status = HTTPStatus.SERVICE_UNAVAILABLE
            return HttpResponse(f"{part} down\n", content_type="text/plain", status=status)
    return HttpResponse("ok\n", content_type="text/plain")


class HostMiddleware(CommonMiddleware):
    """Refuses requests that name another host, except the health check."""

    def process_request(self, request: HttpRequest) -> HttpResponsePermanentRedirect | None:
        # A monitor asks each process at its own address, and the answer holds no link.
        return None if request.path == reverse("health") else super().process_request(request)
