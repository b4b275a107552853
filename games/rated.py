"""Starting a rated game against computers."""

from django.db import transaction
from django.utils.translation import gettext_noop

from hearts_site.common.refusals import Code, RefusalError
from profiles.models import Player

from . import engine
from .models import Game, Seat
from .table.starting import start_game


class RatedRefusal(Code):
    ONE_OPEN = gettext_noop("You already have a rated game open. Finish or resign it first.")


def open_rated_game(player: Player | None) -> Game | None:
    """A broken game does not count, since it can be neither finished nor resigned."""
    seats = Seat.objects.in_play(player).filter(game__rated=True, game__set_aside_at=None)
    return seat.game if (seat := seats.select_related("game").first()) else None


@transaction.atomic
def start_rated_game(player: Player, rules: engine.Rules, level: str) -> Game:
    """One is open at a time, or a player could finish only those that were going well."""
    player.lock()  # Two tabs take turns.
    if open_rated_game(player):
        raise RefusalError(RatedRefusal.ONE_OPEN)
    return start_game(player, rules, level, rated=True)
