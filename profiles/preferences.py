"""How a player likes the table to look and behave."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.db.models import TextChoices


class Speed(TextChoices):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class SortOrder(TextChoices):
    RISING = "rising", "Low to high"
    FALLING = "falling", "High to low"


class Theme(TextChoices):
    AUTO = "auto", "Like my device"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True, slots=True)
class Preferences:
    speed: str = Speed.NORMAL
    sort_order: str = SortOrder.RISING
    theme: str = Theme.AUTO
    sound: bool = True
    four_colours: bool = False
    plain_hand: bool = False
    tap_twice: bool = False
    play_forced_cards: bool = False
    finish_early: bool = False
    shortcuts: bool = True

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> "Preferences":
        return cls(**{name: stored[name] for name in cls.__slots__ if name in stored})
