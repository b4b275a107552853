from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """What a member logs in with. Everything else belongs to their player."""

    # Django's validator refuses spaces and most scripts; `profiles.names` has the site's rules.
    username = models.CharField("name", max_length=150, unique=True)
    email = models.EmailField("email address", blank=True, db_index=True)

    class Meta(AbstractUser.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=["email"], condition=~models.Q(email=""), name="one_user_an_email"
            )
        ]

    def save(self, *args: Any, **options: Any) -> None:
        self.email = self.email.lower()  # allauth looks addresses up in lower case.
        super().save(*args, **options)
