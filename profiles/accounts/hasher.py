from collections.abc import Callable
from typing import TypeVar

from django.contrib.auth.hashers import Argon2PasswordHasher

from hearts_site.common.limits import TurnedAwayError
from hearts_site.common.queues import SlowQueue
from hearts_site.common.refusals import UnavailableError

T = TypeVar("T")

HASHING = SlowQueue("hashing", threads=2, patience=20)
"""The allocator keeps a hash's memory for each thread that has made one."""


class Argon2Hasher(Argon2PasswordHasher):
    """Argon2id in 19 MiB. Django's 100 MiB a hash would let a club's logins fill a small server."""

    time_cost = 2
    memory_cost = 19 * 1024
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        return _queued(super().encode, password, salt)

    def verify(self, password: str, encoded: str) -> bool:
        return _queued(super().verify, password, encoded)


def _queued(work: Callable[..., T], *args: str) -> T:
    try:
        return HASHING.run(work, *args)
    except UnavailableError as refusal:
        raise TurnedAwayError("errors/busy.html", refusal.status) from None
