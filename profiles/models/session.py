from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import models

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
    def __init__(self, session_key: str | None = None) -> None:
        # A cookie can hold anything, and PostgreSQL refuses to look for a NUL.
        super().__init__(session_key if session_key and session_key.isalnum() else None)

    @classmethod
    def get_model_class(cls) -> type[Session]:
        return Session
