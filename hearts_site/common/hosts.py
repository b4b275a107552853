"""Refusing requests that name another host, except the health check."""

from django.http import HttpRequest, HttpResponsePermanentRedirect
from django.middleware.common import CommonMiddleware
from django.urls import reverse


class HostMiddleware(CommonMiddleware):
    def process_request(self, request: HttpRequest) -> HttpResponsePermanentRedirect | None:
        # A monitor asks each process at its own address, and the answer holds no link.
        return None if request.path == reverse("health") else super().process_request(request)
