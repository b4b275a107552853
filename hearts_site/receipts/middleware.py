"""Answering a repeated form from its receipt.

A browser drops the first tap's answer, cookies and all, so the receipt keeps those too. It gives
them only to a request with the same fields, the same page's token and that browser's cookies.
"""

import logging
import time
from collections.abc import Mapping
from hashlib import sha256
from itertools import chain
from typing import Any

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.shortcuts import render
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

from hearts_site.common.queues import SlowQueue
from hearts_site.common.refusals import UnavailableError

from .models import KEPT_FOR, Receipt
from .tags import ONCE

logger = logging.getLogger(__name__)

REPEATS = SlowQueue("repeats", threads=16, patience=5)
SECONDS_BETWEEN_LOOKS = 0.1


class ReceiptMiddleware(MiddlewareMixin):
    """Outside sessions, to see their cookie, and before CSRF, whose cookie a login changes."""

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        if not _wants_a_receipt(request):
            return None
        form, browser = _form_of(request), _browser_of(request.COOKIES)
        while True:
            receipt, is_first = Receipt.claim(form, browser, timezone.now())
            if is_first:
                vars(request)["receipt"] = receipt
            if is_first or browser not in (receipt.browser, receipt.browser_after):
                return None
            if receipt.location:
                vars(request)["repeat_of"] = receipt
                return HttpResponseRedirect(receipt.location)
            try:
                REPEATS.run(time.sleep, SECONDS_BETWEEN_LOOKS)
            except UnavailableError as refusal:
                return render(request, "errors/busy.html", status=refusal.status)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if first := vars(request).get("repeat_of"):
            for name, (value, attributes) in first.cookies.items():
                response.cookies[name] = value
                response.cookies[name].update(attributes)
            add_never_cache_headers(response)
        elif receipt := vars(request).get("receipt"):
            try:
                _record(receipt, request, response)
            except DatabaseError:  # What the form did is saved, and must not look as if it failed.
                logger.exception("A form's receipt was not kept")
        return response


def _wants_a_receipt(request: HttpRequest) -> bool:
    sent = request.POST
    # A script may send the cookie itself as its token, and that is the same on every page.
    is_from_a_page = ONCE in sent and len(sent.get("csrfmiddlewaretoken", "")) == CSRF_TOKEN_LENGTH
    is_a_move = "do" in sent and "turn" in sent  # The table refuses a turn that it has left.
    return is_from_a_page and not is_a_move and settings.CSRF_COOKIE_NAME in request.COOKIES


def _record(receipt: Receipt, request: HttpRequest, response: HttpResponse) -> None:
    """A form that succeeds redirects. Any other may be tried again."""
    own = Receipt.objects.filter(pk=receipt.pk, expires_at=receipt.expires_at)
    if not isinstance(response, HttpResponseRedirect):
        own.delete()
        return
    given = {name: cookie.value for name, cookie in response.cookies.items()}
    own.update(
        browser_after=_browser_of(request.COOKIES | given),
        expires_at=timezone.now() + KEPT_FOR,
        location=response.url,
        cookies={name: (cookie.value, dict(cookie)) for name, cookie in response.cookies.items()},
    )


def _form_of(request: HttpRequest) -> str:
    files = []
    for upload in chain.from_iterable(map(request.FILES.getlist, request.FILES)):
        files.append(sha256(upload.read()).digest())
        upload.seek(0)
    return _digest(request.get_full_path(), sorted(request.POST.lists()), files)


def _browser_of(cookies: Mapping[str, str]) -> str:
    names = settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME
    return _digest(*(cookies.get(name, "") for name in names))


def _digest(*parts: object) -> str:
    return salted_hmac(__name__, repr(parts), algorithm="sha256").hexdigest()
