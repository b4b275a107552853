"""What needs a moderator's attention, and what they should know of a player before judging."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django.contrib.auth.models import AnonymousUser
from django.db.models import Count, Prefetch, QuerySet

from games.kinds import kinds_with
from games.models import Game, Seat
from games.reports.models import Case, Report
from profiles.models import Player, User
from profiles.rewards.models import Wallet
from profiles.sanctions.models import Sanction

from .models import LoggedAction

ROWS_SHOWN = 10

GAMES_LISTED = 10
LIVE_GAMES_COUNTED = 100


class Section(NamedTuple):
    rows: list[Any]
    total: int


def with_seats(games: QuerySet[Game]) -> QuerySet[Game]:
    seats = Seat.objects.select_related("player").order_by("position")
    return games.prefetch_related(Prefetch("seats", seats))


def live_tables(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.filter(
        status__in=(Game.Status.WAITING, Game.Status.PLAYING),
        kind__in=kinds_with("is_live"),
    )


def broken_games(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.filter(set_aside_at__isnull=False)


def cases_for(user: User | AnonymousUser) -> QuerySet[Case]:
    """A moderator's own case would tell them who had reported them."""
    cases = Case.objects.select_related("player").annotate(reporters=Count("complaints"))
    return cases if user.is_superuser else cases.exclude(player__user=user.pk)


def dashboard_for(user: User | AnonymousUser) -> dict[str, Any]:
    """Only the sections that the user has the right to see."""
    games = with_seats(Game.objects.all())
    reports = Report.objects.filter(state__in=Report.OPEN_STATES).select_related("reporter")
    queues: dict[str, tuple[str, QuerySet[Any]]] = {
        "reports": ("reports.view_report", reports.order_by("pk")),
        "cases": ("reports.view_case", cases_for(user).filter(is_open=True).order_by("opened_at")),
        "tables": ("games.view_game", live_tables(games).order_by("-created_at")),
        "broken": ("games.view_game", broken_games(games).order_by("-set_aside_at")),
    }
    context: dict[str, Any] = {
        name: Section(list(rows[:ROWS_SHOWN]), rows.count())
        for name, (permission, rows) in queues.items()
        if user.has_perm(permission)
    }
    if user.has_perm("moderation.view_loggedaction"):
        log = LoggedAction.objects.select_related("moderator", "player").order_by("-pk")
        context["log"] = log[:ROWS_SHOWN]
    return context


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
