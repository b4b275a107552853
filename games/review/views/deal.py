"""Checking a deal against its seed."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import engine
from games.access import open_hands, reader_or_404
from games.names import names_for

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
    deal, seed_hash = engine.deal_from_seed(row.seed), engine.seed_hash(row.seed)
    # Only the player's own copy of the hash proves anything.
    seen = form.cleaned_data["hash"] if form.is_valid() else ""
    check = {
        "seed": row.seed,
        "seed_hash": seed_hash,
        "cards_match": deal == engine.parse_deal(row.deal),
        "hash_matches": seen == seed_hash if seen else None,
    }
    dealt = list(zip(engine.SEATS, names_for(reader), deal, strict=True))
    context = {"game": game, "position": position, "form": form, "check": check, "dealt": dealt}
    return render(request, "games/review/deal.html", context)
