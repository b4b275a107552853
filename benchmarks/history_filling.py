"""Made-up finished games in bulk. They have no hands, which the listing pages never read."""

from django.utils import timezone

from games import engine
from games.models import Game, Seat
from profiles.models import Player
from profiles.statistics.models import CountedGame
from profiles.statistics.tallies import rebuild

HANDS = 10


def add_finished_games(player: Player, count: int) -> None:
    """Against medium. The player takes each place in turn, and every third game is Omnibus."""
    now = timezone.now()
    games = Game.objects.bulk_create(
        Game(
            status=Game.Status.FINISHED,
            preset="classic" if number % 3 else "omnibus",
            limit=100,
            level="medium",
            finished_at=now,
        )
        for number in range(count)
    )
    Seat.objects.bulk_create(
        Seat(
            game=game,
            position=seat,
            player=None if seat else player,
            is_computer=bool(seat),
            place=(place := 1 + (number + seat) % 4),
            total=26 * place,
        )
        for number, game in enumerate(games)
        for seat in engine.SEATS
    )
    CountedGame.objects.bulk_create(
        CountedGame(
            player=player,
            game_code=game.code,
            finished_at=now,
            preset=game.preset,
            mode=game.kind,
            level=game.level,
            assisted=False,
            counts={
                "games": 1,
                f"place_{1 + number % 4}": 1,
                "hands": HANDS,
                "points": number % 90,
            },
        )
        for number, game in enumerate(games)
    )
    rebuild(player)
