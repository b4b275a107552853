"""How the tables hear of what happens to their players."""

from typing import Any

from django.dispatch import receiver

from hearts_site.common.transactions import after_commit
from profiles.models import Player
from profiles.signals import player_changed

from .lifecycle import redraw_live_tables
from .models import Seat
from .table.actions import try_change
from .table.commands import Tick


@receiver(player_changed)
def _on_player_changed(player: Player, **_: Any) -> None:
    redraw_live_tables(player)
    if player.preferences.play_forced_cards or player.preferences.finish_early:
        for code in Seat.objects.in_play(player).values_list("game__code", flat=True):
            after_commit(try_change, code, Tick())  # The card in front of them may be forced.
