from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.forms import BaseForm
from django.http import HttpRequest
from django.urls import reverse

from ..identity import current_player
from ..lookalikes import name_key
from ..models import User
from .backend import find_user
from .mail import EMAIL_TAKEN, send
from .membership import enrol


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "email_password_mismatch": "That email address and password do not match.",
        "username_password_mismatch": "That name and password do not match.",
        "email_taken": EMAIL_TAKEN,
        "enter_current_password": "That is not your password.",
        "too_many_login_attempts": "Too many wrong passwords. Try again in five minutes.",
    }

    def save_user(
        self, request: HttpRequest, user: User, form: BaseForm, commit: bool = True
    ) -> User:
        # The password is hashed first, so that the database is not locked meanwhile.
        super().save_user(request, user, form, commit=False)
        if commit:
            enrol(user, current_player(request))
        return user

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        send(self.render_mail(template_prefix, email, context))

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("settings")

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """One count for each account. allauth's would give each spelling and port its own."""
        login = credentials.get("username") or credentials.get("email", "")
        user = find_user(login)
        return f"user:{user.pk}" if user else f"unknown:{name_key(login)}"
