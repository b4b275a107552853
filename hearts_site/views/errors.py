"""Error pages. Django finds the other four in templates/ by their numbers."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from hearts_site.common.refusals import UnavailableError


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "errors/csrf.html", status=HTTPStatus.FORBIDDEN)


def busy(request: HttpRequest, refusal: UnavailableError) -> HttpResponse:
    return render(request, "errors/busy.html", {"refusal": refusal}, status=refusal.status)
