"""The blue coin that a seat at a live table may cost."""

from games.models import Seat
from hearts_site.common.refusals import RefusalError
from profiles.rewards import wallet

ENTRY_COINS = 1


class NoCoinError(RefusalError):
    def __init__(self) -> None:
        super().__init__("You have no blue coins left")


def charge_entry(seat: Seat) -> None:
    try:
        _post(seat, -ENTRY_COINS, wallet.Reason.ENTRY, "entry")
    except wallet.NotEnoughError:
        raise NoCoinError from None


def return_entry(seat: Seat, reason: wallet.Reason) -> None:
    if seat.paid_entry:
        _post(seat, ENTRY_COINS, reason, "entry-returned")


def _post(seat: Seat, amount: int, reason: wallet.Reason, event: str) -> None:
    if seat.player:
        key = f"{event}:{seat.pk}"
        wallet.post(seat.player, wallet.Currency.BLUE, amount, reason=reason, key=key)
    seat.paid_entry = amount < 0
    seat.save(update_fields=["paid_entry"])
