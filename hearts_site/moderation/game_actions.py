"""What a moderator can do to a game: void it, close its room, or retry it."""

from collections.abc import Sequence

from django.db import IntegrityError, transaction
from django.utils import timezone

from games.models import Game
from games.rooms import lifecycle as rooms
from games.rooms.lobby import changing_lobby
from games.table.settling import settle
from hearts_site.common.backlog.jobs import job, work_off
from leaderboards import lifecycle as leaderboards
from leaderboards.clubs import lifecycle as clubs
from leaderboards.ratings.ladders import RERATING
from profiles.models import Player, User
from profiles.rewards import lifecycle as rewards
from profiles.rewards.achievements.awarding import recount
from profiles.statistics import lifecycle as statistics
from profiles.statistics import tallies

from .models import log, name_of
from .rights import ActionError, ActionRefusal, require_authority

MODERATORS_WAIT_SECONDS = 5


def void_games(by: User, games: Sequence[Game], *, reason: str) -> None:
    """All or none. The games stay, and jobs take back what they brought."""
    require_authority(by, *Player.objects.filter(seats__game__in=games).select_related("user"))
    ids = [game.pk for game in games]
    counting = Game.objects.filter(pk__in=ids, status=Game.Status.FINISHED, voided_at=None)
    with transaction.atomic():
        found = set(counting.select_for_update().order_by("pk").values_list("pk", flat=True))
        if refused := [game for game in games if game.pk not in found]:
            raise ActionError(ActionRefusal.CANNOT_VOID, row=name_of(refused[0]))
        settle(counting)
        counting.update(voided_at=timezone.now())
        for game in games:
            _take_back.add(game.pk)
            log(by, "Voided", game, reason)
    # The server goes on with whatever is left when the wait is over.
    work_off(_take_back, _recount, *RERATING.values(), seconds=MODERATORS_WAIT_SECONDS)


@job("take back a voided game")
@transaction.atomic
def _take_back(game_id: int, _: int) -> None:
    for game in Game.objects.filter(pk=game_id):
        players = game.seats.exclude(player=None).values_list("player", flat=True)
        Player.lock_all(set(players.all()))
        statistics.void(game.code)
        rewards.void(game.code)
        leaderboards.void(game)
        clubs.void(game)
        for player_id in players:  # Read again: a guest may have logged in before the lock.
            _recount.add(player_id)


@job("recount a player")
def _recount(player_id: int, _: int) -> None:
    for player in (found := Player.objects.filter(pk=player_id)):
        try:
            tallies.rebuild(player)
            recount(player)
        except IntegrityError:
            if found.all().exists():  # Otherwise they were deleted or merged meanwhile.
                raise


@changing_lobby()
def close_room(by: User, game: Game, *, reason: str) -> None:
    game.refresh_from_db()  # It may have started, or seated staff, before the lock was ours.
    require_authority(by, *Player.objects.filter(seats__game=game).select_related("user"))
    if not game.is_waiting:
        raise ActionError(ActionRefusal.NO_ROOM, row=name_of(game))
    rooms.close_room(game)
    log(by, "Closed the room", game, reason)


@transaction.atomic
def retry_game(by: User, game: Game, *, reason: str) -> None:
    """Hand it back to the sweeper, which sets it aside again if it is still broken."""
    set_aside = Game.objects.filter(pk=game.pk, set_aside_at__isnull=False)
    fresh_clocks = {"turn_ends_at": None, "pause_ends_at": None}  # The delay was nobody's fault.
    if not set_aside.update(set_aside_at=None, due_at=timezone.now(), **fresh_clocks):
        raise ActionError(ActionRefusal.NOT_BROKEN, row=name_of(game))
    log(by, "Retried", game, reason)
