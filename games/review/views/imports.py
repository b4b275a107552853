"""Importing a record. Nothing is stored until the player has seen how it was read."""

from datetime import timedelta
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import capfirst
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games import engine
from hearts_site.common.limits import Limit, address_of
from hearts_site.common.refusals import RefusalError, TooFastError
from profiles.identity import current_player, ensure_player

from ..forms import MOST_HANDS, ImportForm
from ..practice import PracticeRefusal, import_record, short, start_practice
from ..queue import request_review
from .actions import telling_refusals

IMPORTS = Limit("imports", 50, timedelta(days=1))
IMPORTS_BY_ADDRESS = Limit("imports by address", 200, timedelta(days=1))
READINGS = Limit("record readings", 300, timedelta(hours=1))
RECENT_IMPORTS = 10
HANDS_PREVIEWED = 30


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def import_page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, ImportForm())
    if not READINGS.allows(address_of(request)):
        unread = ImportForm(initial={"record": request.POST.get("record")})
        refusal = PracticeRefusal.READINGS.worded(most=READINGS.most)
        return _page(request, unread, HTTPStatus.TOO_MANY_REQUESTS, refusal=refusal)
    form = ImportForm(request.POST, request.FILES)
    if not form.is_valid():
        return _page(request, form, HTTPStatus.BAD_REQUEST)
    if (wish := request.POST.get("do")) not in ("replay", "review", "play"):
        return _page(request, form, **_preview(form))
    try:
        response = _accept(request, form, wish)
    except RefusalError as refusal:
        return _page(request, form, refusal.status, refusal=refusal, **_preview(form))
    for warning in form.read.warnings:  # The text may have been edited since its preview.
        if warning not in request.POST.getlist("seen"):
            messages.warning(request, capfirst(warning))
    return response


def _accept(request: HttpRequest, form: ImportForm, wish: str | None) -> HttpResponse:
    player, record, seat = ensure_player(request), form.read, form.chosen_seat
    if not IMPORTS.allows(player.pk):
        raise TooFastError(PracticeRefusal.IMPORTS, most=IMPORTS.most)
    if not IMPORTS_BY_ADDRESS.allows(address_of(request)):
        raise TooFastError(PracticeRefusal.NETWORK_IMPORTS, most=IMPORTS_BY_ADDRESS.most)
    if wish == "play":
        return redirect(start_practice(player, record.game.hands, seat, form.cleaned_data["level"]))
    game = import_record(player, record, seat)
    if wish == "review":
        with telling_refusals(request):
            request_review(player, game, seat)
    return redirect(reverse("game-review", args=[game.code]))


def _preview(form: ImportForm) -> dict[str, Any]:
    record = form.read
    names = engine.by_seat(lambda seat: short(record.names[seat]) or seat.label)
    chosen = {"seat": form.chosen_seat.letter, "level": form.cleaned_data["level"]}
    return {
        "read": record.game,
        "warnings": record.warnings,
        "choices": ImportForm(initial=chosen, auto_id="chosen-%s"),
        "totals": list(zip(names, record.game.totals, strict=True)),
        "hands": [
            (number, hand, list(zip(engine.SEATS, names, hand.deal, hand.passes, strict=True)))
            for number, hand in list(enumerate(record.game.hands, 1))[-HANDS_PREVIEWED:]
        ],
    }


def _page(
    request: HttpRequest, form: ImportForm, status: int = HTTPStatus.OK, **context: Any
) -> HttpResponse:
    if player := current_player(request):
        context["recent"] = player.imports.select_related("game").order_by("-pk")[:RECENT_IMPORTS]
    context |= {"form": form, "most_hands": MOST_HANDS, "imports_a_day": IMPORTS.most}
    return render(request, "games/review/import.html", context, status=status)
