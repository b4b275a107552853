"""What games have brought their player: achievements, and the offer of a sponsor message."""

from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from hearts_site.common.refusals import StaleError
from profiles.identity import current_player

from .. import sponsors
from ..achievements.cabinet import cabinet_of, earned_in
from ..models import Earning


def earning_or_404(request: HttpRequest, code: str, **conditions: int) -> Earning:
    if (player := current_player(request)) is None:
        raise Http404
    return get_object_or_404(player.earnings.all(), game_code=code, **conditions)


@require_safe
@never_cache
def achievements(request: HttpRequest) -> HttpResponse:
    cabinet = cabinet_of(current_player(request))
    context = {
        "medals": [each for each in cabinet if each.achievement.is_medal],
        "trophies": [each for each in cabinet if not each.achievement.is_medal],
        "earned": sum(each.best is not None for each in cabinet),
        "total": len(cabinet),
    }
    return render(request, "profiles/rewards/achievements.html", context)


@require_safe
@never_cache
def new_achievements(request: HttpRequest, code: str) -> HttpResponse:
    earned = earned_in(earning_or_404(request, code).player_id, code)
    return render(request, "profiles/rewards/earned.html", {"earned": earned, "code": code})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def sponsor(request: HttpRequest, code: str) -> HttpResponse:
    earning = earning_or_404(request, code, sponsor_gold__gt=0)
    if request.method == "POST":
        sponsors.start_watching(earning, timezone.now())
        return redirect("sponsor", code)
    if earning.sponsor_paid or earning.sponsor_ends_at is None:
        return redirect("game", code)
    return _message_page(request, earning)


@require_POST
def collect(request: HttpRequest, code: str) -> HttpResponse:
    earning = earning_or_404(request, code, sponsor_gold__gt=0)
    try:
        sponsors.collect(earning, timezone.now())
    except StaleError as error:
        sponsors.start_watching(earning, timezone.now())
        return _message_page(request, earning, str(error))
    return redirect("game", code)


def _message_page(request: HttpRequest, earning: Earning, refusal: str = "") -> HttpResponse:
    context = {
        "earning": earning,
        "sponsor": sponsors.message_of(earning),
        "seconds": sponsors.seconds_left(earning, timezone.now()),
        "refusal": refusal,
    }
    status = HTTPStatus.CONFLICT if refusal else HTTPStatus.OK
    return render(request, "profiles/rewards/sponsor.html", context, status=status)
