"""Checking a deal against its seed."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import engine
from games.access import open_hands, reader_or_404
from games.names import names_for

from ..deal_check import check_deal
from ..forms import HashForm
from ..position import position_or_404


@require_safe
@never_cache
def deal(request: HttpRequest, code: str) -> HttpResponse:
    reader, form = reader_or_404(request, code), HashForm(request.GET)
    game = reader.seat.game
    position, row = position_or_404(request.GET, open_hands(game), reader)
    if not row.seed:
        raise Http404
    check = check_deal(row, form.cleaned_data["hash"] if form.is_valid() else "")
    dealt = list(zip(engine.SEATS, names_for(reader), check.deal, strict=True))
    context = {"game": game, "position": position, "form": form, "check": check, "dealt": dealt}
    return render(request, "games/review/deal.html", context)
