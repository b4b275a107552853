from datetime import datetime, timedelta
from typing import Self

from django.db import models
from django.db.models import Q

KEPT_FOR = timedelta(minutes=1)
PRESUMED_DEAD = timedelta(seconds=30)
"""A form with no answer after this long was being handled by a process that has gone."""


class Receipt(models.Model):
    """A form that is being handled, or the redirect that has just answered it."""

    form = models.CharField(primary_key=True, max_length=64)
    """A keyed digest of where it went and of its fields, whose token is new on every page."""
    browser = models.CharField(max_length=64)
    """The same of the cookies that it came with."""
    browser_after = models.CharField(max_length=64, blank=True, db_index=True)
    """And of those that the answer leaves. A second tap has these if the answer got through."""
    expires_at = models.DateTimeField(db_index=True)
    location = models.TextField(blank=True)
    cookies = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"Receipt until {self.expires_at}"

    @classmethod
    def claim(cls, form: str, browser: str, now: datetime) -> tuple[Self, bool]:
        """The form's receipt, and whether it is new. Of any number of processes, one is told so."""
        if known := cls.objects.filter(form=form, expires_at__gt=now).first():
            return known, False
        # Whoever sends another form has moved on, and may well mean the last one again.
        moved_on = Q(browser_after=browser) & ~Q(form=form)
        cls.objects.filter(moved_on | Q(expires_at__lte=now)).delete()
        fresh = {"browser": browser, "expires_at": now + PRESUMED_DEAD}
        return cls.objects.get_or_create(form=form, defaults=fresh)
