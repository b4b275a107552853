"""What logging in, logging out and a new password mean for the rest of the site."""

from typing import Any

from allauth.account.signals import password_changed, password_reset
from django.contrib import messages
from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.translation import ngettext

from games.table.display.frames import disconnect
from leaderboards.results import rank_points_of
from profiles.accounts.adapter import Adapter
from profiles.accounts.membership import player_of
from profiles.identity import forget_player
from profiles.models import Player, Session, User
from profiles.models.session import GUEST_KEY

from .personal_data import merge_guest


class SiteAdapter(Adapter):
    def login(self, request: HttpRequest, user: User) -> None:
        # Logging in ends the guest's session, which until the merge is the only way to their games.
        if (guest_id := request.session.pop(GUEST_KEY, None)) is not None:
            points = rank_points_of(guest_id)
            merge_guest(guest_id, player_of(user))
            if points:
                left_behind = ngettext(
                    "Your games as a guest are in your account, but not their %d rank point.",
                    "Your games as a guest are in your account, but not their %d rank points.",
                    points,
                )
                messages.info(request, left_behind % points)
        super().login(request, user)
        forget_player(request)


@receiver(user_logged_out)
def close_sockets(request: HttpRequest, user: User | None, **signal: Any) -> None:
    """Pages on the member's other devices connect again by themselves."""
    if user and (player := Player.objects.filter(user_id=user.pk).first()):
        request.session.flush()  # First, or this browser's pages could connect again too.
        disconnect(player)
    forget_player(request)


@receiver([password_changed, password_reset])
def end_other_sessions(request: HttpRequest, user: User, **signal: Any) -> None:
    """Django would end each at its next page, which an open table never asks for."""
    Session.objects.filter(user_id=user.pk).exclude(pk=request.session.session_key).delete()
    disconnect(player_of(user))
