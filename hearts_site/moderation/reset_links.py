"""A way back in for a member who has forgotten their password and gave no email address."""

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.urls import reverse

from profiles.models import Player, User

from .errors import ActionError, ActionRefusal, AuthorityError
from .log import log


def is_ordinary_member(player: Player) -> bool:
    return player.user is not None and not (player.user.is_staff or player.user.is_superuser)


def make_reset_link(by: User, player: Player, *, reason: str) -> str:
    """The path of the link that an email would have held."""
    if not by.is_superuser:
        raise AuthorityError(ActionRefusal.LINK_NOT_YOURS)
    if not is_ordinary_member(player):
        raise ActionError(ActionRefusal.LINK_NOT_THEIRS)
    log(by, "Made a password link", player, reason, player)
    parts = user_pk_to_url_str(player.user), default_token_generator.make_token(player.user)
    return reverse("account_reset_password_from_key", args=parts)
