"""Settings that cannot work together, caught before the server starts."""

from collections.abc import Iterator, Sequence
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Error, Tags, Warning, register
from django.db import connection
from django.http.request import split_domain_port

SHORTEST_SECRET_KEY = 50
DEBUG_IN_PUBLIC = "HEARTS_DEBUG shows secrets and hidden cards. Turn it off on a public site."


@register
def check_configuration(**given: Any) -> list[CheckMessage]:
    return [Error(fault, id=f"hearts.E{number:03}") for number, fault in _faults()]


def _faults() -> Iterator[tuple[int, str]]:
    hosts = settings.ALLOWED_HOSTS
    for host in hosts:
        if host != "*" and split_domain_port(host) != (host.lower(), ""):
            yield 1, f'HEARTS_HOSTS takes names like hearts.example.org, not "{host}".'
    if settings.HTTPS and not settings.TRUST_PROXY:
        yield 2, "HEARTS_HTTPS needs a proxy in front and HEARTS_PROXY=true, or every page loops."
    if (settings.TRUST_PROXY and hosts == settings.LOCAL_HOSTS) or (
        settings.HTTPS and "*" in hosts
    ):
        yield 3, "Behind a proxy, HEARTS_HOSTS needs the site's own names."
    if settings.DEBUG and (settings.HTTPS or settings.TRUST_PROXY):
        yield 4, DEBUG_IN_PUBLIC
    if len(settings.SECRET_KEY) < SHORTEST_SECRET_KEY:
        yield 5, f"The secret key needs {SHORTEST_SECRET_KEY} characters or more."
    if settings.MAX_SOCKETS < 1:
        yield 6, "HEARTS_MAX_SOCKETS must be at least 1."
    if ".smtp." in settings.EMAIL_BACKEND and not settings.MAIL_FROM:
        yield 7, "EMAIL_URL needs a sender in HEARTS_MAIL_FROM, or mail servers refuse its mail."


@register(Tags.database)
def check_encoding(databases: Sequence[str] | None = None, **given: Any) -> list[CheckMessage]:
    """SQL_ASCII counts a name's bytes for its letters, and others cannot hold every letter."""
    if not databases or connection.vendor != "postgresql":
        return []
    with connection.cursor() as cursor:
        cursor.execute("SHOW server_encoding")
        (encoding,) = cursor.fetchone()
    if encoding == "UTF8":
        return []
    fault = f"The database's encoding is {encoding}, but names need UTF8. See docs/hosting.md."
    # A site that is already in use must still start.
    if connection.introspection.table_names():
        return [Warning(fault, id="hearts.W003")]
    return [Error(fault, id="hearts.E008")]


def check_address(host: str) -> list[CheckMessage]:
    """What is wrong with listening on this address. Only `hearts serve` knows it."""
    is_reachable, found = not _is_loopback(host), list[CheckMessage]()
    if is_reachable and settings.DEBUG:
        found.append(Error(DEBUG_IN_PUBLIC, id="hearts.E004"))
    if is_reachable and settings.TRUST_PROXY:
        risk = f"With HEARTS_PROXY, whoever reaches {host} directly can forge their address."
        found.append(Warning(f"{risk} Let only the proxy reach it.", id="hearts.W001"))
    if not (is_reachable or settings.TRUST_PROXY or all(map(_is_loopback, settings.ALLOWED_HOSTS))):
        risk = f"Only a proxy can bring the visitors of HEARTS_HOSTS to {host}."
        remedy = "Set HEARTS_PROXY=true, or they will all share one address's limits."
        found.append(Warning(f"{risk} {remedy}", id="hearts.W002"))
    return found


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower().rpartition(".")[2] == "localhost"
