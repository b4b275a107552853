from copy import deepcopy
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import OperationalError, models

from hearts_site.common.transactions import write_if_possible

GUEST_KEY = "guest"


class Session(AbstractBaseSession):
    """Django's session, with its owner in a column so that all of a player's can be ended."""

    user_id = models.BigIntegerField(null=True, db_index=True)
    guest_id = models.BigIntegerField(null=True, db_index=True)

    def save(self, *args: Any, **options: Any) -> None:
        stored = self.get_decoded()
        self.user_id, self.guest_id = stored.get(SESSION_KEY), stored.get(GUEST_KEY)
        super().save(*args, **options)

    @classmethod
    def get_session_store_class(cls) -> type[db.SessionStore]:
        return SessionStore


class SessionStore(db.SessionStore):
    _as_stored: dict[str, Any] | None = None

    def __init__(self, session_key: str | None = None) -> None:
        # A cookie can hold anything, and PostgreSQL refuses to look for a NUL.
        super().__init__(session_key if session_key and session_key.isalnum() else None)

    @classmethod
    def get_model_class(cls) -> type[Session]:
        return Session

    def load(self) -> dict[str, Any]:
        self._as_stored = deepcopy(found := super().load())
        return found

    def save(self, must_create: bool = False) -> None:
        if self.session_key and not must_create and dict(self.items()) == self._as_stored:
            write_if_possible(self._write)  # It only starts the session's year again.
        else:
            self._write(must_create)
            self._as_stored = None

    def _write(self, must_create: bool = False) -> None:
        try:
            super().save(must_create)
        except UpdateError as error:
            # Django takes a locked or full database for a deleted session, and answers 400.
            if isinstance(error.__context__, OperationalError):
                raise error.__context__ from None
            raise
