"""Reporting a problem, and reading the answer."""

import re
import secrets
from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.access import seat_in
from games.reports import filing
from games.reports.forms import MAX_HIDDEN_LENGTH, ReportForm
from games.reports.limits import TOO_MANY, may_report_now
from games.reports.models import Report
from hearts_site.common.transactions import write_if_possible
from profiles.identity import current_player, ensure_player

REPORTS_LISTED = 20


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def report(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, _blank_form(request), HTTPStatus.OK)
    sender = current_player(request)
    form = ReportForm(request.POST, player=sender)
    if not form.is_valid():
        return _page(request, form, HTTPStatus.BAD_REQUEST)
    if not filing.already_filed(form.draft, sender) and not may_report_now(request):
        form.add_error(None, TOO_MANY)
        return _page(request, form, HTTPStatus.TOO_MANY_REQUESTS)
    player = ensure_player(request)
    filed = filing.file_report(player, form.draft, request.headers.get("User-Agent", ""))
    if sender is None and filed.reporter_id != player.pk:
        filing.reassign(filed, player)
    messages.success(request, "Thank you. Your report has gone to the moderators.")
    return redirect(filed)


@require_safe
@never_cache
def sent_report(request: HttpRequest, report_id: int) -> HttpResponse:
    if (player := current_player(request)) is None:
        raise Http404
    own = get_object_or_404(player.reports.select_related("game"), pk=report_id)
    if (unread := player.reports.with_unread_reply().filter(pk=own.pk)).exists():
        write_if_possible(unread.update, reply_read_at=own.replied_at)
    return render(request, "games/reports/sent.html", {"report": own})


def _blank_form(request: HttpRequest) -> ReportForm:
    player = current_player(request)
    initial = {
        "kind": request.GET.get("kind", Report.Kind.STUCK),
        "form_key": secrets.token_hex(16),
    }
    if seat := seat_in(player, _game_code(request)):
        initial |= {"game": seat.game.code, "turn": request.GET.get("turn", "")[:MAX_HIDDEN_LENGTH]}
    return ReportForm(initial=initial, player=player)


def _game_code(request: HttpRequest) -> str:
    """An error page knows nothing of its game, but the browser says which page it came from."""
    came_from = re.search(r"/games/(\w+)/", request.headers.get("Referer", ""))
    return request.GET.get("game") or (came_from[1] if came_from else "")


def _page(request: HttpRequest, form: ReportForm, status: HTTPStatus) -> HttpResponse:
    player, seat = current_player(request), form.seat
    people = seat.game.seats.exclude(player=None).select_related("player") if seat else ()
    context = {
        "form": form,
        "game": seat and seat.game,
        "others": [each.player for each in people if each != seat],
        "reports": player.reports.order_by("-pk")[:REPORTS_LISTED] if player else (),
    }
    return render(request, "games/reports/report.html", context, status=status)
