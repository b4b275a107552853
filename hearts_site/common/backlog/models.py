from django.db import models
from django.utils import timezone


class Step(models.Model):
    """Where a job must go on from. Rows are added and deleted, never changed."""

    job = models.CharField(max_length=40)
    subject = models.BigIntegerField()
    position = models.BigIntegerField()
    added_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.job} {self.subject}"
