"""Error pages. Django finds the other three in templates/ by their numbers."""

import sys
from http import HTTPStatus

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "errors/csrf.html", status=HTTPStatus.FORBIDDEN)


def server_error(request: HttpRequest) -> HttpResponse:
    """Drawn without the request, whose player would need the database."""
    if not isinstance(sys.exception(), OperationalError):
        return HttpResponse(render_to_string("500.html"), status=HTTPStatus.INTERNAL_SERVER_ERROR)
    # The form's own CSRF token goes back with it: it may not have been checked yet.
    can_keep = not request.FILES and not any("password" in name for name in request.POST)
    context = {"fields": [*request.POST.lists()] if can_keep else None}
    page = "errors/unsaved.html" if request.method == "POST" else "500.html"
    return HttpResponse(render_to_string(page, context), status=HTTPStatus.SERVICE_UNAVAILABLE)
