"""How much can be reported, and how often. Problems and players share one allowance."""

from datetime import timedelta

from django.http import HttpRequest

from hearts_site.common.limits import Limit, address_of
from profiles.identity import current_player

MAX_MESSAGE_LENGTH = 2000
BY_PLAYER = Limit("reports-by-player", 10, timedelta(hours=1))
BY_ADDRESS = Limit("reports-by-address", 30, timedelta(hours=1))
"""A new guest costs nothing, so the player's limit alone would stop nobody."""

TOO_MANY = (
    f"You can send {BY_PLAYER.most} reports an hour, and your network {BY_ADDRESS.most}."
    " Your text is still here: please send it later."
)


def may_report_now(request: HttpRequest) -> bool:
    player = current_player(request)
    if player and not BY_PLAYER.allows(player.pk):
        return False
    return BY_ADDRESS.allows(address_of(request))
