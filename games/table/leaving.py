"""Going from a live table, and coming back. A computer plays the seat in between."""

from collections.abc import Sequence
from datetime import datetime

from games.models import Seat
from hearts_site.common.refusals import RefusalError, StaleError
from profiles.rewards.wallet import Reason
from profiles.sanctions.restrictions import live_bar

from .entry import return_entry
from .state import Table


def vacate(table: Table, leavers: Sequence[Seat], now: datetime) -> None:
    for seat in leavers:
        seat.left = seat.is_away = True
    for seat in leavers:
        if table.people:  # Walking out on computers alone is not held against anyone.
            seat.walked_out_at = seat.walked_out_at or now
        seat.save(update_fields=["left", "is_away", "walked_out_at"])
    # Wallets are always locked in this order.
    for seat in sorted(table.seats, key=lambda each: each.player_id or 0):
        if not seat.left:
            return_entry(seat, Reason.SOMEONE_LEFT)


def call_time(table: Table, now: datetime) -> None:
    """End the pause between hands, or the turn, if its time is up."""
    game = table.game
    if game.pause_ends_at and game.pause_ends_at <= now:
        for seat in table.people:
            seat.ready_after = table.row.number
    elif game.turn_ends_at and game.turn_ends_at <= now:
        late = [seat for seat in table.people if seat.compass in table.hand.to_act]
        if late:
            vacate(table, late, now)


def reclaim(seat: Seat) -> None:
    if not seat.is_away:
        raise StaleError("You are already playing your seat")
    if seat.player and (bar := live_bar(seat.player)):
        raise RefusalError(bar)
    seat.is_away = False
    seat.save(update_fields=["is_away"])
