"""Rate limits, counted in the cache so that every process shares them.

allauth counts its own there too, so one fallback keeps both going while Redis is down.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import wraps
from hashlib import sha256
from http import HTTPStatus
from ipaddress import IPv6Address, IPv6Network
from typing import Any, NamedTuple

from django.core.cache import cache
from django.http import HttpRequest

IPV6_PREFIX = 64


class TurnedAwayError(Exception):
    """No view catches it: the site answers with this page, whichever view it comes from."""

    def __init__(self, page: str, status: HTTPStatus = HTTPStatus.TOO_MANY_REQUESTS) -> None:
        self.page, self.status = page, status


def address_of(request: HttpRequest) -> str:
    return counted_address(request.META.get("REMOTE_ADDR", ""))


def counted_address(text: str) -> str:
    """As allauth counts them: one household has a whole IPv6 network to choose from."""
    try:
        address = IPv6Address(text)
    except ValueError:
        return text
    return str(address.ipv4_mapped or IPv6Network((address, IPV6_PREFIX), strict=False))


class Limit(NamedTuple):
    """At most `most` of something within `period` of the first, for each subject."""

    name: str
    most: int
    period: timedelta

    def allows(self, *subject: object) -> bool:
        """Count one more try by a subject, such as a player's id or an address."""
        key = self._key(subject)
        seconds = self.period.total_seconds()
        if cache.add(key, 1, seconds):
            return self.most >= 1
        try:
            count = cache.incr(key)
        except ValueError:  # The period ended between the two calls.
            return True
        if count == 1:  # It ended inside `incr`, and Redis made a count that would never end.
            cache.touch(key, seconds)
        return count <= self.most

    def give_back(self, *subject: object) -> None:
        """Stop counting a try that came to nothing."""
        with suppress(ValueError):  # The period has ended.
            cache.decr(self._key(subject))

    def _key(self, subject: object) -> str:
        return f"limit:{sha256(repr((self.name, subject)).encode()).hexdigest()}"


def limit_posts(view: Callable[..., Any], *limits: Limit) -> Callable[..., Any]:
    """The view, taking only so many forms from each address."""

    @wraps(view)
    def limited(request: HttpRequest, **parts: Any) -> Any:
        is_safe = request.method in ("GET", "HEAD")
        if not (is_safe or all(limit.allows(address_of(request)) for limit in limits)):
            raise TurnedAwayError("429.html")
        return view(request, **parts)

    return limited
