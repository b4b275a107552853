from datetime import date
from http import HTTPStatus
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from hearts_site.common.refusals import RefusalError
from profiles.identity import current_player, ensure_player
from profiles.models import Player

from ..daily.inquest import hand_reports
from ..daily.playing import day_for, start_attempt
from ..daily.scores import field_sizes, fields_of, score_of, share_line, standings_of, streak_of
from ..models import Attempt, DailyDeal
from ..periods import day_of, end_of
from ..ranking import PAGE_SIZE, Row

PAST_DAYS_SHOWN = 7


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def daily(request: HttpRequest) -> HttpResponse:
    now, refusal = timezone.now(), None
    if request.method == "POST":
        try:
            return redirect(start_attempt(ensure_player(request), now))
        except RefusalError as error:
            refusal = error
    player = current_player(request)
    day, today = day_for(player, now), day_of(now)
    attempt = _attempt(player, day)
    context: dict[str, Any] = {
        "day": day,
        "is_ranked": day == today,
        "ends_at": end_of(today),
        "attempt": attempt,
        "refusal": refusal,
        "streak": (streak := player and streak_of(player, day)),
        "past_days": _past_days(player, today),
    }
    if attempt and attempt.has_ended:
        context |= _results(request, attempt.deal, attempt)
        if score := context["score"]:
            line = share_line(day, score, streak.current if streak else 0)
            context["share_line"] = f"{line} {request.build_absolute_uri(request.path)}"
    status = refusal.status if refusal else HTTPStatus.OK
    return render(request, "leaderboards/daily.html", context, status=status)


@require_safe
@never_cache
def past_day(request: HttpRequest, day: date) -> HttpResponse:
    today = day_of(timezone.now())
    if day == today:
        return redirect("daily")
    past = DailyDeal.objects.filter(day__lt=today).order_by("day")
    deal = get_object_or_404(past, day=day)
    attempt = _attempt(current_player(request), day)
    context = _results(request, deal, attempt)
    context |= {
        "attempt": attempt,
        "reports": hand_reports(deal, context["score"], context["par"]),
        "earlier": past.filter(day__lt=day).last(),
        "later": past.filter(day__gt=day).first(),
    }
    return render(request, "leaderboards/past_day.html", context)


def _attempt(player: Player | None, day: date) -> Attempt | None:
    attempts = Attempt.objects.select_related("deal", "game").filter(deal__day=day)
    return attempts.filter(player=player).first() if player else None


def _results(request: HttpRequest, deal: DailyDeal, attempt: Attempt | None) -> dict[str, Any]:
    par = deal.attempts.filter(player=None).first()
    field = fields_of([deal.pk])[deal.pk]
    places = standings_of(deal, attempt)
    own = next((each for each in places if attempt and each.player_id == attempt.player_id), None)
    own_page = places.index(own) // PAGE_SIZE + 1 if own else None
    page = Paginator(places, PAGE_SIZE).get_page(request.GET.get("page"))
    players = Player.objects.in_bulk([place.player_id for place in page if place.player_id])
    return {
        "deal": deal,
        "score": score_of(attempt, field),
        "par": score_of(par, field),
        "players": field.size - bool(par),
        "own": own,
        "own_page": own_page,
        "page": page,
        "rows": [Row(rank, players.get(pk), percent, listed) for rank, pk, percent, listed in page],
    }


def _past_days(player: Player | None, today: date) -> list[dict[str, Any]]:
    deals = list(DailyDeal.objects.filter(day__lt=today).order_by("-day")[:PAST_DAYS_SHOWN])
    tries = Attempt.objects.filter(deal__in=deals, player=player).prefetch_related("hands")
    own = {attempt.deal_id: attempt for attempt in (tries if player else ())}
    sizes, fields = field_sizes(deals), fields_of(own.keys())
    return [
        {
            "deal": deal,
            "players": sizes[deal.pk],
            "score": score_of(own.get(deal.pk), fields.get(deal.pk)),
        }
        for deal in deals
    ]
