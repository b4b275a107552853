"""What a moderator needs to know of a player before judging them."""

from dataclasses import dataclass

from games.kinds import kinds_with
from games.models import Game, Seat
from profiles.models import Player
from profiles.rewards.models import Wallet
from profiles.sanctions.models import Sanction

GAMES_LISTED = 10
LIVE_GAMES_COUNTED = 100


@dataclass(frozen=True, slots=True)
class Dossier:
    player: Player
    recent_seats: list[Seat]
    live_games: int
    live_games_left: int
    sanctions: list[Sanction]
    wallet: Wallet | None


def dossier_of(player: Player) -> Dossier:
    started = player.seats.filter(game__status__in=(Game.Status.PLAYING, Game.Status.FINISHED))
    seats = started.select_related("game").order_by("-pk")
    live = seats.filter(game__kind__in=kinds_with("is_live"))
    leavings = list(live.values_list("left", flat=True)[:LIVE_GAMES_COUNTED])
    return Dossier(
        player,
        recent_seats=list(seats[:GAMES_LISTED]),
        live_games=len(leavings),
        live_games_left=sum(leavings),
        sanctions=list(player.sanctions.order_by("-pk")),
        wallet=Wallet.objects.filter(player=player).first(),
    )
