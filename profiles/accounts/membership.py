"""Giving a user their player, and making a member's profile public."""

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from ..models import Player, User
from ..names import NameTakenError, check_spelling, spare_name
from ..signals import player_changed
from .mail import EmailTakenError, is_email_taken


def enrol(user: User, guest: Player | None) -> Player:
    """Store a new user. The guest who signed up becomes their player, and so keeps everything."""
    try:
        with transaction.atomic():
            user.save()
            # Another tab may have signed the same guest up a moment ago.
            if guest and Player.objects.filter(pk=guest.pk, user=None).update(user=user):
                guest.user, guest.name = user, user.username
                guest.save(update_fields=["name"])
                player_changed.send(Player, player=guest)
                return guest
            return Player.objects.create(user=user, name=user.username)
    except IntegrityError:  # Someone took the address or the name after it was checked.
        raise (EmailTakenError if is_email_taken(user.email) else NameTakenError) from None


def player_of(user: User) -> Player:
    """A user made by `createsuperuser` gets a player when first seen."""
    players = Player.objects.filter(user_id=user.pk)
    if player := players.first():
        return player
    try:
        check_spelling(user.username)
        return players.get_or_create(user_id=user.pk, defaults={"name": user.username})[0]
    except (ValidationError, IntegrityError):
        return players.get_or_create(user_id=user.pk, defaults={"name": spare_name()})[0]


@transaction.atomic
def set_sharing(player: Player, on: bool) -> None:
    if on and player.user_id is None:
        raise ValueError("Only a member can share statistics")
    player.shares_statistics = on
    player.save(update_fields=["shares_statistics"])
    player_changed.send(Player, player=player)
