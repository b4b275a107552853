"""What the lobby's pages share."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest

from hearts_site.common.limits import Limit
from hearts_site.common.refusals import TooFastError
from profiles.identity import current_player, ensure_player
from profiles.models import Player
from profiles.rewards import wallet

SITTING = Limit("sitting", 30, timedelta(minutes=10))


def player_to_seat(request: HttpRequest) -> Player:
    """The request's player, if they are not opening and joining rooms too fast."""
    player = ensure_player(request)
    if not SITTING.allows(player.pk):
        raise TooFastError("That is a lot of rooms in a short time. Try again in ten minutes")
    return player


def coins_context(request: HttpRequest) -> dict[str, Any]:
    player = current_player(request)
    return {"coins": wallet.balance(player, wallet.Currency.BLUE) if player else None}
