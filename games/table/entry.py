"""The blue coin that a seat at a live table may cost."""

from django.utils.translation import gettext_noop

from games.models import Seat
from hearts_site.common.refusals import Code, RefusalError
from profiles.rewards import wallet

ENTRY_COINS = 1


class EntryRefusal(Code):
    NO_COIN = gettext_noop("You have no blue coins left.")


def charge_entry(seat: Seat) -> None:
    try:
        _post(seat, -ENTRY_COINS, wallet.Reason.ENTRY, "entry")
    except wallet.NotEnoughError:
        raise RefusalError(EntryRefusal.NO_COIN) from None


def return_entry(seat: Seat, reason: wallet.Reason) -> None:
    if seat.paid_entry:
        _post(seat, ENTRY_COINS, reason, "entry-returned")


def refund_those_who_stayed(game_id: int) -> None:
    stayed = Seat.objects.filter(game=game_id, left=False, paid_entry=True)
    for seat in stayed.select_related("player").order_by("player_id"):  # The order of locks.
        return_entry(seat, wallet.Reason.SOMEONE_LEFT)


def _post(seat: Seat, amount: int, reason: wallet.Reason, event: str) -> None:
    if seat.player:
        key = f"{event}:{seat.pk}"
        wallet.post(seat.player, wallet.Currency.BLUE, amount, reason=reason, key=key)
    seat.paid_entry = amount < 0
    seat.save(update_fields=["paid_entry"])
