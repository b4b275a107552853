"""A player's balances and ledger."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from hearts_site.common.paging import PagingForm
from profiles.identity import current_player
from profiles.models import Player

from ..models import LedgerEntry, Wallet
from ..wallet import DAILY_BLUE, STARTING_BLUE, Currency, wallet_of


class LedgerForm(PagingForm):
    currency = forms.ChoiceField(required=False, choices=[("", "All"), *Currency.choices])


def balances_of(player: Player | None) -> dict[Currency, int]:
    """A visitor is shown what they would start with."""
    held = wallet_of(player) if player else Wallet(blue=STARTING_BLUE)
    return {currency: held.amount_of(currency) for currency in Currency}


@require_safe
@never_cache
def wallet(request: HttpRequest) -> HttpResponse:
    player, form = current_player(request), LedgerForm(request.GET)
    balances = balances_of(player)
    entries = player.ledger.all() if player else LedgerEntry.objects.none()
    if currency := form.chosen.get("currency"):
        entries = entries.filter(currency=currency)
    page = form.page_of(entries)
    context = {"balances": balances, "form": form, "page": page, "daily_blue": DAILY_BLUE}
    return render(request, "profiles/rewards/wallet.html", context)
