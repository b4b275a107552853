"""How many sockets this process holds, and whether it takes another."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

MOST_FOR_AN_ADDRESS = 400
"""Room for a club behind one router, but not for one client to fill the process."""
THIS_MACHINE = ("127.0.0.1", "::/64")
"""As `counted_address` writes it. Behind a proxy that is not trusted, everyone comes from here."""

_by_kind: Counter[str] = Counter()
_by_address: Counter[str] = Counter()


def open_table_sockets() -> int:
    return _by_kind["table"]


def has_room(kind: str, address: str) -> bool:
    """A full process still takes sockets to tables: it turns new games away instead."""
    if address not in THIS_MACHINE and _by_address[address] >= MOST_FOR_AN_ADDRESS:
        return False
    return kind == "table" or _by_kind[kind] < settings.MAX_SOCKETS


@contextmanager
def counted_socket(kind: str, address: str) -> Iterator[None]:
    _by_kind[kind] += 1
    _by_address[address] += 1
    try:
        yield
    finally:
        _by_kind[kind] -= 1
        _by_address[address] -= 1
        if not _by_address[address]:
            del _by_address[address]
