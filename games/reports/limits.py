"""How much can be reported, and how often. Problems and players share one allowance."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from hearts_site.common.limits import Limit, address_of
from profiles.identity import current_player

MAX_MESSAGE_LENGTH = 2000
BY_PLAYER = Limit("reports-by-player", 10, timedelta(hours=1))
BY_ADDRESS = Limit("reports-by-address", 30, timedelta(hours=1))
"""A new guest costs nothing, so the player's limit alone would stop nobody."""

TOO_MANY = ValidationError(
    gettext_lazy(
        "You can send %(own)d reports an hour, and your network %(network)d."
        " Your text is still here: please send it later."
    ),
    code="too_many",
    params={"own": BY_PLAYER.most, "network": BY_ADDRESS.most},
)


def may_report_now(request: HttpRequest) -> bool:
    player = current_player(request)
    if player and not BY_PLAYER.allows(player.pk):
        return False
    return BY_ADDRESS.allows(address_of(request))
