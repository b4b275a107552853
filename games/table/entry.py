"""The blue coin that a seat at a live table may cost."""

from django.utils.translation import gettext_noop

from games.models import Seat
from hearts_site.common.refusals import Code, RefusalError
from profiles.models import Player
from profiles.rewards import wallet

from .commands import Change, Finished, Left, Promised, Withdrawn
from .state import Table

ENTRY_COINS = 1


class EntryRefusal(Code):
    NO_COIN = gettext_noop("You have no blue coins left.")


def charge_entry(seat: Seat) -> None:
    _post(seat, seat.player, -ENTRY_COINS, wallet.Reason.ENTRY, f"entry:{seat.pk}")


def return_entry(seat: Seat, reason: wallet.Reason) -> None:
    if seat.paid_entry:
        _post(seat, seat.player, ENTRY_COINS, reason, f"entry-returned:{seat.pk}")


def charges_latecomers(table: Table) -> bool:
    """Not once someone has left, when the others have had their coins back."""
    return table.traits.is_public and not table.leavers


def post_entries(change: Change) -> None:
    """The coins that a saved change takes or returns."""
    table = change.table
    for event in change.events:
        if isinstance(event, Promised) and charges_latecomers(table):
            seat = Seat.objects.get(game=table.id, position=event.seat.compass)
            payer = Player.objects.get(pk=event.latecomer.player_id)
            # One person may be promised one seat several times, so the key names the version.
            key = f"entry:{seat.pk}:{table.version}"
            _post(seat, payer, -ENTRY_COINS, wallet.Reason.ENTRY, key)
    if any(isinstance(event, Left | Withdrawn | Finished) for event in change.events):
        _return_entries(change)


def _return_entries(change: Change) -> None:
    table, owed = change.table, {}
    if not table.traits.is_live:
        return
    for seat in Seat.objects.filter(game=table.id, paid_entry=True):
        was = change.before.seats[seat.position]
        payer_id = was.latecomer.player_id if was.latecomer else seat.player_id
        if payer_id and (reason := _reason_to_return(table, seat)):
            owed[payer_id] = seat, reason
    for payer in Player.objects.filter(pk__in=owed).order_by("pk"):  # The order of locks.
        seat, reason = owed[payer.pk]
        _post(seat, payer, ENTRY_COINS, reason, f"entry-returned:{seat.pk}:{table.version}")


def _reason_to_return(table: Table, seat: Seat) -> wallet.Reason | None:
    if seat.is_computer and not seat.latecomer_id:
        return wallet.Reason.NEVER_SAT
    if table.is_finished and sum(not each.is_computer for each in table.seats) == 1:
        return wallet.Reason.NOBODY_CAME
    return wallet.Reason.SOMEONE_LEFT if table.leavers and not seat.left else None


def _post(seat: Seat, payer: Player | None, amount: int, reason: wallet.Reason, key: str) -> None:
    if payer:
        try:
            wallet.post(payer, wallet.Currency.BLUE, amount, reason=reason, key=key)
        except wallet.NotEnoughError:
            raise RefusalError(EntryRefusal.NO_COIN) from None
    seat.paid_entry = amount < 0
    seat.save(update_fields=["paid_entry"])
