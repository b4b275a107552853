"""Starting a game against computers."""

from typing import Any

from django.db import transaction

from games import engine
from games.models import Game, Seat
from hearts_site.common.refusals import RefusalError
from profiles.models import Player

from .changes import changing
from .computers import require_playable
from .dealing import deal_hand

MOST_UNFINISHED_GAMES = 50


def seats_for_one(game: Game, player: Player, at: engine.Seat) -> list[Seat]:
    """The player's seat and three computers', North first and not yet saved."""
    return [
        Seat(
            game=game,
            position=each,
            player=player if each is at else None,
            is_computer=each is not at,
        )
        for each in engine.SEATS
    ]


def seat_against_computers(game: Game, player: Player, at: engine.Seat = engine.Seat.SOUTH) -> None:
    if Seat.objects.in_play(player).count() >= MOST_UNFINISHED_GAMES:
        raise RefusalError(
            f"You have {MOST_UNFINISHED_GAMES} unfinished games. Finish or resign one first"
        )
    Seat.objects.bulk_create(seats_for_one(game, player, at))


def begin(game: Game) -> None:
    """Deal the first hand, unless the game came with hands, and let the computers act."""
    if not game.hands.exists():
        deal_hand(game, 1)
    with changing(game.code):
        pass
    game.refresh_from_db()


@transaction.atomic
def start_game(player: Player, rules: engine.Rules, level: str, **fields: Any) -> Game:
    """Seat the player South against three computers. `fields` are any others of `Game`."""
    game = Game(level=level, **fields)
    game.rules = rules
    require_playable(game)
    game.save()
    seat_against_computers(game, player)
    begin(game)
    return game
