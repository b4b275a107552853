"""A member's email address, and whether the site can write to it."""

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from ..models import User

EMAIL_TAKEN = "That address already has an account."


class EmailTakenError(ValidationError):
    def __init__(self) -> None:
        super().__init__(EMAIL_TAKEN, code="email_taken")


def can_send_links() -> bool:
    """A link names the request's host, which a stranger could choose if every host is allowed."""
    return settings.SENDS_MAIL and "*" not in settings.ALLOWED_HOSTS


def is_email_taken(address: str, *, by_other_than: User | None = None) -> bool:
    others = User.objects.exclude(pk=by_other_than.pk) if by_other_than else User.objects.all()
    return bool(address) and others.filter(email=address).exists()


def change_email(user: User, address: str) -> None:
    user.email = address
    try:
        with transaction.atomic():
            user.save(update_fields=["email"])
            # allauth copies the new one when it needs it.
            EmailAddress.objects.filter(user=user).delete()
    except IntegrityError:  # Someone took it after it was checked.
        raise EmailTakenError from None
