from django.db import models

from .game import CODE_LENGTH, new_code
from .seat import Seat


class Share(models.Model):
    """While it exists, anyone whose link carries its key may replay the game from this seat."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="share")
    key = models.CharField(max_length=CODE_LENGTH, default=new_code, editable=False)

    def __str__(self) -> str:
        return str(self.seat)
